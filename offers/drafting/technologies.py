"""The technologies that an advert asks for, with levels, years and alternatives."""

import re
from collections.abc import Iterator
from itertools import pairwise, permutations
from typing import cast

from msgspec import structs

from offers.drafting import lists
from offers.drafting.emphasis import clause_around, denied_spans, find_years
from offers.drafting.headings import Part
from offers.drafting.lines import Line
from offers.spec import TechnologyGroup, TechnologyRequirement
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.spelling import name_key
from vocabulary.lexicon.terms import KINDS, Mention
from vocabulary.text.levels import Proficiency

_LEVELS = re.compile(
    r"\b(?:(?P<TOP>expert(?:ise|e)?|advanced|mastery|avancad\w+|avancee?s?)"
    r"|(?P<VERY_GOOD>strong|solid|deep|in-depth|excel+ent\w*|proficien\w+|extensive|very good|"
    r"solid[oa]s?|fortes?|dominio|profund\w+|aprofundad\w+|muito bo\w+|maitris\w+|solides?)"
    r"|(?P<GOOD>good|hands-on|comfortable|bons|bo[ma]|bonnes?)"
    r"|(?P<AVERAGE>familiar\w*|acquaintance|exposure|some|intermedi\w+|algum\w*)"
    r"|(?P<BASIC>basics?|awareness|nocoes|basic[oa]s?|notions?))\b"
)
_BEFORE_LEVEL = re.compile(r" ?[(:–-]? ?(?:nivel |level )?")
_NEW_SUBJECT = re.compile(
    r", and |(?:,| and| e| et) (?:experienc|knowledge|conhecimento|connaissance)"
)
_NAME = re.compile(r"(?<![\w.'’-])[A-Z][\w+#]*(?:[.-]\w+)*(?: [A-Z][\w+#]*)?")
_NAME_CUE = re.compile(
    r"(?:experience (?:with|using|avec)|knowledge of|familiar\w* with|proficien\w+ (?:in|with)|"
    r"experiencia com|conhecimentos? (?:de|em)|dominio de|maitrise de) \Z"
)
_NAME_END = re.compile(r" ?(?:\Z|[,;.()/])| (?:and|or|e|ou|et|is|are) ")
_NOT_PRODUCTS = re.compile(
    r"apis?|it|ti|ui|ux|eu|ue|cv|[abc][12]|cloud|web|b2[bc]|saas|others?|etc"
)
_JUST_AFTER = re.compile(r" ?[(:–-] ?(?:[\w.]+ ){0,3}|,? (?:for|ha|durante|depuis) (?:\w+ ){0,2}")
_LONGEST_PLAIN_ITEM = 14  # words


def draft_technologies(lines: list[Line], lexicon: Lexicon) -> tuple[TechnologyRequirement, ...]:
    asked: list[TechnologyRequirement] = []
    described: list[TechnologyRequirement] = []
    has_parts = any(one.part is not Part.INTRODUCTION for one in lines)
    has_list = False
    for line in lines:
        found = list(_requirements(line, lexicon))
        has_list |= bool(found) and line.part is Part.REQUIRED
        if line.demands:
            asked += found
        elif line.asks or line.part is not Part.INTRODUCTION or not has_parts:
            described += found
    if has_list:
        # Beside a list of requirements, what only the duties name is welcome but not demanded.
        described = [structs.replace(one, required=False) for one in described]
    return _merged(asked, described, lexicon)


def _merged(
    asked: list[TechnologyRequirement], described: list[TechnologyRequirement], lexicon: Lexicon
) -> tuple[TechnologyRequirement, ...]:
    merged: dict[frozenset[str], TechnologyRequirement] = {}
    for one in asked:
        names = frozenset(lexicon.alternatives("technology", one.name))
        first = merged.setdefault(names, one)
        if one.required and not first.required:
            merged[names] = one
        elif one.required == first.required:
            level = one.level if first.level is Proficiency.GOOD else first.level
            merged[names] = structs.replace(first, level=level, years=first.years or one.years)
    for one in described:
        names = frozenset(lexicon.alternatives("technology", one.name))
        if not any(names & others for others in merged):
            merged[names] = one
    return tuple(merged.values())


def _requirements(line: Line, lexicon: Lexicon) -> Iterator[TechnologyRequirement]:
    folded = line.folded
    roles = lexicon.find("role", line.text)
    mentions = _mentions(line, roles, lexicon)
    runs = lists.runs(folded, mentions)
    grouped = [lists.choices(folded, run, _rivals(run, lexicon)) for run in runs]
    for at, (run, groups) in enumerate(zip(runs, grouped, strict=True)):
        # "Cloud platforms (AWS or Azure)" asks for the examples, "AWS (EC2, S3)" for the platform.
        explains = at > 0 and folded[runs[at - 1][-1].end : run[0].start].strip() == "("
        is_detail = explains and not _stands_for(runs[at - 1][-1], groups, line, lexicon)
        for group in groups:
            following = grouped[at + 1] if group is groups[-1] and grouped[at + 1 :] else []
            if len(group) == 1 and _stands_for(group[0], following, line, lexicon):
                continue
            term = lexicon.lookup("technology", group[0].name)
            in_title = _within(group[0], roles)
            yield TechnologyRequirement(
                name=" or ".join(dict.fromkeys(_wording(line, one) for one in group)),
                group=cast(TechnologyGroup, term.group if term else "tools"),
                level=_level(folded, group),
                years=None if in_title or is_detail else _years(line, group, run, mentions, roles),
                required=not is_detail and not line.is_optional(group[0].start),
            )


def _mentions(line: Line, roles: list[Mention], lexicon: Lexicon) -> list[Mention]:
    ignored = [Mention("", *span) for span in denied_spans(line.folded)]
    if degrees := lexicon.find("degree", line.text):
        areas = [one for one in lexicon.find("area", line.text) if one.start > degrees[0].start]
        ignored += next(iter(lists.runs(line.folded, areas)), [])
    known = []
    for mention in lexicon.find("technology", line.text):
        term = lexicon.lookup("technology", mention.name)
        is_product = bool(term and (term.family or term.group != "tools"))
        start, end = clause_around(line.folded, mention.start)
        is_prose = len(line.text[start:end].split()) > _LONGEST_PLAIN_ITEM or not line.asks
        is_phrase = line.text[mention.start : mention.end].islower()
        is_incidental = (is_phrase and is_prose) or _within(mention, roles)
        if not _within(mention, ignored) and (is_product or not is_incidental):
            known.append(mention)
    if line.part in (Part.REQUIRED, Part.OPTIONAL):
        known += _unlisted(line, known, ignored, lexicon)
    return sorted(known, key=lambda one: one.start)


def _unlisted(
    line: Line, known: list[Mention], ignored: list[Mention], lexicon: Lexicon
) -> list[Mention]:
    """Names that no list has, where the wording shows them to be technologies."""
    taken = ignored + [one for kind in KINDS for one in lexicon.find(kind, line.text)]
    names = [
        Mention(found[0], *found.span())
        for found in _NAME.finditer(line.text, 1)
        if _NAME_END.match(line.folded, found.end())
        and not _NOT_PRODUCTS.fullmatch(found[0].lower())
        and not any(one.start < found.end() and found.start() < one.end for one in taken)
    ]
    return [
        one
        for run in lists.runs(line.folded, sorted(known + names, key=lambda one: one.start))
        if set(run) & set(known) or _NAME_CUE.search(line.folded, 0, run[0].start)
        for one in run
        if one in names
    ]


def _within(mention: Mention, others: list[Mention]) -> bool:
    return any(other.start <= mention.start < other.end for other in others)


def _rivals(run: list[Mention], lexicon: Lexicon) -> set[tuple[str, str]]:
    pairs = set()
    terms = [term for one in run if (term := lexicon.lookup("technology", one.name))]
    is_slashed = any(left.end + 1 == right.start for left, right in pairwise(run))  # HTML/CSS
    for one, other in permutations(terms, 2):
        same_group = one.group == other.group != "tools" and not is_slashed
        if one.name in lexicon.implied_by(other.name) or other.name in lexicon.implied_by(one.name):
            continue  # "C#/.NET" asks for both
        if same_group or other.name in lexicon.related("technology", one.name):
            pairs |= {(one.name, other.name), (other.name, one.name)}
    return pairs


def _stands_for(
    heading: Mention, groups: list[list[Mention]], line: Line, lexicon: Lexicon
) -> bool:
    """Whether the mention only names the kind of the one choice that comes next."""
    if len(groups) != 1 or groups[0][0].start - heading.end > 25:
        return False
    term = lexicon.lookup("technology", heading.name)
    kinds_of = lexicon.implied_by(heading.name)
    is_kind = bool(term and not term.family and term.group != "programming_languages")
    is_demanded = not line.is_optional(groups[0][0].start)
    return is_kind and is_demanded and all(one.name in kinds_of for one in groups[0])


def _wording(line: Line, mention: Mention) -> str:
    """The list's name, unless the advert has a fuller or an abbreviated one of its own."""
    written = line.text[mention.start : mention.end]
    key, listed = name_key("technology", written), name_key("technology", mention.name)
    is_own = written.split()[0] in ("Azure", "AWS", "Amazon", "Google", "SAP") and key != listed
    return written if is_own and " " in written else mention.name


def _level(folded: str, group: list[Mention]) -> Proficiency:
    start, end = clause_around(folded, group[0].start)
    trailing = _BEFORE_LEVEL.match(folded, group[-1].end)
    after = _LEVELS.match(folded, trailing.end(), end) if trailing else None
    cues = list(_LEVELS.finditer(folded, start, group[0].start))
    cue = after or (cues[-1] if cues else None)
    if not cue or not cue.lastgroup or _NEW_SUBJECT.search(folded, cue.end(), group[0].start):
        return Proficiency.GOOD
    return Proficiency[cue.lastgroup]


def _years(
    line: Line,
    group: list[Mention],
    run: list[Mention],
    mentions: list[Mention],
    roles: list[Mention],
) -> float | None:
    """From "Python (3+ years)", or "3 years with Python and SQL" for the names that come first."""
    folded = line.folded
    start, end = clause_around(folded, group[0].start)
    stated = [one for one in find_years(folded) if start <= one.start < end]
    for years in stated:
        if _JUST_AFTER.fullmatch(folded, group[-1].end, years.start):
            return years.length
    for years in reversed(stated):
        if years.end <= run[0].start:
            is_taken = any(_JUST_AFTER.fullmatch(folded, one.end, years.start) for one in mentions)
            between = [one for one in mentions + roles if years.end <= one.start < run[0].start]
            is_near = run[0].start - years.end < 60 and "," not in folded[years.end : run[0].start]
            return (
                years.length
                if is_near and not (is_taken or between or _within(run[0], roles))
                else None
            )
    return None
