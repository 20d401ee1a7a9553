"""What an advert's title and duties show to be needed, though no sentence demands it."""

from collections.abc import Iterator

from msgspec import structs

from offers.drafting import traits
from offers.drafting.coordination import any_of
from offers.drafting.headings import Part
from offers.drafting.merging import Drafted
from offers.drafting.phrases import Frame
from offers.drafting.reading import Reading
from offers.drafting.technologies import draft_technologies
from offers.spec import LicenceRequirement, Requirement, SkillRequirement, TechnologyRequirement
from vocabulary.text.folding import fold

_MOST_FROM_DUTIES = 6
_LONGEST_TASK = 9  # words


def draft_from_duties(readings: list[Reading], asked: list[Requirement]) -> list[Drafted]:
    """Beside a list of requirements, what only the duties name is welcome but not demanded."""
    skills = [
        one
        for one in asked
        if isinstance(one, SkillRequirement | TechnologyRequirement | LicenceRequirement)
    ]
    is_demanded = (
        not any(one.line.demands and one.line.is_listed for one in readings) and not skills
    )
    duties = [one for one in readings if one.line.kind == "duty" or one.line.kind == "ignored"]
    found = [
        Drafted(requirement, [reading.line])
        for reading in readings
        if reading.line.kind == "title"
        for requirement in _in_title(reading)
    ]
    found += [
        Drafted(structs.replace(one, required=one.required and is_demanded), [reading.line])
        for reading in duties
        for one, names in draft_technologies(reading)
        if is_demanded
        or " " not in one.name
        or not reading.text[names[0].start + 1 : names[0].end].islower()
    ]
    if is_demanded:
        tasks = [
            Drafted(
                SkillRequirement(
                    any_of([name]),
                ),
                [reading.line],
            )
            for reading in duties
            if reading.line.kind == "duty"
            for name in _tasks(reading)
        ]
        found += tasks[:_MOST_FROM_DUTIES]
    return found


def _in_title(title: Reading) -> Iterator[Requirement]:
    """A title's "Java" or "CACES 3" is asked for, though the body may take it for granted."""
    for one, _ in draft_technologies(title):
        if one.group != "tools" or title.lexicon.related("technology", one.name):
            yield one
    for mention in title.mentions("licence"):
        name = title.wording(mention)
        if not title.lexicon.lookup("role", name):
            yield LicenceRequirement(any_of([name]))


def _tasks(duty: Reading) -> list[str]:
    """The listed skills in a duty, or the duty itself where it is a short noun phrase."""
    names = [duty.wording(one) for one in duty.skills]
    is_task = duty.line.part is Part.DUTIES and len(duty.text.split()) <= _LONGEST_TASK
    if not is_task:
        return names
    return [
        one.text
        for one in duty.phrases
        if one.frame is Frame.BARE
        and 1 < len(one.words) < 5
        and not traits.is_trait(fold(one.text))
    ] or names
