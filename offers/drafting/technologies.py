"""The technologies that an advert asks for, with levels, years and alternatives."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations
from typing import cast

from offers.drafting import mention_lists
from offers.drafting.coordination import any_of
from offers.drafting.emphasis import clause_around
from offers.drafting.phrases import Frame, Phrase
from offers.drafting.reading import Reading, years_of
from offers.drafting.words import TAGS
from offers.spec import TechnologyGroup, TechnologyRequirement
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.spelling import name_key
from vocabulary.lexicon.terms import KINDS, Mention
from vocabulary.text.folding import fold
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
# What parts the years from the name in "3 years of office work and daily use of Excel".
_ANOTHER_DEMAND = re.compile(r",|\w (?:and|e|et) (?:\w+ )+(?:of|with|in|d[eou]) | with daily ")
_NAME = re.compile(r"(?<![\w.'’-])[A-Z][\w+#]*(?:[.-]\w+)*(?: [A-Z][\w+#]*)?")
_NAME_END = re.compile(r" ?(?:\Z|[,;.()/])| (?:and|or|e|ou|et|is|are) ")
_NOT_PRODUCTS = re.compile(
    r"apis?|it|ti|ui|ux|eu|ue|cv|[abc][12]|cloud|web|b2[bc]|saas|others?|etc"
)
_JUST_AFTER = re.compile(r" | ?[(:–-] ?(?:[\w.]+ ){0,3}|,? (?:for|ha|durante|depuis) (?:\w+ ){0,2}")
_MAKER = re.compile(r"\b(?!Microsoft|Apache|Google|Adobe|Amazon)([A-Z][a-z]{3,}) \Z")
# A long list after these says what is in use, and nobody is expected to have it all.
_SURVEYS = re.compile(r"inclu|\bwe use|stack|some of|among|entre |usamos|utilizamos|parmi|dont ")
_LONGEST_DEMAND = 6
_LONGEST_PLAIN_ITEM = 14  # words


def draft_technologies(
    reading: Reading, licences: Sequence[Phrase] = ()
) -> Iterator[tuple[TechnologyRequirement, list[Mention]]]:
    folded, lexicon = reading.folded, reading.lexicon
    roles = reading.mentions("role")
    mentions = _mentions(reading, roles, licences)
    runs = mention_lists.runs(folded, mentions)
    grouped = [mention_lists.choices(folded, run, _rivals(run, lexicon)) for run in runs]
    for at, (run, groups) in enumerate(zip(runs, grouped, strict=True)):
        # "Cloud platforms (AWS or Azure)" asks for the examples, "AWS (EC2, S3)" for the platform.
        explains = at > 0 and folded[runs[at - 1][-1].end : run[0].start].strip() == "("
        is_detail = explains and not _stands_for(runs[at - 1][-1], groups, reading)
        is_survey = len(groups) > _LONGEST_DEMAND and _SURVEYS.search(folded, 0, run[0].start)
        for group in groups:
            following = grouped[at + 1] if group is groups[-1] and grouped[at + 1 :] else []
            if len(group) == 1 and _stands_for(group[0], following, reading):
                continue
            term = lexicon.lookup("technology", group[0].name)
            in_title = _within(group[0], roles)
            names = [_wording(reading, one) for one in group]
            if is_detail:
                names = [_as_kind_of(runs[at - 1][-1], name, lexicon) for name in names]
            requirement = TechnologyRequirement(
                name=" or ".join(dict.fromkeys(names)),
                group=cast(TechnologyGroup, term.group if term else "tools"),
                level=_level(folded, group, mentions),
                years=None
                if in_title or is_detail
                else _years(reading, group, run, mentions, roles),
                required=not (is_detail or is_survey)
                and not reading.line.is_optional(group[0].start),
            )
            yield requirement, group


def _mentions(reading: Reading, roles: list[Mention], licences: Sequence[Phrase]) -> list[Mention]:
    lexicon = reading.lexicon
    ignored = [
        Mention(one.text, one.start, one.end)
        for one in reading.phrases
        if one.frame is Frame.AREA or one in licences
    ]
    known: list[Mention] = []
    for mention in reading.mentions("technology"):
        term = lexicon.lookup("technology", mention.name)
        is_product = bool(term and (term.family or term.group != "tools"))
        start, end = clause_around(reading.folded, mention.start)
        is_prose = (
            len(reading.text[start:end].split()) > _LONGEST_PLAIN_ITEM or not reading.line.asks
        )
        is_phrase = reading.wording(mention).islower()
        is_incidental = (is_phrase and is_prose) or _within(mention, roles)
        if term and term.ambiguous and _is_another_word(mention, reading):
            continue
        if known and _only_describes(mention, known[-1], reading):
            continue
        if not _within(mention, ignored) and (is_product or not is_incidental):
            known.append(mention)
    if reading.line.is_listed:
        known += _unlisted(reading, known, ignored)
    return sorted(known, key=lambda one: one.start)


def _only_describes(mention: Mention, before: Mention, reading: Reading) -> bool:
    """As the second name does in "REST web services"."""
    is_next = reading.text[before.end : mention.start] == " "
    return is_next and mention.name in reading.lexicon.implies(before.name)


def _as_kind_of(platform: Mention, name: str, lexicon: Lexicon) -> str:
    """The "Boot" of "Spring (MVC or Boot)" is Spring Boot."""
    term = lexicon.lookup("technology", f"{platform.name} {name}")
    return term.name if term else name


def _is_another_word(mention: Mention, reading: Reading) -> bool:
    """As are "Solid track record", the ADA and "Autodesk Vault"."""
    written = reading.wording(mention)
    if fold(written) in TAGS[reading.language] and len(written) > 2 and not written.isupper():
        return True
    if written.isupper() and written != mention.name and written.title() == mention.name:
        return not reading.text.isupper() and len(reading.mentions("technology")) < 2
    maker = _MAKER.search(reading.text, 0, mention.start)
    is_named = maker and fold(maker[1]) not in TAGS[reading.language] and written.istitle()
    is_known = maker and any(one.end == maker.end(1) for one in reading.mentions("technology"))
    return bool(is_named and not is_known and " " not in written)


def _unlisted(reading: Reading, known: list[Mention], ignored: list[Mention]) -> list[Mention]:
    """Names that no list has, where the wording shows them to be technologies."""
    taken = ignored + [one for kind in KINDS for one in reading.mentions(kind)]
    names = [
        Mention(found[0], *found.span())
        for found in _NAME.finditer(reading.text, 0 if " or " in reading.folded else 1)
        if _NAME_END.match(reading.folded, found.end())
        and fold(found[0].split()[0]) not in TAGS[reading.language]
        and not _NOT_PRODUCTS.fullmatch(found[0].lower())
        and not any(one.start < found.end() and found.start() < one.end for one in taken)
    ]
    return [
        one
        for run in mention_lists.runs(
            reading.folded, sorted(known + names, key=lambda one: one.start)
        )
        if set(run) & set(known)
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


def _stands_for(heading: Mention, groups: list[list[Mention]], reading: Reading) -> bool:
    """Whether the mention only names the kind of the one choice that comes next."""
    if len(groups) != 1 or groups[0][0].start - heading.end > 25:
        return False
    lexicon = reading.lexicon
    term = lexicon.lookup("technology", heading.name)
    kinds_of = lexicon.implied_by(heading.name)
    is_kind = bool(term and not term.family and term.group != "programming_languages")
    is_demanded = not reading.line.is_optional(groups[0][0].start)
    return is_kind and is_demanded and any(one.name in kinds_of for one in groups[0])


def _wording(reading: Reading, mention: Mention) -> str:
    """The advert's own name for it, in the list's spelling where they differ in nothing else."""
    written = reading.wording(mention)
    term = reading.lexicon.lookup("technology", written)
    is_own = name_key("technology", written) != name_key("technology", mention.name)
    return any_of([written]) if is_own and term and term.name == mention.name else mention.name


def _level(folded: str, group: list[Mention], mentions: list[Mention]) -> Proficiency:
    start, end = clause_around(folded, group[0].start)
    trailing = _BEFORE_LEVEL.match(folded, group[-1].end)
    after = _LEVELS.match(folded, trailing.end(), end) if trailing else None
    cues = [
        cue
        for cue in _LEVELS.finditer(folded, start, group[0].start)
        # In "Excel avançado, SQL" the level is Excel's alone.
        if not any(
            _BEFORE_LEVEL.fullmatch(folded, one.end, cue.start())
            for one in mentions
            if one.end < cue.start()
        )
    ]
    cue = after or (cues[-1] if cues else None)
    if not cue or not cue.lastgroup or _NEW_SUBJECT.search(folded, cue.end(), group[0].start):
        return Proficiency.GOOD
    return Proficiency[cue.lastgroup]


def _years(
    reading: Reading,
    group: list[Mention],
    run: list[Mention],
    mentions: list[Mention],
    roles: list[Mention],
) -> float | None:
    """From "Python (3+ years)", or "3 years with Python and SQL" for the names that come first."""
    folded = reading.folded
    start, end = clause_around(folded, group[0].start)
    stated = [one for one in reading.lengths if start <= one.start < end]
    for years in stated:
        if _JUST_AFTER.fullmatch(folded, group[-1].end, years.start):
            return years_of(years)
    for years in reversed(stated):
        if years.end <= run[0].start:
            is_taken = any(_JUST_AFTER.fullmatch(folded, one.end, years.start) for one in mentions)
            between = [one for one in mentions + roles if years.end <= one.start < run[0].start]
            gap = folded[years.end : run[0].start]
            is_near = len(gap) < 60 and not _ANOTHER_DEMAND.search(gap)
            return (
                years_of(years)
                if is_near and not (is_taken or between or _within(run[0], roles))
                else None
            )
    return None
