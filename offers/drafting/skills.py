"""The skills and licences that a sentence asks for, in its own words."""

import re
from collections.abc import Iterator
from itertools import groupby

from offers.drafting.classifiers import Classifier
from offers.drafting.coordination import any_of, choices_of
from offers.drafting.emphasis import clause_around
from offers.drafting.licences import (
    VEHICLE_CLASS,
    is_an_issuer,
    is_plainly_a_licence,
    licences_by_form,
    may_be_a_licence,
    names_no_licence,
    qualifies_a_licence,
)
from offers.drafting.phrase_features import phrase_features
from offers.drafting.phrases import Frame, Phrase
from offers.drafting.reading import Reading, years_of
from offers.drafting.role_names import names_a_person
from offers.drafting.words import Tag
from offers.spec import LicenceRequirement, SkillRequirement
from vocabulary.lexicon.terms import Mention
from vocabulary.lexicon.word_forms import content_words
from vocabulary.text.spans import Span, overlap

Verdicts = dict[Phrase, str]  # "skill" or "licence", for the phrases that name one

# A false requirement marks down every applicant, and a missed one stays in view as "Not used".
_LEAST_CHANCE = 0.64
_LEAST_AS_ALTERNATIVE = 0.25
_LICENCE_WEIGHT = 2  # they are few, so the classifier doubts them, and they matter most
_SHORT_NAME = 3  # words of the trade
_LONGEST_NAME = 5  # a CV is unlikely to repeat more
_OBTAINABLE = re.compile(
    r"(?:ability|able|willing\w*|eligib\w+|position) to (?:\w+ )?(?:obtain|get|acquire|sit|earn)|"
    r"or (?:working towards|on track to|(?:be |is )?eligible)|within \w+ (?:day|month|year)s? of "
    r"(?:hire|start|employ)"
)
_LIGHT_VERB = re.compile(
    r"(?:(?P<empty>r[au]n|running|own(?:ed|ing)|carr(?:ied|ying))|handl(?:ed?|ing)|"
    r"manag(?:ed?|ing)|gerir|gerer) (?:(?:an?|the|uma?|une?|[oa]s?|les?|la) )?"
)
_MODAL = re.compile(r" (?:(?:will|must|should|shall) (?!be )|dever?a? |devra |doit |aura )")
_OR_ELSE = re.compile(r"\b(?:or|ou) (?:an? |uma? |une? )?\Z")
_BEFORE_ITS_YEARS = re.compile(r"[ :(–-]*(?:min\w*\.? )?")


def candidates(reading: Reading) -> Iterator[tuple[Phrase, list[Phrase]]]:
    """Each phrase that may name a skill or a licence, with the list that it stands in."""
    line = reading.line
    may_ask = line.may_ask or (line.kind != "title" and reading.mentions("licence"))
    if may_ask and not VEHICLE_CLASS.match(reading.text):
        for listed in reading.lists:
            for one in listed:
                if not _names_the_job(one, reading) and any(map(str.isalpha, one.text)):
                    yield one, listed


def _names_the_job(phrase: Phrase, reading: Reading) -> bool:
    """As in "two years as a welder", "seeking a Registered Nurse" and "the welder must have"."""
    is_subject = _MODAL.match(reading.folded, phrase.end) and names_a_person(phrase.text)
    is_sought = not reading.line.demands and any(
        one.end == phrase.end for one in reading.mentions("role")
    )
    return (
        phrase.frame is Frame.ROLE or is_sought or bool(is_subject and phrase is reading.phrases[0])
    )


def judged(reading: Reading, classifier: Classifier) -> Verdicts:
    verdicts: Verdicts = {}
    doubted = []
    for phrase, listed in candidates(reading):
        if is_an_issuer(phrase, reading) and "licence" in verdicts.values():
            continue
        chances = classifier.chances(phrase_features(phrase, listed, reading))
        skill, licence = chances["skill"], _LICENCE_WEIGHT * chances["licence"]
        is_licence = is_plainly_a_licence(phrase, reading)
        least = _LEAST_CHANCE / 2 if is_licence and reading.line.is_listed else _LEAST_CHANCE
        if is_licence or (licence > skill and may_be_a_licence(phrase, reading)):
            if skill + licence >= least:
                verdicts[phrase] = "licence"
        elif qualifies_a_licence(phrase, reading) or _is_only_mentioned(phrase, reading):
            continue
        elif skill + chances["licence"] >= least:
            verdicts[phrase] = "skill"
        elif skill >= _LEAST_AS_ALTERNATIVE:
            doubted.append(phrase)
    # To drop an alternative would mark down those who have it, so a strange one stays.
    for choice in (
        (one for listed in reading.lists for one in choices_of(listed)) if doubted else ()
    ):
        if "skill" in map(verdicts.get, choice) and not choice[-1].is_example:
            verdicts |= {one: "skill" for one in choice if one in doubted}
    return verdicts


def _is_only_mentioned(phrase: Phrase, reading: Reading) -> bool:
    """As an employer's name is: no heading, no kind of line and no cue says that it is wanted."""
    return (
        reading.line.kind == "ignored" and not reading.line.is_listed and phrase.frame is Frame.BARE
    )


def draft_skills(
    reading: Reading, verdicts: Verdicts, taken: list[Span]
) -> Iterator[SkillRequirement | LicenceRequirement]:
    """`taken`: the stretches that are already drafted as technologies or languages."""
    for name, start in licences_by_form(reading, list(verdicts)):
        is_required = not (reading.line.is_optional(start) or _can_wait(start, reading))
        yield LicenceRequirement(any_of([name]), is_required)
    # "Formação em primeiros socorros" names no degree, and so no area of study either.
    has_areas = any(reading.studies.values())
    for choice in (one for listed in reading.lists for one in _choices(listed, reading)):
        named = [one for one in choice if one in verdicts]
        free = [one for one in choice if not any(overlap((one.start, one.end), at) for at in taken)]
        if any(verdicts[one] == "licence" for one in named):
            yield from _licence([one for one in named if one in free], reading)
        elif named and free == choice:  # "An ERP such as SAP" is asked for by its examples
            skills = [one for one in choice if one in named or one.is_example]
            if not (has_areas and skills[0].frame is Frame.AREA):
                yield from _skills(skills, reading)


def _licence(choice: list[Phrase], reading: Reading) -> Iterator[LicenceRequirement]:
    names = [one.text for one in choice if not names_no_licence(one, reading)]
    if names:
        is_required = _is_required(choice[0], reading) and not _can_wait(choice[0].start, reading)
        yield LicenceRequirement(any_of(names), is_required)


def _can_wait(position: int, reading: Reading) -> bool:
    """Of "EIT required; PE licence or able to obtain it", only the second can."""
    later = _OBTAINABLE.search(reading.folded, *clause_around(reading.folded, position))
    return bool(later) and "must hold" not in reading.folded


def _skills(choice: list[Phrase], reading: Reading) -> Iterator[SkillRequirement]:
    """A long phrase may name two skills; alternatives are always one."""
    named = [name for one in choice for name in _shortened(one, reading)]
    for alternatives in [named] if named and len(choice) > 1 else [[name] for name in named]:
        years, is_required = _years(choice[0], reading), _is_required(choice[0], reading)
        yield SkillRequirement(any_of(alternatives), years, is_required)


def _shortened(phrase: Phrase, reading: Reading) -> list[str]:
    """The phrase, or the parts of a long one that a CV may well repeat."""
    is_short = len(content_words("skill", phrase.text)) <= _SHORT_NAME
    if reading.lexicon.lookup("skill", phrase.text):
        return [phrase.text]
    verb = _LIGHT_VERB.match(reading.folded, phrase.start, phrase.end)
    if verb and (term := reading.lexicon.lookup("skill", reading.text[verb.end() : phrase.end])):
        # No CV need repeat the verb of "run a budget", and "budget" alone reads badly.
        thing = reading.text[verb.end() : phrase.end]
        return [thing if " " in thing or reading.language != "en" else term.name]
    if is_short:
        return [reading.text[verb.end() : phrase.end] if verb and verb["empty"] else phrase.text]
    if inside := _listed_inside(phrase, reading):
        return [reading.wording(one) for one in inside]
    links = [one.start for one in phrase.tokens if one.tag is Tag.LINK]
    cuts = [phrase.text, *(reading.text[phrase.start : at].strip() for at in reversed(links))]
    sizes = {cut: len(content_words("skill", cut)) for cut in cuts}
    fitting = [cut for cut in cuts if 1 < sizes[cut] < _LONGEST_NAME]
    return fitting[:1] or [cut for cut in cuts[:1] if sizes[cut] == _LONGEST_NAME]


def _listed_inside(phrase: Phrase, reading: Reading) -> list[Mention]:
    """The skills of several words, none within or across another."""
    kept: list[Mention] = []
    for one in sorted(reading.skills, key=lambda one: one.start - one.end):
        is_apart = not any(overlap(one[1:], other[1:]) for other in kept)
        if is_apart and phrase.start <= one.start < one.end <= phrase.end:
            kept += [one] * (" " in reading.wording(one))
    return sorted(kept, key=lambda one: one.start)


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
