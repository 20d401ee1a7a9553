"""The structured offer: what a job asks for, in the recruiter's own words."""

from typing import Literal

from msgspec import Struct, structs

from vocabulary.text.levels import DegreeLevel, Proficiency

MAX_REQUIREMENTS = 200
MAX_NAME_LENGTH = 200
MAX_YEARS = 60

TechnologyGroup = Literal["programming_languages", "databases", "operating_systems", "tools"]


class RoleRequirement(Struct, frozen=True):
    name: str
    years: float | None = None
    required: bool = True


class EducationRequirement(Struct, frozen=True):
    name: str  # the area of study; empty accepts any
    level: DegreeLevel = DegreeLevel.BACHELOR
    finished: bool = True
    required: bool = True


class LanguageRequirement(Struct, frozen=True):
    name: str
    level: Proficiency = Proficiency.GOOD
    required: bool = True


class TechnologyRequirement(Struct, frozen=True):
    name: str
    group: TechnologyGroup = "tools"
    level: Proficiency = Proficiency.GOOD
    years: float | None = None
    required: bool = True


Requirement = RoleRequirement | EducationRequirement | LanguageRequirement | TechnologyRequirement


class OfferSpec(Struct, frozen=True):
    """A requirement's name may hold alternatives ("AWS or Azure"), which the lexicon splits."""

    title: str = ""
    description: str = ""
    roles: tuple[RoleRequirement, ...] = ()
    education: tuple[EducationRequirement, ...] = ()
    languages: tuple[LanguageRequirement, ...] = ()
    technologies: tuple[TechnologyRequirement, ...] = ()

    @property
    def requirements(self) -> tuple[Requirement, ...]:
        """Every requirement, in the order of a ranking's columns."""
        return (*self.roles, *self.education, *self.languages, *self.technologies)

    def with_requirement(self, added: Requirement) -> "OfferSpec":
        """The offer with one more requirement, unless it already names the same thing."""
        field = REQUIREMENT_FIELDS[type(added)]
        present = getattr(self, field)
        if any(one.name.casefold() == added.name.casefold() for one in present):
            return self
        return structs.replace(self, **{field: (*present, added)})


REQUIREMENT_FIELDS: dict[type[Requirement], str] = {
    RoleRequirement: "roles",
    EducationRequirement: "education",
    LanguageRequirement: "languages",
    TechnologyRequirement: "technologies",
}


def fault_of(spec: OfferSpec, *, by_text: bool) -> str | None:
    """Why nobody could be ranked against this offer, if so."""
    if len(spec.requirements) > MAX_REQUIREMENTS:
        return f"An offer can have at most {MAX_REQUIREMENTS} requirements."
    if by_text:
        return None if spec.description else "A text method needs the offer's description."
    return None if spec.requirements else "Ask for at least one role, skill, degree or language."
