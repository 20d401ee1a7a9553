"""An advert's lines beside an offer's requirements: which line became what, and which nothing."""

from functools import lru_cache
from typing import NamedTuple

from localisation.sentences import gettext as _
from offers.drafting.advert import Draft, draft, draft_passage
from offers.drafting.advert_line import Line
from offers.spec import (
    KIND_OF,
    MAX_NAME_LENGTH,
    EducationRequirement,
    OfferSpec,
    Requirement,
    RoleRequirement,
    SkillRequirement,
)
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.word_forms import content_words
from vocabulary.text.language import advert_language
from vocabulary.text.levels import degree_labels


class Use(NamedTuple):
    label: str
    required: bool


class MarkedLine(NamedTuple):
    line: Line
    uses: list[Use]

    @property
    def is_unused(self) -> bool:
        return self.line.kind == "requirement" and not self.uses


def marked_lines(offer: OfferSpec, lexicon: Lexicon) -> list[MarkedLine]:
    """The marks follow the offer as it is now, whoever wrote its requirements."""
    drafted, implied = _reading_of(offer.description, lexicon)
    keys = [(one, _keys(one, lexicon), _roots_of_choices(one)) for one in offer.requirements]
    marked = []
    for line in drafted.lines:
        roots = set() if line.is_heading else _roots(line.text)
        uses = [
            _use(one)
            for one, own, choices in keys
            if own & implied[line] or (_may_name(line, one) and any(c <= roots for c in choices))
        ]
        marked.append(MarkedLine(line, uses))
    return marked


def requirements_of_passage(passage: str, advert: str, lexicon: Lexicon) -> list[Requirement]:
    """Never none: words in which the drafter finds nothing are a skill as they stand."""
    words = " ".join(passage.split()).strip(" .;,:")[:MAX_NAME_LENGTH]
    if lexicon.lookup("role", words) and not lexicon.competence(words):
        return [RoleRequirement(words)]
    return draft_passage(passage, lexicon, advert_language(advert)) or [SkillRequirement(words)]


@lru_cache(maxsize=16)
def _reading_of(advert: str, lexicon: Lexicon) -> tuple[Draft, dict[Line, set[object]]]:
    """Kept, since the form asks again at every change of a row."""
    drafted, language = draft(advert, lexicon), advert_language(advert)
    implied = {}
    for line in drafted.lines:
        asked = draft_passage(line.text, lexicon, language) if not line.is_heading else []
        found = (*drafted.gave.get(line, ()), *asked)
        implied[line] = {key for one in found for key in _keys(one, lexicon)}
    return drafted, implied


def _keys(requirement: Requirement, lexicon: Lexicon) -> set[object]:
    if isinstance(requirement, EducationRequirement):
        return {EducationRequirement}
    names = lexicon.alternatives(KIND_OF[type(requirement)], requirement.name)
    return {name.casefold() for name in names}


def _may_name(line: Line, requirement: Requirement) -> bool:
    """The role's name recurs all over an advert, and an area of study may name a skill."""
    if isinstance(requirement, RoleRequirement):
        return line.kind == "title"
    return not isinstance(requirement, EducationRequirement) and line.kind != "title"


def _roots(text: str) -> set[str]:
    return {word.root for word in content_words("skill", text)}


def _roots_of_choices(requirement: Requirement) -> list[set[str]]:
    return [roots for name in requirement.name.split(" or ") if (roots := _roots(name))]


def _use(requirement: Requirement) -> Use:
    name = requirement.name
    if isinstance(requirement, EducationRequirement):
        name = ", ".join(filter(None, [degree_labels()[requirement.level], name]))
    wordings = {
        "role": _("Role: %(name)s"),
        "area": _("Degree: %(name)s"),
        "language": _("Language: %(name)s"),
        "technology": _("Technology: %(name)s"),
        "skill": _("Skill: %(name)s"),
        "licence": _("Licence: %(name)s"),
    }
    return Use(wordings[KIND_OF[type(requirement)]] % {"name": name}, requirement.required)
