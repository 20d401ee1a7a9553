"""Section headings: the one list of their words, and the kind of section that each names."""

import re
from functools import lru_cache
from itertools import accumulate, pairwise
from pathlib import Path

from vocabulary.text.folding import fold
from vocabulary.text.tokens import WORD

_LIST = re.split(r"\[(\w+)\]", Path(__file__).with_suffix(".txt").read_text(encoding="utf-8"))
_GROUPS = {
    group: frozenset(filter(None, re.split(r", |\n", re.sub(r" *#.*", "", items))))
    for group, items in zip(_LIST[1::2], _LIST[2::2], strict=True)
}
_FILLER = _GROUPS.pop("filler")
_SPELLINGS = _GROUPS.pop("misspelt")
_ALONE = _GROUPS.pop("alone")
_KEYS = {key: kind for kind, keys in reversed(_GROUPS.items()) for key in keys}
_PHRASE_OPENERS = frozenset(key.split()[0] for key in _KEYS if " " in key)
_WORDS = _FILLER | {word for key in _KEYS for word in key.split()}
_OFTEN_MISSPELT: dict[str, list[str]] = {}
for _word in sorted(_SPELLINGS):
    _OFTEN_MISSPELT.setdefault(_word[0] + _word[-1], []).append(_word)
_NUMBERING = re.compile(r"(?:\d\d?|[IVX]{1,4})[.)]?\s+(?:[-–]\s)?|\W+")
_ASIDE = re.compile(r"\s*\([^()]*\)\W*$")
_SURELY_JOBS = ("experi", "employ", "career", "positions", "appointments", "histor", "parcours")
_LONGEST_PHRASE = 4
LONGEST_HEADING = 64


def _opens_unlike_a_heading(text: str) -> bool:
    """A quick way out for most lines."""
    first = text.partition(" ")[0].lower()
    if len(first) < 3 or not (first.isascii() and first.isalpha()) or first in _WORDS:
        return False
    if first in _ALONE:
        return False
    return first[0] + first[-1] not in _OFTEN_MISSPELT and first != "iii"


def _heading_words(text: str) -> list[str]:
    if match := _NUMBERING.match(text):
        text = text[match.end() :]
    words = WORD.findall(fold(_ASIDE.sub("", text).replace("(s)", "") if "(" in text else text))
    if len(words) > 3 and sum(map(len, words)) < 2 * len(words):
        return _respaced("".join(words)) or words
    return words


def _respaced(letters: str) -> list[str]:
    """The words of a letter-spaced heading."""
    best: dict[int, list[str]] = {0: []}
    for end in range(1, len(letters) + 1):
        for start in list(best):
            if letters[start:end] in _WORDS:
                best[end] = [*best[start], letters[start:end]]
                break
    return best.get(len(letters), [])


def respaced_heading(letters: str) -> str | None:
    """ "WORKHISTORY" as "WORK HISTORY", if the letters spell a heading."""
    ends = accumulate(map(len, _respaced(fold(letters))), initial=0)
    heading = " ".join(letters[start:end] for start, end in pairwise(ends))
    return heading if heading and heading_kind(heading) else None


def _corrected(word: str) -> str:
    """The heading word that this is one slip of the keyboard from, or else the word itself."""
    for known in _OFTEN_MISSPELT.get(word[0] + word[-1], ()):
        if len(word) > 4 and not _one_less(word).isdisjoint(_one_less(known)):
            return known
    return word


def _one_less(word: str) -> set[str]:
    return {word[:index] + word[index + 1 :] for index in range(len(word) + 1)}


def _kinds(words: list[str]) -> tuple[list[str], int]:
    """The kinds that the words name, and how many words belong in no heading."""
    kinds, strangers, index = [], 0, 0
    while index < len(words):
        longest = _LONGEST_PHRASE if words[index] in _PHRASE_OPENERS else 1
        for length in range(longest, 0, -1):
            if kind := _KEYS.get(" ".join(words[index : index + length])):
                kinds.append(kind)
                break
        else:
            strangers += words[index] not in _FILLER
        index += length
    return kinds, strangers


@lru_cache(maxsize=1024)
def heading_kind(text: str, *, loosely: bool = False) -> str | None:
    """`loosely` allows other words, for a line that its style already marks as a heading."""
    if len(text) > LONGEST_HEADING:
        return None
    if not loosely and _opens_unlike_a_heading(text):
        return None
    words = _heading_words(text)
    if " ".join(words) in _ALONE:
        return "other"
    if not _WORDS.issuperset(words):
        if len(words) < 4:
            words = [word if word in _WORDS else _corrected(word) for word in words]
        if not loosely and not _WORDS.issuperset(words):
            return None
    kinds, strangers = _kinds(words)
    if not kinds or (strangers and not loosely):
        return None
    if strangers and kinds == ["experience"] and not any(w.startswith(_SURELY_JOBS) for w in words):
        return None  # "Committee work", "Leading roles"
    kind = kinds[0]
    joined = "&" in text or "/" in text or not {"and", "e", "et", "y"}.isdisjoint(words)
    if joined and "experience" in kinds and "experience" in (kinds[0], kinds[-1]):
        kind = "experience" if kind != "skills" or "work" in words else kind
    elif words[-1] == "skills" and kind != "languages" and "education" not in kinds:
        kind = "skills"
    elif "volunteering" in kinds and kind in ("experience", "other", "projects"):
        kind = "volunteering"
    elif "education" in kinds and kind in ("certifications", "experience"):
        kind = "education"
    elif not joined and len(kinds) > 1 and kinds[-1] in ("skills", "projects", "experience"):
        # English puts the noun last: "Work Skills", "Software Projects".
        english = words[-1] in ("skills", "projects", "experience")
        kind = kinds[-1] if english and kind not in ("languages", "volunteering") else kind
    return kind
