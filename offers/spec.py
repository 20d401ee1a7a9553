"""The structured offer: what a job asks for, in the recruiter's own words."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct, structs

from localisation.sentences import gettext as _
from vocabulary.lexicon.terms import Kind
from vocabulary.text.levels import DegreeLevel, Proficiency

MAX_REQUIREMENTS = 200
MAX_NAME_LENGTH = 200
MAX_YEARS = 60

TechnologyGroup = Literal["programming_languages", "databases", "operating_systems", "tools"]


class Asked(Struct, frozen=True, kw_only=True):
    """What a recruiter can say of a requirement of any kind."""

    core: bool | None = None  # None leaves it to the offer's title and must-haves
    knockout: bool = False  # whoever lacks this must-have is set apart


class RoleRequirement(Asked, frozen=True):
    name: str
    years: float | None = None
    required: bool = True


class EducationRequirement(Asked, frozen=True):
    name: str  # the area of study; empty accepts any
    level: DegreeLevel = DegreeLevel.BACHELOR
    finished: bool = True
    required: bool = True


class LanguageRequirement(Asked, frozen=True):
    name: str
    level: Proficiency = Proficiency.GOOD
    required: bool = True


class TechnologyRequirement(Asked, frozen=True):
    name: str
    group: TechnologyGroup = "tools"
    level: Proficiency = Proficiency.GOOD
    years: float | None = None
    required: bool = True


class SkillRequirement(Asked, frozen=True):
    name: str  # in free words: "month-end close"
    years: float | None = None
    required: bool = True


class LicenceRequirement(Asked, frozen=True):
    name: str  # a licence, a certificate, a permit or a professional registration
    required: bool = True


Requirement = (
    RoleRequirement
    | EducationRequirement
    | LanguageRequirement
    | TechnologyRequirement
    | SkillRequirement
    | LicenceRequirement
)


class OfferSpec(Struct, frozen=True, cache_hash=True):
    """A requirement's name may hold alternatives ("AWS or Azure"), which the lexicon splits."""

    title: str = ""
    description: str = ""
    roles: tuple[RoleRequirement, ...] = ()
    education: tuple[EducationRequirement, ...] = ()
    languages: tuple[LanguageRequirement, ...] = ()
    technologies: tuple[TechnologyRequirement, ...] = ()
    skills: tuple[SkillRequirement, ...] = ()
    licences: tuple[LicenceRequirement, ...] = ()
    judge_level: bool = True  # whether the level of recent titles counts

    @property
    def requirements(self) -> tuple[Requirement, ...]:
        """Every requirement, in the order of a ranking's columns."""
        return tuple(one for field in REQUIREMENT_FIELDS.values() for one in getattr(self, field))

    def asking_for(self, requirements: Sequence[Requirement]) -> "OfferSpec":
        """The offer with these requirements in place of its own."""
        sections: dict[str, Any] = {
            field: tuple(one for one in requirements if isinstance(one, kind))
            for kind, field in REQUIREMENT_FIELDS.items()
        }
        return structs.replace(self, **sections)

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
    SkillRequirement: "skills",
    LicenceRequirement: "licences",
}
KIND_OF: dict[type[Requirement], Kind] = {
    RoleRequirement: "role",
    EducationRequirement: "area",
    LanguageRequirement: "language",
    TechnologyRequirement: "technology",
    SkillRequirement: "skill",
    LicenceRequirement: "licence",
}


def as_technology(
    requirement: TechnologyRequirement | SkillRequirement | LicenceRequirement,
) -> TechnologyRequirement:
    """A skill or a licence as a tool of any level, for rules that know only technologies."""
    if isinstance(requirement, TechnologyRequirement):
        return requirement
    years = getattr(requirement, "years", None)
    return TechnologyRequirement(
        requirement.name, "tools", Proficiency.BASIC, years, requirement.required
    )


def fault_of(spec: OfferSpec, *, by_text: bool) -> str | None:
    """Why nobody could be ranked against this offer, if so."""
    if len(spec.requirements) > MAX_REQUIREMENTS:
        return _("An offer can have at most %(most)s requirements.") % {"most": MAX_REQUIREMENTS}
    if by_text:
        return None if spec.description else _("A text method needs the offer's description.")
    if spec.requirements:
        return None
    return _("Ask for at least one role, skill, degree or language.")
