"""Makes one requirement of what an advert asks for twice."""

from dataclasses import dataclass

from msgspec import structs

from offers.drafting.advert_line import Line
from offers.drafting.coordination import any_of
from offers.spec import (
    EducationRequirement,
    LanguageRequirement,
    LicenceRequirement,
    Requirement,
    RoleRequirement,
    SkillRequirement,
    TechnologyRequirement,
)
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Kind
from vocabulary.lexicon.word_forms import content_words
from vocabulary.text.levels import Proficiency


@dataclass
class Drafted:
    requirement: Requirement
    lines: list[Line]  # that it comes from


def merged(asked: list[Drafted], described: list[Drafted], lexicon: Lexicon) -> list[Drafted]:
    """What the advert only describes is left out where it is among the things asked for."""
    kept: dict[frozenset[object], Drafted] = {}
    for one in asked:
        first = kept.setdefault(_meanings(one.requirement, lexicon), one)
        if first is not one:
            first.requirement = _stronger(first.requirement, one.requirement)
            if isinstance(one.requirement, SkillRequirement | LicenceRequirement):
                first.requirement = _with_wording(first.requirement, one.requirement)
            first.lines = first.lines + one.lines
    kept = {key: one for key, one in kept.items() if not _restates(one, list(kept.values()))}
    covered = set().union(*kept)
    for one in described:
        meanings = _meanings(one.requirement, lexicon)
        if not meanings & covered:
            kept[meanings] = one
            covered |= meanings
    return list(kept.values())


def _restates(one: Drafted, others: list[Drafted]) -> bool:
    """ "Four years of HR" says what the role's years do, and "ARRT" what "ARRT certified" does."""
    skill = one.requirement
    if not isinstance(skill, SkillRequirement):
        return False
    for other in others:
        is_role = isinstance(other.requirement, RoleRequirement) and skill.years and skill.required
        is_licence = isinstance(other.requirement, LicenceRequirement) and skill.name.isupper()
        if (is_role or is_licence) and _beginnings(skill.name) <= _beginnings(
            other.requirement.name
        ):
            other.lines = other.lines + one.lines
            return True
    return False


def _beginnings(name: str) -> set[str]:
    return {word.root[:5] for word in content_words("skill", name)}


def _meanings(requirement: Requirement, lexicon: Lexicon) -> frozenset[object]:
    """One for each alternative, the same however it is worded."""
    if isinstance(requirement, EducationRequirement):
        return frozenset(["education"])
    if isinstance(requirement, RoleRequirement):
        return frozenset(("role", name) for name in lexicon.alternatives("role", requirement.name))
    if isinstance(requirement, LanguageRequirement):
        return frozenset(lexicon.alternatives("language", requirement.name))
    if isinstance(requirement, TechnologyRequirement):
        names = lexicon.alternatives("technology", requirement.name)
        return frozenset(name.casefold() for name in names)
    kind: Kind = "licence" if isinstance(requirement, LicenceRequirement) else "skill"
    return frozenset(
        term.name.casefold()
        if (term := lexicon.lookup(kind, name))
        else (kind, frozenset(word.root for word in content_words(kind, name)) - {"licence"})
        for name in requirement.name.split(" or ")
    )


def _with_wording(kept: Requirement, other: Requirement) -> Requirement:
    """Two wordings of one listed skill both stay, as the advert's author sees two things."""
    new = _beginnings(other.name) - _beginnings(kept.name)
    is_new = new and (
        isinstance(kept, SkillRequirement) or any(map(str.isdigit, new))
    )  # CACES 1, 3
    if not is_new or type(kept) is not type(other) or kept.required != other.required:
        return kept
    return structs.replace(kept, name=any_of([*kept.name.split(" or "), *other.name.split(" or ")]))


def _stronger(first: Requirement, second: Requirement) -> Requirement:
    if first.required != second.required:
        return first if first.required else second
    if isinstance(first, EducationRequirement) and isinstance(second, EducationRequirement):
        return min(first, second, key=lambda one: (one.level, not one.name))
    if isinstance(first, TechnologyRequirement) and isinstance(second, TechnologyRequirement):
        level = second.level if first.level is Proficiency.GOOD else first.level
        years = max(first.years or 0, second.years or 0) or None
        return structs.replace(first, level=level, years=years)
    return second if getattr(second, "years", None) and not getattr(first, "years", 1) else first
