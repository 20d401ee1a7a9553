"""The degree that a sentence asks for."""

import re

from offers.drafting import traits
from offers.drafting.coordination import any_of
from offers.drafting.emphasis import clause_around
from offers.drafting.licences import licence_phrases
from offers.drafting.phrases import Frame
from offers.drafting.reading import Reading
from offers.spec import EducationRequirement
from vocabulary.text.completion import says_unfinished
from vocabulary.text.levels import DegreeLevel
from vocabulary.text.spans import Span

_STUDYING = re.compile(r"\bstudent\b|studying|enrolled|estudante|etudiant")
_NO_AREA = re.compile(
    r"(?i)accredit|recogni|universi|college|school|institut|program|ecole|faculdade|curso|"
    r"andamento|cursando|equival|experi|completed|higher|tecnico$|ed$|generalist"
)


def draft_education(reading: Reading) -> EducationRequirement | None:
    """The lowest level that is demanded, since a higher one meets it too."""
    levelled = [
        (reading.line.is_optional(span[0]), level, span)
        for span, level in reading.studies.items()
        if level
    ]
    if not levelled:
        return None
    is_optional, level, span = min(levelled)
    area = _area(reading, span, level)
    if not area and not reading.line.asks:
        return None
    start, end = clause_around(reading.folded, span[0])
    clause = reading.folded[start:end]
    # In "finished school (ideally studying for a degree)" it is another degree that is unfinished.
    said = (
        clause
        if is_optional
        else "".join(
            letter for at, letter in enumerate(clause, start) if not reading.line.is_optional(at)
        )
    )
    is_unfinished = says_unfinished(said) or _STUDYING.search(said)
    return EducationRequirement(area, level, not is_unfinished, not is_optional)


def _area(reading: Reading, degree: Span, level: DegreeLevel) -> str:
    start, end = clause_around(reading.folded, degree[0])
    is_optional = reading.line.is_optional(degree[0])
    names = []
    licences = licence_phrases(reading)
    for phrase in (one for one in reading.phrases if one not in licences):
        is_beside = phrase.frame is Frame.AREA and start <= phrase.start < end
        if not is_beside or reading.line.is_optional(phrase.start) != is_optional:
            continue
        known = [one for one in reading.mentions("area") if phrase.start <= one.start < phrase.end]
        if term := reading.lexicon.lookup("area", phrase.text):
            names.append(term.name)
            continue
        is_name = not _NO_AREA.search(phrase.text) and not traits.is_filler(phrase.words)
        is_short = len(phrase.words) < 5 and not (phrase.text.isupper() and len(phrase.text) < 4)
        names += [phrase.text] if is_name and is_short else []
        names += [one.name for one in known]
    is_general = level is DegreeLevel.SECONDARY and re.search(r"high school|ged", reading.folded)
    return any_of(names) if names and not is_general else ""
