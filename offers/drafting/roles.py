"""The role that an advert asks experience in, and for how many years."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from offers.drafting import cues
from offers.drafting.advert_line import Line
from offers.drafting.coordination import any_of
from offers.drafting.headings import Part
from offers.drafting.phrases import Frame
from offers.drafting.reading import Reading, years_of
from offers.drafting.role_names import listed_head, names_a_person, roles_in_title
from offers.drafting.titles import is_notice
from offers.spec import RoleRequirement
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.durations import Length

_SIMILAR_POST = re.compile(
    r"similar|comparable|semelhante|identic|equivalent (?:role|position)|same (?:role|position)|"
    r"na (?:funcao|area\W*$)|no cargo|(?:ce|meme|un tel) (?:poste|metier)|relevant|related"
)
_OF_WORK = re.compile(
    r"experien|background(?! (?:check|screen|investig))|work|track record|\bas an?\b|atua|trabalh|"
    r"vivencia|\bcomo\b|pratica|poste"
)
_NO_EXPERIENCE = re.compile(
    r"\bno (?:prior |previous )?experience (?:is )?(?:needed|required|necessary)|"
    r"nao (?:e )?(?:precis\w|necessari\w|exig\w+|requer) (?:ter |de )?experiencia\W*$|"
    r"(?:com ou )?sem experiencia\W*$|debutante?s?(?:\(e\))? accepte|sans experience\W*$"
)
_INSTEAD = re.compile(r"\b(?:or|ou) (?:an? )?(?:at least |minimum (?:of )?|equivalent )?\Z")
_HAVING = re.compile(
    r"(?<!will )(?<!'ll )\b(?:have|with|avez|avec|tens|tem|com) "
    r"(?:at least |au moins |pelo menos |no minimo )?\Z"
)
_CAPITALISED = r"[A-ZÀ-Ý][\w&-]*(?:\(\w{1,4}\)|/a\b)?"
_NAME = rf"({_CAPITALISED}(?: (?:d[aeou]s? |d['’])?{_CAPITALISED}){{1,4}})"
_ONE = r"(?:an?|uma?|une?)(?:\([ae]\)|/(?:a|e|uma|une))?"
_CAPITALISED_NAME = re.compile(rf" (?:(?:{_ONE}|our|new|pessoa) )*{_NAME}")
_ONE_NAMED = re.compile(
    rf"\b{_ONE} ({_CAPITALISED}(?: (?:d[aeou]s? |d['’])?{_CAPITALISED}){{0,4}})"
)
_LONGEST_ROLE = 5  # words, of one that names no known role or person
_JOINS_AS = re.compile(
    r"\bjoin (?:us|our \w+) (?:as|and become)\b|^(?:as (?:an?|our)|como|en tant que)\b|"
    r"\b(?:position|appointment|vacancy|opportunity|available|job|role) as\b|"
    r"\b(?:be|become) our\b|\bposte d(?:e\b|')|\b(?:funcao|cargo|posicao) de\b|"
    r"\bas(?= (?:[\w&/-]+,? ){1,9}?you(?:'ll| will| are)\b)"
    r"(?! (?:well|such|you|we|the|part|a member)\b)"
)


class _Years(NamedTuple):
    """Ordered so that the one which speaks most plainly of the job itself comes last."""

    names_role: bool
    is_general: bool
    years: float


def draft_roles(
    title: str, readings: list[Reading], asides: Iterable[Reading], lexicon: Lexicon
) -> list[tuple[RoleRequirement, list[Line]]]:
    """The advert's role and those in which it accepts experience, with the lines that say so.

    `asides` ask for nothing, and are read only if no other line names the job.
    """
    asked: list[str] = []
    welcome: list[tuple[RoleRequirement, list[Line]]] = []
    sources = []
    for reading in readings:
        for name, start in _held_roles(reading):
            if reading.line.is_optional(start):
                welcome.append((RoleRequirement(name, required=False), [reading.line]))
            else:
                asked.append(name)
                sources.append(reading.line)
    titled = roles_in_title(title, lexicon)
    sought = next((names for one in readings if (names := _sought(one))), [])
    is_named = any(lexicon.find("role", name) or names_a_person(name) for name in titled)
    is_slogan = title.endswith(("?", "!")) or any(
        len(name.split()) > _LONGEST_ROLE for name in titled
    )
    says_nothing = is_slogan or is_notice(title, lexicon)
    own_names = titled if is_named or not (sought or says_nothing) else sought
    own_names = own_names or _named_in_passing(list(asides))
    wider = [name for one in own_names if (name := listed_head(one, lexicon))]
    names = _distinct(own_names + asked + wider, lexicon)
    if not names:
        return welcome
    stated = [(years, one.line) for one in readings for years in _demanded_years(one)]
    years, line = max(stated, key=lambda one: one[0], default=(None, None))
    sources += [line] if line else []
    sources += [one.line for one in readings if _asks_for_the_same_job(one)]
    is_open = not years and any(_NO_EXPERIENCE.search(one.folded) for one in readings)
    length = years.years if years else None
    own = RoleRequirement(any_of(names), length, not is_open)
    others = [one for one in welcome if len(_distinct([*names, one[0].name], lexicon)) > len(names)]
    return [(own, sources), *others]


def _distinct(names: list[str], lexicon: Lexicon) -> list[str]:
    found: dict[str, str] = {}
    for name in names:
        term = lexicon.lookup("role", name)
        found.setdefault(term.name if term else name.casefold(), name)
    return list(found.values())


def _held_roles(reading: Reading) -> list[tuple[str, int]]:
    """From "3 years as a controller or accounting manager"."""
    if not reading.line.demands or not (reading.lengths or _OF_WORK.search(reading.folded)):
        return []
    return [
        (name, phrase.start)
        for phrase in reading.phrases
        if phrase.frame is Frame.ROLE
        and (
            (" " in phrase.text and names_a_person(phrase.text))
            or reading.lexicon.find("role", phrase.text)
        )
        for name in roles_in_title(phrase.text, reading.lexicon)
    ]


def _sought(reading: Reading) -> list[str]:
    """From "We are looking for a welder", where the title names no role."""
    cue = cues.SEEKS.search(reading.folded) or _JOINS_AS.search(reading.folded)
    if not cue:
        return []
    capitalised = _CAPITALISED_NAME.match(reading.text, cue.end())
    if capitalised and names_a_person(capitalised[1]):
        return roles_in_title(capitalised[1], reading.lexicon)
    for mention in reading.mentions("role"):
        if mention.start >= cue.end() and len(reading.text[cue.end() : mention.start].split()) < 6:
            return roles_in_title(reading.wording(mention), reading.lexicon)
    following = [one for one in reading.phrases if one.start >= cue.end()]
    if following and names_a_person(following[0].text) and len(following[0].words) < 5:
        return roles_in_title(following[0].text, reading.lexicon)
    return []


def _named_in_passing(asides: list[Reading]) -> list[str]:
    """Failing any cue, the first "a Speech Therapist" of the opening lines."""
    if sought := next(filter(None, map(_sought, asides)), None):
        return sought
    for reading in asides:
        if reading.line.part is Part.INTRODUCTION:
            for found in _ONE_NAMED.finditer(reading.text):
                if reading.lexicon.find("role", found[1]):
                    return roles_in_title(found[1], reading.lexicon)
    return []


def _asks_for_the_same_job(reading: Reading) -> bool:
    is_of_work = reading.line.demands and _OF_WORK.search(reading.folded)
    return bool(is_of_work and _SIMILAR_POST.search(reading.folded) and not reading.studies)


def _demanded_years(reading: Reading) -> list[_Years]:
    line = reading.line
    # As in "We need a cook with two years of experience, for weekends", whatever its kind.
    is_asked = line.is_listed and line.kind != "condition"  # as a "7 year credit check" is
    is_of_work = (line.asks or line.may_ask) and (is_asked or _OF_WORK.search(line.folded))
    is_employers = line.kind == "ignored" and not line.asks
    if not (line.demands or (is_of_work and not is_employers) or _gives_applicant_years(reading)):
        return []
    demanded = [one for one in reading.lengths if not line.is_optional(one.start)]
    # Of "5 years, or 3 with a master's" and "10 years, 3 of them as a manager", the first.
    return [_years(reading, one) for one in demanded if not _is_a_detail(reading, one)][:1]


def _gives_applicant_years(reading: Reading) -> bool:
    """As do "You have three years behind you" and "We need a glazier with three years"."""
    who = cues.READER.search(reading.folded) or cues.SEEKS.search(reading.folded)
    if not who or reading.line.part in (Part.BENEFITS, Part.COMPANY, Part.CONDITIONS):
        return False
    return any(_HAVING.search(reading.folded, who.end(), one.start) for one in reading.lengths)


def _is_a_detail(reading: Reading, length: Length) -> bool:
    """As in "A degree or two years at work" and "Typing (a year on the job or a course)"."""
    before, after = reading.folded[: length.start], reading.folded[length.end :]
    if any(0 < length.start - end < 50 for _, end in reading.studies) and _INSTEAD.search(before):
        return True
    is_bracketed = before.count("(") > before.count(")")
    return is_bracketed and " or " in after.partition(")")[0]


def _years(reading: Reading, length: Length) -> _Years:
    rest = re.split(r"[,;(]| (?:and|e|et) ", reading.folded[length.end :])[0]
    end = length.end + len(rest)
    phrases = [one for one in reading.phrases if one.frame is not Frame.AREA]
    subjects = [
        one for one in phrases if length.end <= one.start < end or 0 <= length.start - one.end < 4
    ]
    names_role = any(length.end <= one.start < end for one in reading.mentions("role"))
    is_general = not subjects or bool(_SIMILAR_POST.search(rest))
    return _Years(names_role, is_general, years_of(length))
