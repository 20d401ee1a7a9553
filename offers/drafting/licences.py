"""What tells a licence from a skill, beyond the classifier's verdict."""

import re
from collections.abc import Iterator

from offers.drafting import cues
from offers.drafting.headings import Topic
from offers.drafting.phrases import Frame, Phrase
from offers.drafting.reading import Reading
from offers.drafting.words import LICENCE_WORD
from vocabulary.lexicon.terms import Mention
from vocabulary.text.folding import fold
from vocabulary.text.spans import overlap

VEHICLE_CLASS = re.compile(r"([A-D]1?E?) - (?:Véhicule|Poids|Moto|Transport)")  # France Travail's
_CODE = re.compile(r"\S*[A-Z\d]\S*[A-Z\d]\S*")
_LONGEST_NAME = 7  # words; beyond that, the list's name is plainer
_ISSUED_BY = re.compile(
    r"\b(?:(?:issued|granted|awarded) by|(?:emitid|expedid)[oa]s? (?:pel[oa]|por)|delivree?s? par) "
    r"(?:the |l[ae] |l')?\Z"
)
_HOLDS = re.compile(r"\b(?:hold|titulaire|detent|portador)")


def is_plainly_a_licence(phrase: Phrase, reading: Reading) -> bool:
    """By the list, or by its first or last word: "Certificação AWS", "Lead auditor certificate"."""
    is_object = phrase.frame is Frame.DONE and not _holds_listed(phrase, reading)
    if (phrase.frame is Frame.KNOWN or is_object) and not phrase.is_valid:
        return False  # "knowledge of building permits", "able to file death certificates"
    technology = reading.lexicon.lookup("technology", phrase.text)
    return (
        _holds_listed(phrase, reading)
        or bool(technology and technology.family.endswith("certificate"))
        or any(map(LICENCE_WORD.fullmatch, (phrase.words[0], phrase.words[-1])))
        or phrase.words[1:][-1:] == ["ticket"]  # as British trades call one
    )


def may_be_a_licence(phrase: Phrase, reading: Reading) -> bool:
    """The classifier leans on neighbours, and would take both of "Agile delivery and the PMP"."""
    if phrase.is_valid or reading.line.topic is Topic.LICENCES or _holds_listed(phrase, reading):
        return True
    is_of_licences = cues.LICENSED.search(reading.folded) or _HOLDS.search(reading.folded)
    if is_of_licences and phrase.frame not in (Frame.KNOWN, Frame.DETAIL, Frame.ASIDE):
        return True
    if reading.lexicon.lookup("licence", phrase.text):
        return phrase.frame is not Frame.KNOWN or not reading.lexicon.lookup("skill", phrase.text)
    words = phrase.text.split()
    is_code = _CODE.fullmatch(words[0]) and not words[-1].islower()
    is_code = is_code and not reading.lexicon.find("technology", phrase.text)
    return bool(is_code) or any(map(LICENCE_WORD.fullmatch, phrase.words))


def names_no_licence(phrase: Phrase, reading: Reading) -> bool:
    """As "a relevant certification" does not."""
    is_bare = all(LICENCE_WORD.fullmatch(word) or word == "professional" for word in phrase.words)
    return is_bare and not reading.lexicon.lookup("licence", phrase.text)


def qualifies_a_licence(phrase: Phrase, reading: Reading) -> bool:
    """As its state or its issuer does: "admitted to practice in New York"."""
    at = reading.phrases.index(phrase)
    earlier = [one for one in reading.phrases[:at] if one.frame is not Frame.DETAIL]
    if phrase.frame is not Frame.DETAIL or not earlier:
        return False
    between = reading.folded[earlier[-1].end : phrase.start]
    return is_plainly_a_licence(earlier[-1], reading) and "experi" not in between


def is_an_issuer(phrase: Phrase, reading: Reading) -> bool:
    return bool(_ISSUED_BY.search(reading.folded, 0, phrase.start))


def licences_by_form(reading: Reading, judged: list[Phrase]) -> Iterator[tuple[str, int]]:
    """Those that none of the `judged` phrases names, and where each stands."""
    line = reading.line
    naming = [one for one in judged if not names_no_licence(one, reading)]
    for mention in reading.mentions("licence") if line.demands or line.is_listed else ():
        span = mention.start, mention.end
        # A state diploma is both a level of study and the right to practise.
        is_diploma = any(start <= span[0] < end < span[1] + 3 for start, end in reading.studies)
        is_left = not any(overlap(span, (one.start, one.end)) for one in naming)
        if is_diploma or (is_left and _is_asked_for(mention, reading)):
            name = reading.wording(mention)
            yield name if len(name.split()) <= _LONGEST_NAME else mention.name, mention.start
    if category := VEHICLE_CLASS.match(reading.text):
        yield f"Permis {category[1]}", category.end()


def _is_asked_for(mention: Mention, reading: Reading) -> bool:
    """Not a check that the employer makes, nor the job in "two years as a Registered Nurse"."""
    name = reading.wording(mention)
    if cues.CONDITION.search(fold(f"{name}, {mention.name}")):
        return False
    rest = reading.folded[: mention.start] + reading.folded[mention.end :]
    is_job = reading.lexicon.lookup("role", name) and not cues.LICENSED.search(rest)
    return reading.line.is_listed and not is_job


def _holds_listed(phrase: Phrase, reading: Reading) -> bool:
    return any(phrase.start <= one.start < phrase.end for one in reading.mentions("licence"))
