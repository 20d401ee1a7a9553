"""What an advert's title and duties show to be needed, though no sentence demands it."""

from collections.abc import Iterator
from itertools import islice

from msgspec import structs

from offers.drafting.classifiers import Classifier
from offers.drafting.coordination import any_of
from offers.drafting.headings import Part
from offers.drafting.merging import Drafted
from offers.drafting.reading import Reading
from offers.drafting.skills import draft_skills, judged
from offers.drafting.technologies import draft_technologies
from offers.spec import LicenceRequirement, Requirement, SkillRequirement, TechnologyRequirement

_MOST_FROM_DUTIES = 6
_PLAINLY_A_DUTY = 0.6  # and not the employer's account of its products


def draft_from_duties(
    readings: list[Reading], asked: list[Requirement], classifier: Classifier
) -> list[Drafted]:
    """Beside a list of requirements, what only the duties name is welcome but not demanded."""
    kinds = SkillRequirement | TechnologyRequirement | LicenceRequirement
    has_list = any(one.line.kind == "requirement" and one.line.is_listed for one in readings)
    is_demanded = not has_list and not any(isinstance(one, kinds) for one in asked)
    duties = [
        one for one in readings if one.line.kind == "duty" and one.line.part is not Part.COMPANY
    ]
    sought = [one for one in readings if one.line.kind == "ignored" and one.line.asks]
    plain = [one for one in duties if one.line.chances["duty"] >= _PLAINLY_A_DUTY]
    found = [
        Drafted(requirement, [reading.line])
        for reading in readings
        if reading.line.kind == "title"
        for requirement in _in_title(reading)
    ]
    found += [
        Drafted(structs.replace(one, required=one.required and is_demanded), [reading.line])
        for reading in (*sought, *plain)
        for one, names in draft_technologies(reading)
        if is_demanded
        or " " not in one.name
        or not reading.text[names[0].start + 1 : names[0].end].islower()
    ]
    if is_demanded:
        tasks = (Drafted(one, [duty.line]) for duty in duties for one in _tasks(duty, classifier))
        found += islice(tasks, _MOST_FROM_DUTIES)
    return found


def _in_title(title: Reading) -> Iterator[Requirement]:
    """A title's "Java" or "CACES 3" is asked for, though the body may take it for granted."""
    for one, _ in draft_technologies(title):
        if one.group != "tools" or title.lexicon.related("technology", one.name):
            yield one
    for mention in title.mentions("licence"):
        name = title.wording(mention)
        is_cut = any(one.start < mention.end < one.end for one in title.mentions("role"))
        if not (is_cut or title.lexicon.lookup("role", name)):  # "Licensed Veterinary" Technician
            yield LicenceRequirement(any_of([name]))


def _tasks(duty: Reading, classifier: Classifier) -> list[Requirement]:
    """The listed skills in a duty, or what it would ask for as a requirement."""
    if duty.skills:
        return [SkillRequirement(any_of([duty.wording(one)])) for one in duty.skills]
    reading = Reading(duty.line.as_requirement(), duty.lexicon, duty.language)
    return list(draft_skills(reading, judged(reading, classifier), []))
