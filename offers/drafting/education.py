"""The degree that a sentence asks for."""

import re

from offers.drafting.coordination import any_of
from offers.drafting.emphasis import clause_around
from offers.drafting.phrases import Frame, Phrase
from offers.drafting.reading import Reading
from offers.spec import EducationRequirement
from vocabulary.text.completion import says_unfinished
from vocabulary.text.levels import DegreeLevel
from vocabulary.text.spans import Span

_STUDYING = re.compile(r"\bstudent\b|studying|enrolled|estudante|etudiant")
# Work may stand in for the degree, so nobody is to be marked down as lacking a must-have.
_OR_EXPERIENCE = re.compile(
    r"\b(?:or|ou)\W+(?:(?:an?|the|uma?|une?|at least|pelo menos|au moins) )?"
    r"(?:(?:equivalent|comparable|relevant|related|commensurate|significant|equal|practical|work|"
    r"professional|industry|proven|demonstrated|hands-on|(?:\w+ )?combination of [\w, ]{0,40}?|"
    r"[\w+-]+ (?:\(\d\) )?(?:years?'?|anos?|ans?)(?: of| de)?)[ ,]+|d'){0,4}experienc|"
    r"in lieu of|substitut\w+ for (?:the |a )?(?:degree|education)|qualified by experience"
)
_NO_AREA = re.compile(
    r"(?i)accredit|recogni|universi|college|school|institut|program|ecole|faculdade|curso|"
    r"andamento|cursando|equival|experi|completed|higher|tecnico$|\wed$|generalist|"
    r"^(?:technical|tecnica|technique|academic|scientific|superior|qualifications?|education)$"
)


def draft_education(reading: Reading, licences: list[Phrase]) -> EducationRequirement | None:
    """The lowest level that is demanded, since a higher one meets it too."""
    levelled = [
        (reading.line.is_optional(span[0]), level, span)
        for span, level in reading.studies.items()
        if level
    ]
    if not levelled:
        return None
    is_optional, level, span = min(levelled)
    area = _area(reading, span, level, licences)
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
    is_required = not (is_optional or _OR_EXPERIENCE.search(reading.folded, span[1]))
    return EducationRequirement(area, level, not is_unfinished, is_required)


def _area(reading: Reading, degree: Span, level: DegreeLevel, licences: list[Phrase]) -> str:
    start, end = clause_around(reading.folded, degree[0])
    is_optional = reading.line.is_optional(degree[0])
    names = []
    for phrase in (one for one in reading.phrases if one not in licences):
        is_beside = phrase.frame is Frame.AREA and start <= phrase.start < end
        if not is_beside or reading.line.is_optional(phrase.start) != is_optional:
            continue
        known = [one for one in reading.mentions("area") if phrase.start <= one.start < phrase.end]
        if term := reading.lexicon.lookup("area", phrase.text):
            names.append(term.name if reading.language == "en" else phrase.text)
            continue
        is_name = not _NO_AREA.search(phrase.text)
        is_short = len(phrase.words) < 5 and not (phrase.text.isupper() and len(phrase.text) < 4)
        names += [phrase.text] if is_name and is_short else []
        names += [one.name for one in known]
    is_general = level is DegreeLevel.SECONDARY and re.search(
        r"high school|\bged\b", reading.folded
    )
    return any_of(names) if names and not is_general else ""
