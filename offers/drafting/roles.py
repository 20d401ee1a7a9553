"""The title of an advert, and the role and years that it asks for."""

import re

from offers.drafting import lists
from offers.drafting.emphasis import find_years
from offers.drafting.lines import Line
from offers.spec import RoleRequirement
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.spelling import SENIORITY_WORDS, name_key, without_gender_note
from vocabulary.lexicon.terms import Mention

_TITLE_TAIL = re.compile(r" [-–—|@] | ?[(|,]| (?:at|para|pour) ")
_AS = re.compile(
    r"\b(?:as|como|tant que|comme|(?:funcao|funcoes|cargo|poste) de)(?: an?| uma?)? \Z"
)
_SOUGHT = re.compile(
    r"(?:looking for|seeking|hiring|we need|(?:opening|vacancy) for|"
    r"precisamos|procura\w*|buscamos|recruta\w*|recherch\w+)"
    r"(?: [\w()/-]+){0,4} \Z"
    r"|(?:^|join us |join our team )(?:as an?|como|en tant que) \Z"
)
_EXPERIENCE = re.compile(r"experien|background|working|track record")


def draft_roles(title: str, lines: list[Line], lexicon: Lexicon) -> tuple[RoleRequirement, ...]:
    """One requirement: the roles that experience is asked in, or else the advert's own."""
    asked: list[str] = []
    sought: list[str] = []
    welcome: list[str] = []
    for line in lines:
        for run in lists.runs(line.folded, lexicon.find("role", line.text)):
            lead_in = _without_seniority(line.folded[max(run[0].start - 80, 0) : run[0].start])
            names = [one.name for one in run]
            if _AS.search(lead_in + " ") and _is_about_experience(line):
                (welcome if line.is_optional(run[0].start) else asked).extend(names)
            elif _SOUGHT.search(lead_in + " ") and not sought:
                sought = names
    titled = _title_roles(title, lexicon)
    is_known = all(lexicon.lookup("role", name) for name in titled)
    names = asked or (titled if titled and is_known else sought or titled)
    if asked and is_known:
        names = asked + titled
    roles = [RoleRequirement(" or ".join(dict.fromkeys(names)), _years(lines, lexicon))]
    roles += [
        RoleRequirement(one, required=False) for one in dict.fromkeys(welcome) if one not in names
    ]
    return tuple(role for role in roles if role.name)


def _is_about_experience(line: Line) -> bool:
    return bool(_EXPERIENCE.search(line.folded) or find_years(line.folded))


def _without_seniority(text: str) -> str:
    return " ".join(word for word in text.split() if name_key("role", word) not in SENIORITY_WORDS)


def _title_roles(title: str, lexicon: Lexicon) -> list[str]:
    title = without_gender_note(title)
    head = _TITLE_TAIL.split(re.sub(r"\(\w{1,4}\)", "", title))[0]
    names = lexicon.alternatives("role", head)
    if not all(lexicon.lookup("role", name) for name in names):
        names = [one.name for one in lexicon.find("role", title)][:1]
    found = [one.name for one in lexicon.find("role", title)]
    exact = [name for name in names + found if not _is_vague(name, lexicon)]
    if exact:
        return [name for name in names if name in exact] or exact[:1]
    # "Geotechnical Engineer" says more than the "Engineer" that the list knows.
    term = lexicon.lookup("role", names[0]) if names else None
    is_whole = term and (term.group != "General" or lexicon.lookup("role", head))
    return names if is_whole else list(filter(None, [_without_seniority(head)]))


def _is_vague(name: str, lexicon: Lexicon) -> bool:
    term = lexicon.lookup("role", name)
    return bool(term and term.vague)


def _years(lines: list[Line], lexicon: Lexicon) -> float | None:
    """The first years of experience that are not tied to a technology; else the most that are."""
    tied = []
    for line in lines:
        for years in find_years(line.folded) if line.asks else []:
            if line.is_optional(years.start):
                continue
            roles = lexicon.find("role", line.text)
            tools = [
                one
                for one in lexicon.find("technology", line.text)
                if _is_beside(one, years.start, years.end)
            ]
            if roles or not tools:
                return years.length
            if _EXPERIENCE.search(line.folded) or years.start == 0:
                tied.append(years.length)
    return max(tied, default=None)


def _is_beside(mention: Mention, start: int, end: int) -> bool:
    return 0 <= start - mention.end < 15 or 0 <= mention.start - end < 35
