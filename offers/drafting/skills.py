"""The skills and licences that a sentence asks for, in its own words."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby

from offers.drafting.coordination import any_of, choices_of
from offers.drafting.licences import licences_among, licences_by_form, says_which
from offers.drafting.phrases import Frame, Phrase
from offers.drafting.reading import Reading, overlap, years_of
from offers.drafting.skill_names import skill_names
from offers.spec import LicenceRequirement, SkillRequirement
from vocabulary.text.spans import Span

_OBTAINABLE = re.compile(
    r"(?:ability|able|willing\w*|eligib\w+|position) to (?:\w+ )?(?:obtain|get|acquire|sit|earn)|"
    r"or working towards"
)
_OR_ELSE = re.compile(r"\b(?:or|ou) (?:an? |uma? |une? )?\Z")
_BEFORE_ITS_YEARS = re.compile(r"[ :(–-]*(?:min\w*\.? )?")


def draft_skills(
    reading: Reading, taken: list[Span]
) -> Iterator[SkillRequirement | LicenceRequirement]:
    """`taken`: the stretches that are already drafted as technologies or languages."""
    for name, start in licences_by_form(reading):
        yield LicenceRequirement(any_of([name]), not reading.line.is_optional(start))
    for listed in reading.lists:
        licences = licences_among(listed, reading)
        skills = skill_names([one for one in listed if one not in licences], reading)
        for choice in _choices(listed, reading):
            free = [one for one in choice if not _is_taken(one, taken)]
            if held := [one for one in choice if one in licences and says_which(one)]:
                beside = [one for one in free if skills.get(one.start)]
                yield _licence([one for one in choice if one in held + beside], reading)
            elif reading.line.demands and free == choice:
                # "An ERP system such as SAP" is asked for by its examples, which are taken.
                yield from _skills(
                    [one for one in choice if skills.get(one.start)], skills, reading
                )


def _licence(choice: list[Phrase], reading: Reading) -> LicenceRequirement:
    is_listed = partial(reading.lexicon.lookup, "licence")
    # In brackets after a licence stands its short name, or else who issues it.
    names = [
        one.text
        for one in choice
        if choice[0].is_example or not one.is_example or is_listed(one.text)
    ]
    may_be_obtained = _OBTAINABLE.search(reading.folded) and "must hold" not in reading.folded
    return LicenceRequirement(
        any_of(names), _is_required(choice[0], reading) and not may_be_obtained
    )


def _skills(
    choice: list[Phrase], names: dict[int, list[str]], reading: Reading
) -> Iterator[SkillRequirement]:
    """A long phrase may name two skills; alternatives are always one."""
    named = [name for one in choice for name in names[one.start]]
    for alternatives in [named] if len(choice) > 1 else [[name] for name in named]:
        years, is_required = _years(choice[0], reading), _is_required(choice[0], reading)
        yield SkillRequirement(any_of(alternatives), years, is_required)


def _choices(listed: list[Phrase], reading: Reading) -> Iterator[list[Phrase]]:
    """In "sales (ideally of cars)", what is demanded and what is welcome are no alternatives."""
    for choice in choices_of(listed):
        for _, alike in groupby(choice, lambda one: reading.line.is_optional(one.start)):
            yield list(alike)


def _is_required(phrase: Phrase, reading: Reading) -> bool:
    """Of "a degree in teaching or a CDA credential" the second cannot be demanded of everyone."""
    earlier = [one for one in reading.phrases if one.end <= phrase.start]
    follows_degree = any(end <= phrase.start for _, end in reading.studies)
    follows_degree &= all(one.frame is Frame.AREA for one in earlier)
    replaces_degree = follows_degree and _OR_ELSE.search(reading.folded, 0, phrase.start)
    return not replaces_degree and not reading.line.is_optional(phrase.start)


def _is_taken(phrase: Phrase, taken: list[Span]) -> bool:
    return any(overlap((phrase.start, phrase.end), span) for span in taken)


def _years(phrase: Phrase, reading: Reading) -> float | None:
    """From "3 years of payroll" or "Payroll: 3 years", when it is the first thing named."""
    for length in reading.lengths:
        if length.end <= phrase.start:
            is_first = not any(length.end <= one.start < phrase.start for one in reading.phrases)
            is_next = is_first and not set(reading.text[length.end : phrase.start]) & set(",;")
        else:
            is_next = bool(_BEFORE_ITS_YEARS.fullmatch(reading.folded, phrase.end, length.start))
        if is_next:
            return years_of(length)
    return None
