"""How much some words look like a job title, a degree, an organisation, a place or a sentence.

Scores run from 0 (no sign) through 1 (a hint) to 3 (clear); a legal form such as "Ltd" is 4.
"""

import re
from collections.abc import Callable, Iterable
from itertools import pairwise

from candidates.parsing.freeform.words import CONNECTORS, NARRATIVE, OF, load, words_of

CLEAR = 3.0
LIKELY = 2.0

Cues = Callable[[str, list[str]], tuple[float, float]]  # text, words -> role, organisation


def _with_feminine(words: Iterable[str], endings: list[tuple[str, str]]) -> set[str]:
    return {
        word.removesuffix(masculine) + feminine
        for word in words
        for masculine, feminine in [("", ""), *endings]
        if word.endswith(masculine)
    }


_TITLES = load("titles")
_ENGLISH_TITLES = _TITLES["english"]
_ROMANCE_TITLES = _with_feminine(_TITLES["portuguese"], [("o", "a"), ("r", "ra")])
_ROMANCE_TITLES |= _with_feminine(
    _TITLES["french"], [("", "e"), ("eur", "euse"), ("teur", "trice"), ("ien", "ienne")]
)
_ANY_TITLE = _ENGLISH_TITLES | _ROMANCE_TITLES
_RANKS = _TITLES["ranks"]
_DEPARTMENT_WORDS = _TITLES["department_words"].union(
    _TITLES["fields"], *map(str.split, _TITLES["departments"])
)
_DUTY_LINKS = frozenset(["pelo", "pela", "pelos", "pelas", "por", "to", "with", "the", "a", "an"])
_SERVERS = ("sql", "windows", "ms", "exchange", "web", "application", "client", "ubuntu", "linux")
_TRADES = ("seller", "keeper", "worker", "ologist", "therapist", "grapher", "person")
_AGENT_NOUN = re.compile(r"\w{3}(?:ist[ae]?|ician|dora?|eir[oa]|eu(?:r|se)|trice|log[oau]e?)$")

_NAMES = load("organisations")
_ANY_ORGANISATION = _NAMES["english"] | _NAMES["romance"] | _NAMES["trades"] | _NAMES["schools"]
# As ordinary words these are too common to mean a degree; in capitals they do.
_SHORT_DEGREES = frozenset(["aa", "ab", "ba", "be", "bed", "but", "cap", "ma", "md", "med", "ms"])

_PLACES = load("places")
_ANY_PLACE = _PLACES["remote"] | _PLACES["countries"] | _PLACES["regions"] | _PLACES["towns"]
_AROUND_PLACE = re.compile(
    r"^(?:greater|grande|regiao de|region de|\d{4,5}(?: \d{3})?) "
    r"|(?: (?:metropolitan|bay|area|e regiao|et peripherie|region|cedex|\d+(?:e|er|eme)?))+$"
)
_TOWN_OPENERS = frozenset(["east", "west", "north", "south", "new", "fort", "port", "lake", "nova"])
_POSTCODE_AND_TOWN = re.compile(r"(?:\d{4} \d{3}|\d{5}(?: \d{3})?) [a-z]")
_LISTING = frozenset(
    ["include", "includes", "included", "including", "incluem", "incluindo", "dont"]
)
_VERB_FORM = re.compile(r"\w{3}(?:ed|ing|cao|coes|mento|ei|tion|ment)$")


def job_cues(text: str, words: list[str]) -> tuple[float, float]:
    title, organisation = _title(words), _organisation(words)
    if title < LIKELY and len(words) < 3 and " ".join(words) in _TITLES["departments"]:
        return 1.0, 0.0
    if organisation > CLEAR:
        return min(title, 1.0), organisation
    if title == CLEAR:
        return title, 0.0
    return title, organisation


def _title(words: list[str]) -> float:
    if _ANY_TITLE.isdisjoint(words):
        if not words:
            return 0.0
        if words[-1].endswith(_TRADES) or (len(words) == 2 and words[-1] in ("junior", "senior")):
            return LIKELY
        hinted = not _TITLES["fields"].isdisjoint(words)
        return float(hinted or bool(_AGENT_NOUN.search(words[0]) or _AGENT_NOUN.search(words[-1])))
    if " ".join(words[:2]) in ("master of", "master in", "associate of", "doctor of"):
        return 1.0
    core = [word for word in words if word not in _RANKS] or words
    if "server" in words[1:] and words[words.index("server", 1) - 1] in _SERVERS:
        core = [word for word in core if word != "server"] or core
        if _ANY_TITLE.isdisjoint(core):
            return 0.0
    if (
        len(words) > 2 and words[1] in _DUTY_LINKS and words[0] not in _ENGLISH_TITLES
    ):  # "Responsável pela ...", "Reporting to the ..."
        return 1.5
    if core[0] in _ROMANCE_TITLES:
        return CLEAR
    opens_a_name = core[0] in _NAMES["romance"] and len(core) > 1 and core[1] in OF
    if core[-1] in _ENGLISH_TITLES and not opens_a_name:
        return CLEAR
    for word, following in pairwise(core[:5]):
        if word in _ENGLISH_TITLES and following in OF:
            return CLEAR
    if opens_a_name or core[0] in _NAMES["romance"]:
        return 1.0
    if _ENGLISH_TITLES.isdisjoint(core):
        return 1.0
    return 1.5 if core[-1] in _NAMES["english"] else LIKELY


def _organisation(words: list[str]) -> float:
    if len(words) > 1 and words[-1] in _NAMES["legal"]:
        return 4.0
    if _ANY_ORGANISATION.isdisjoint(words):
        return 0.0
    if words[-1] in _NAMES["english"] or words[0] in _NAMES["romance"]:
        return 2.5
    return 2.5 if words[0] in _NAMES["english"] and words[1] in OF else 1.5


def education_cues(text: str, words: list[str]) -> tuple[float, float]:
    degree = 0.0
    for index, word in enumerate(words[:8]):
        if word in _NAMES["degrees"] and (word not in _SHORT_DEGREES or _in_capitals(word, text)):
            degree = CLEAR if index < 2 or index == len(words) - 1 else LIKELY
            break
    if len(words) > 1 and words[0] + words[1] in ("btech", "mtech", "bsc", "msc", "bcom", "mcom"):
        degree = CLEAR
    if _NAMES["schools"].isdisjoint(words):
        if degree or not _NAMES["subjects"].isdisjoint(words):
            return degree or 1.0, 0.0
        acronym = text.split(" ", 1)[0]
        return 0.0, 1.5 if len(acronym) > 2 and acronym.isupper() and acronym.isalpha() else 0.0
    opens = words[0] in _NAMES["degrees"] and words[0] not in _NAMES["schools"]
    if degree == CLEAR and (opens or words[-1] in ("diploma", "certificate", "degree")):
        return degree, 0.0
    return 0.0, CLEAR


def _in_capitals(word: str, text: str) -> bool:
    plain = text.replace(".", "")
    return word.upper() in plain or f"{word[0].upper()}{word[1:].title()}" in plain


def is_place(text: str, words: list[str]) -> bool:
    if len(words) > 6 or not words:
        return False
    name = " ".join(words)
    if name in _ANY_PLACE:
        return True
    if len(words) == 1:
        return False
    if _AROUND_PLACE.sub("", name) in _ANY_PLACE:
        return True
    if words[-1] in _PLACES["codes"] and " ".join(words[:-1]) in _ANY_PLACE:
        return text[-2:].isupper()
    parts = re.split(r"[/&,-]| (?:and|e|et) ", text)
    return len(parts) > 1 and all(" ".join(words_of(part)) in _ANY_PLACE for part in parts)


def words_before_town(words: list[str]) -> int:
    """Of words that end in a town, how many name something else; 0 if that cannot be told."""
    if " ".join(words) in _ANY_PLACE:
        return 0
    for count in range(max(1, len(words) - 3), len(words)):
        if words[count - 1] in CONNECTORS or words[count - 1] in _TOWN_OPENERS:
            continue
        known = " ".join(words[count:]) in _PLACES["towns"]
        if known:
            return count
    if len(words) > 2 and closes_a_name(words[-2]) and not closes_a_name(words[-1]):
        return len(words) - 1
    return 0


def is_state_code(text: str) -> bool:
    return text.isupper() and text.lower() in _PLACES["codes"]


def is_region(words: list[str]) -> bool:
    name = " ".join(words)
    return name in _PLACES["countries"] or name in _PLACES["regions"]


def is_street(words: list[str]) -> bool:
    streets = _PLACES["streets"]
    if streets.isdisjoint(words) and not (words and words[0].isdigit()):
        return False
    if len(words) < 6 and _POSTCODE_AND_TOWN.match(" ".join(words)):
        return True
    numbered = any(word[0].isdigit() for word in words)
    return len(words) > 1 and (
        (numbered and not streets.isdisjoint(words)) or words[0] in ("rua", "rue", "avenida", "av")
    )


def is_contract_term(words: list[str]) -> bool:
    return " ".join(words) in _TITLES["terms"]


def is_department(words: list[str]) -> bool:
    """Whether every word names a field of work: "Product Marketing", not "Acme Marketing"."""
    if not _TITLES["teams"].isdisjoint((words[0], words[-1])):
        return True
    return all(word in _DEPARTMENT_WORDS or word in CONNECTORS for word in words)


def ends_in_title(letters: str) -> bool:
    """Only long nouns count: short ones, such as "baker", are also surnames."""
    return any(letters[-length:] in _ENGLISH_TITLES for length in range(8, 15))


def means_same_employer(words: list[str]) -> bool:
    return " ".join(words) in _TITLES["same_employer"]


def is_placement(words: list[str]) -> bool:
    return len(words) == 1 and words[0] in _TITLES["placements"]


def name_boundary(words: list[str], *, schooling: bool) -> int:
    """How many words come before a second name that nothing parts from the first; 0 if none."""
    for index in range(1, len(words)):
        before, word = words[index - 1], words[index]
        if before in OF or (word in CONNECTORS and not schooling):
            continue
        if schooling:
            opens = word in _NAMES["school_openers"] and index + 1 < len(words)
            # In English the word may also close the name: "Leeds University Business School".
            opens = opens and (words[index + 1] in OF or word not in _NAMES["english"])
            if opens and words[0] in _NAMES["degrees"] and before not in _NAMES["schools"]:
                return index
        elif before in _NAMES["legal"] and len(before) > 2 and index > 1:
            if word not in _NAMES["legal"]:
                return index
        elif before in _ENGLISH_TITLES and word not in _ANY_TITLE and word not in _RANKS:
            rest = words[index:]
            if len(rest) > 1 and _ANY_TITLE.isdisjoint(rest) and rest[-1] in _NAMES["legal"]:
                return index
    return 0


def is_self_employment(words: list[str]) -> bool:
    terms = _TITLES["self_employed"]
    pairs = map(" ".join, pairwise(words))
    return not (terms.isdisjoint(words) and terms.isdisjoint(pairs))


def is_career_break(words: list[str]) -> bool:
    return any(
        " ".join(words[at : at + size]) in _TITLES["breaks"] for at in (0, 1) for size in (1, 2, 3)
    )


def closes_a_name(word: str) -> bool:
    return word in _NAMES["english"] or word in _NAMES["legal"] or word in _ENGLISH_TITLES


def is_legal_form(words: list[str]) -> bool:
    return 0 < len(words) < 3 and _NAMES["legal"].issuperset(words)


def names_a_unit(words: list[str]) -> bool:
    return not _NAMES["units"].isdisjoint(words)


def wordiness(text: str, words: list[str]) -> float:
    """How far this is from a name: names are short and their main words have capitals."""
    if not words:
        return 0.0
    tokens = text.split()
    small = sum(token.islower() and token not in CONNECTORS for token in tokens)
    score = 0.55 * small + 0.4 * max(0, len(tokens) - 7)
    if small and (words[0] in NARRATIVE or _VERB_FORM.search(words[0])):
        score += 1.0
    elif small and not _LISTING.isdisjoint(words):
        score += 2.0
    return score
