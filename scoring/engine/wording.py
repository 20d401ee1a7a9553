"""The words and quotations that explanations are made of."""

from collections.abc import Sequence

from localisation.sentences import (
    gettext,
    gettext_noop,
    joined_by_semicolons,
    ngettext,
    npgettext,
    pgettext,
)
from offers.spec import (
    EducationRequirement,
    LanguageRequirement,
    LicenceRequirement,
    Requirement,
    RoleRequirement,
    SkillRequirement,
)
from offers.weights import SECTIONS
from scoring.engine.results import Quote, RequirementResult, SectionResult, Status
from vocabulary.text.spans import Span

NOTABLE_DISCOUNT = 0.95  # a line that counts for less says so

_LEVELS = (
    gettext_noop("Basic"),
    gettext_noop("Average"),
    gettext_noop("Good"),
    gettext_noop("Very Good"),
)
NATIVE, ADVANCED = gettext_noop("Native"), gettext_noop("Advanced")  # the level above those
_DEGREES = (
    gettext_noop("Studies of unclear level"),
    gettext_noop("Secondary school"),
    gettext_noop("Short-cycle degree"),
    gettext_noop("Bachelor's degree"),
    gettext_noop("Post-graduation"),
    gettext_noop("Master's degree"),
    gettext_noop("Doctorate"),
)
_CONTEXT = 70  # characters on each side of the quoted words


def duration(months: float) -> str:
    years, rest = divmod(round(months), 12)
    parts = {}
    if years:
        parts["years"] = ngettext("%(count)s year", "%(count)s years", years) % {"count": years}
    if rest:
        parts["months"] = ngettext("%(count)s month", "%(count)s months", rest) % {"count": rest}
    if years and rest:
        return gettext("%(years)s %(months)s") % parts
    return "".join(parts.values()) or gettext("less than a month")


def job_count(count: int) -> str:
    spelt = pgettext("in a CV", "one two three four five six seven eight nine").split()
    words = npgettext("in a CV", "%(count)s job", "%(count)s jobs", count)
    return words % {"count": spelt[count - 1] if 0 < count <= len(spelt) else count}


def level_name(level: float, top: str) -> str:
    """`top` is NATIVE or ADVANCED. A mean of cells may lie between two levels."""
    names = ("", *map(gettext, (*_LEVELS, top)))
    low = int(level)
    if low == level:
        return names[low]
    return gettext("between %(low)s and %(high)s") % {"low": names[low], "high": names[low + 1]}


def degree_name(level: int) -> str:
    return gettext(_DEGREES[level])


def unfinished(degree: str) -> str:
    return gettext("%(degree)s, unfinished") % {"degree": degree}


def name_of(requirement: Requirement) -> str:
    return requirement.name or gettext("Any area")


def asked(requirement: Requirement) -> str:
    if isinstance(requirement, EducationRequirement):
        degree = degree_name(requirement.level)
        if requirement.finished:
            return degree
        return gettext("%(degree)s, finished or not") % {"degree": degree}
    if isinstance(requirement, LanguageRequirement):
        return level_name(requirement.level, NATIVE)
    if isinstance(requirement, LicenceRequirement):
        return gettext("held")
    years = duration(requirement.years * 12) if requirement.years else ""
    if isinstance(requirement, RoleRequirement | SkillRequirement):
        return years or gettext("any experience")
    return ", ".join(filter(None, [level_name(requirement.level, ADVANCED), years]))


def quote(text: str, span: Span, within: Span | None = None) -> Quote:
    """The words at `span`, with as much of the sentence `within` as is needed to read them."""
    start, end = span
    if within:
        left, right = min(within[0], start), max(within[1], end)
        if start - left > _CONTEXT:
            left = text.find(" ", start - _CONTEXT, start) + 1 or start
        if right - end > _CONTEXT:
            right = max(end, text.rfind(" ", end, end + _CONTEXT))
        start, end = left, right
    end += text.startswith(")", end) and "(" in text[start:end]
    words = text[start:end]
    kept = words.lstrip(" \t\n•,;")
    start += len(words) - len(kept)
    kept = kept.rstrip()
    return Quote(kept, (start, start + len(kept)))


def sentence_of(clauses: Sequence[str]) -> str:
    joined = joined_by_semicolons(clauses)
    return f"{joined[0].upper()}{joined[1:]}."


def fit_section(lines: list[RequirementResult]) -> list[SectionResult]:
    """The lines about the work itself as a section, if the offer has any."""
    if not lines:
        return []
    points, maximum = sum(one.points for one in lines), sum(one.maximum for one in lines)
    return [
        SectionResult("fit", 100 * points / maximum, points, maximum, section_status(lines), lines)
    ]


def section_results(
    requirements: Sequence[RequirementResult], percents: Sequence[float]
) -> list[SectionResult]:
    results = []
    for section, percent in zip(SECTIONS, percents, strict=True):
        if own := [one for one in requirements if one.section == section]:
            points, maximum = sum(one.points for one in own), sum(one.maximum for one in own)
            results.append(
                SectionResult(section, percent, points, maximum, section_status(own), own)
            )
    return results


def section_status(requirements: list[RequirementResult]) -> Status:
    """A section is met when its must-haves are."""
    deciding = {one.status for one in requirements if one.required}
    deciding = deciding or {one.status for one in requirements}
    if deciding == {Status.MET}:
        return Status.MET
    if deciding == {Status.MET, Status.UNCLEAR}:
        return Status.UNCLEAR
    return min(max(one.status for one in requirements), Status.PARTLY_MET)
