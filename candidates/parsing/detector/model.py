"""The trained detector. Its weights are data, so parsing never imports scikit-learn."""

from functools import cache
from math import fsum
from pathlib import Path

import msgspec

from candidates.parsing.detector.features import LANGUAGES, SAMPLE, features_of, length_of
from candidates.parsing.detector.signs import signs_of
from candidates.parsing.document import CV
from vocabulary.text.dates import count_ranges

WEIGHTS_FILE = Path(__file__).with_name("weights.json")

# Setting a real CV aside is the costly error, so a document must be clearly something else.
_OTHER_BELOW = -0.12
_SURELY_OTHER = -0.35
_CV_ABOVE = 0.1
_SURELY_CV = 0.35
_TERSE = 600  # characters; a longer text of no known language is in some other one
_CORE = {"experience", "education", "skills"}
_OUTLINE = {*_CORE, "languages", "interests"}


@cache
def _weights() -> dict[str, float]:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes())


def cv_score(text: str, language: str) -> float:
    """About 1 for a CV and -1 for anything else; near 0 for words that it has never seen."""
    weights = _weights()
    known = weights.keys() & features_of(text, language)
    return fsum(map(weights.__getitem__, known)) / length_of(len(known))


def _has_no_other_form(text: str) -> bool:
    return not signs_of(text.split("\n"))


def _is_plainly_other(cv: CV, outline: set[str], score: float) -> bool:
    """An advert has a CV's headings, and an employer's certificate has its jobs."""
    signs = {sign.strip("<> 123") for sign in signs_of(cv.text.split("\n"))}
    if cv.jobs:
        return signs >= {"attests", "title of another kind"}
    if outline & {"experience", "skills"}:
        return score < _OTHER_BELOW and not signs.isdisjoint(("vacancy", "terms of a job"))
    return not signs.isdisjoint(("title of another kind", "about someone else"))


def judge(cv: CV) -> tuple[bool, bool]:
    """Whether to treat the document as a CV, and whether that is in doubt.

    The score speaks for the words. What the parser found can save a document from it.
    """
    dated_jobs = sum(bool(job.dates and job.title) for job in cv.jobs)
    has_career = dated_jobs >= 1 and bool(cv.education)
    has_contact = bool(cv.person.emails or cv.person.phones)
    outline = _OUTLINE.intersection(section.kind for section in cv.sections)
    if (has_career and dated_jobs >= 2 and outline >= _CORE) or (
        outline == _OUTLINE and has_contact  # whatever letter is attached to it
    ):
        return True, False
    score = cv_score(cv.text, cv.language)
    if (
        (score >= _CV_ABOVE and (has_contact or dated_jobs))
        or (score >= _SURELY_CV and outline)
        or (has_career and score >= _OTHER_BELOW)
    ):
        return True, False
    if (score < _SURELY_OTHER or not has_contact) and _is_plainly_other(cv, outline, score):
        return False, False
    ranges = count_ranges(cv.text[:SAMPLE])
    is_scrap = len(cv.text) < _TERSE and _has_no_other_form(cv.text)  # too few words to go by
    in_doubt = (
        score >= (_OTHER_BELOW if ranges or outline or has_contact or not cv.language else 0)
        or has_career
        or (has_contact and score >= _SURELY_OTHER and len(outline & _CORE) == 2)
        or dated_jobs >= 3
        # A CV's prose may read like an advert's duties, and need have no date or contact.
        or outline >= _CORE
        or (len(outline & _CORE) == 2 and _has_no_other_form(cv.text))
        or (len(outline) >= 3 and (ranges > 0 or has_contact))
        or (has_contact and score >= _SURELY_OTHER and (ranges >= 2 or is_scrap))
        or (cv.language not in LANGUAGES and bool(cv.language or len(cv.text) > _TERSE))
    )
    return in_doubt, in_doubt
