"""The words and quotations that explanations are made of."""

from collections.abc import Sequence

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

_LEVELS = ("", "Basic", "Average", "Good", "Very Good")
_DEGREES = (
    "Studies of unclear level",
    "Secondary school",
    "Short-cycle degree",
    "Bachelor's degree",
    "Post-graduation",
    "Master's degree",
    "Doctorate",
)
_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_CONTEXT = 70  # characters on each side of the quoted words


def duration(months: float) -> str:
    years, rest = divmod(round(months), 12)
    parts = [f"{n} {unit}{'s' * (n != 1)}" for n, unit in ((years, "year"), (rest, "month")) if n]
    return " ".join(parts) or "less than a month"


def counted(number: int, noun: str) -> str:
    return f"{_COUNTS[number] if number < len(_COUNTS) else number} {noun}{'s' * (number != 1)}"


def level_name(level: float, top: str) -> str:
    """`top` is "Native" or "Advanced". A mean of cells may lie between two levels."""
    names = (*_LEVELS, top)
    low = int(level)
    return names[low] if low == level else f"between {names[low]} and {names[low + 1]}"


def degree_name(level: int) -> str:
    return _DEGREES[level]


def asked(requirement: Requirement) -> str:
    if isinstance(requirement, EducationRequirement):
        return degree_name(requirement.level) + (
            "" if requirement.finished else ", finished or not"
        )
    if isinstance(requirement, LanguageRequirement):
        return level_name(requirement.level, "Native")
    if isinstance(requirement, LicenceRequirement):
        return "held"
    years = duration(requirement.years * 12) if requirement.years else ""
    if isinstance(requirement, RoleRequirement | SkillRequirement):
        return years or "any experience"
    return ", ".join(filter(None, [level_name(requirement.level, "Advanced"), years]))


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
    kept = words.lstrip(" \t\n•")
    start += len(words) - len(kept)
    kept = kept.rstrip()
    return Quote(kept, (start, start + len(kept)))


def sentence_of(clauses: Sequence[str]) -> str:
    joined = "; ".join(clauses)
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
