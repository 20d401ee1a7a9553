"""Drafts an offer from the text of an advert, for a recruiter to confirm."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from offers.drafting import cues
from offers.drafting.advert_line import Line
from offers.drafting.classifiers import Classifiers, shipped
from offers.drafting.duties import draft_from_duties
from offers.drafting.education import draft_education
from offers.drafting.headings import Part
from offers.drafting.languages import draft_languages
from offers.drafting.lines import classify
from offers.drafting.merging import Drafted, merged
from offers.drafting.reading import Reading
from offers.drafting.roles import draft_roles
from offers.drafting.skills import draft_skills, judged
from offers.drafting.technologies import draft_technologies
from offers.drafting.titles import is_notice, without_label
from offers.spec import MAX_REQUIREMENTS, OfferSpec, Requirement
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.language import advert_language

LONGEST_ADVERT = 50_000  # as much as an offer's description holds


@dataclass(frozen=True)
class Draft:
    offer: OfferSpec
    lines: list[Line]  # their places are in the offer's description
    gave: dict[Line, list[Requirement]]

    @property
    def unused(self) -> list[Line]:
        """The lines that ask for something, of which nothing was drafted."""
        return [
            line
            for line in self.lines
            if (line.demands or (line.kind == "condition" and line.is_listed))
            and line not in self.gave
        ]


def draft_offer(text: str, lexicon: Lexicon) -> OfferSpec:
    return draft(text, lexicon).offer


def draft(text: str, lexicon: Lexicon, classifiers: Classifiers | None = None) -> Draft:
    classifiers = classifiers or shipped()
    text = unicodedata.normalize("NFC", text.replace("\0", "")).strip()[:LONGEST_ADVERT]
    lines = classify(text, lexicon, classifiers)
    language = advert_language(text)
    titles = [line for line in lines if line.kind == "title"]
    title = without_label(titles[0].text) if titles else ""
    readings = [Reading(line, lexicon, language) for line in lines if _is_worth_reading(line)]
    asides = (Reading(one, lexicon, language) for one in lines if one.part is not Part.BENEFITS)
    roles = [
        Drafted(role, [*titles[: at == 0], *sources])
        for at, (role, sources) in enumerate(draft_roles(title, readings, asides, lexicon))
    ]
    asked = [
        Drafted(one, [reading.line]) for reading in readings for one in _asked(reading, classifiers)
    ]
    described = draft_from_duties(readings, [one.requirement for one in asked], classifiers.phrase)
    kept = merged([*roles, *asked], described, lexicon)[:MAX_REQUIREMENTS]
    gave: dict[Line, list[Requirement]] = {}
    for one in kept:
        for line in dict.fromkeys(one.lines):
            gave.setdefault(line, []).append(one.requirement)
    is_titled = title and not (roles and (title.endswith("?") or is_notice(title, lexicon)))
    offer = OfferSpec(title if is_titled else roles[0].requirement.name if roles else "", text)
    return Draft(offer.asking_for([one.requirement for one in kept]), lines, gave)


def _is_worth_reading(line: Line) -> bool:
    if line.kind != "ignored" or line.may_ask:
        return True
    return line.part is not Part.BENEFITS and bool(line.asks or cues.LICENSED.search(line.folded))


def draft_passage(text: str, lexicon: Lexicon, language: str) -> list[Requirement]:
    """What a few words of an advert ask for, now that a recruiter says that they do."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    line = Line(0, len(text), text, "requirement", Part.REQUIRED).as_requirement()
    reading = Reading(line, lexicon, language)
    asked = [Drafted(one, []) for one in _asked(reading, shipped())]
    return [one.requirement for one in merged(asked, [], lexicon)]


def _asked(reading: Reading, classifiers: Classifiers) -> Iterator[Requirement]:
    """A language or a degree is asked for even where the sentence is about the work."""
    verdicts = judged(reading, classifiers.phrase)
    licences = [phrase for phrase, verdict in verdicts.items() if verdict == "licence"]
    line = reading.line
    if line.kind != "title" and (education := draft_education(reading, licences)):
        yield education
    is_aside = line.kind == "ignored" and not (line.asks or line.may_ask)
    languages = [] if is_aside else list(draft_languages(reading))
    names_any = line.demands or "skill" in verdicts.values()
    technologies = list(draft_technologies(reading, licences)) if names_any else []
    yield from (requirement for requirement, _ in languages)
    if line.kind != "duty":  # those of the duties are only welcome
        yield from (requirement for requirement, _ in technologies)
    taken = [(one.start, one.end) for _, names in (*languages, *technologies) for one in names]
    yield from draft_skills(reading, verdicts, taken)
