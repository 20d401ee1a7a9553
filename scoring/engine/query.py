"""Everything that a score depends on, besides the CV."""

from datetime import date

from msgspec import Struct, field

from offers.spec import (
    EducationRequirement,
    LanguageRequirement,
    LicenceRequirement,
    OfferSpec,
    Requirement,
    RoleRequirement,
    SkillRequirement,
    TechnologyRequirement,
)
from offers.weights import Section, Weights
from scoring.engine.evidence.constants import Constants, fitted
from vocabulary.lexicon.lexicon import Lexicon

_SECTIONS: dict[type, Section] = {
    RoleRequirement: "experience",
    EducationRequirement: "education",
    LanguageRequirement: "languages",
    TechnologyRequirement: "technologies",
    SkillRequirement: "technologies",
    LicenceRequirement: "technologies",
}


class Query(Struct, frozen=True):
    offer: OfferSpec
    weights: Weights
    lexicon: Lexicon
    on: date
    method: str = "evidence"
    constants: Constants = field(default_factory=fitted)


def section_of(requirement: Requirement) -> Section:
    return _SECTIONS[type(requirement)]
