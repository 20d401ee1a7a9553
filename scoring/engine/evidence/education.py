"""The credit for a degree: its level and its area each earn a part."""

import numpy as np

from candidates.features.layout import ANY_DEGREE, LEVEL_STEP, UNFINISHED, Source
from offers.spec import EducationRequirement
from scoring.engine.evidence.accepted_terms import Wanted, sharing_words
from scoring.engine.evidence.credit import CLOSE, EXCEEDING, MET, Finding
from scoring.engine.index.arrays import highest
from scoring.engine.index.selection import Hits, Selection
from scoring.engine.results import Status
from vocabulary.text.levels import DegreeLevel

# Years of study after school, roughly, by DegreeLevel.
_STUDY = np.array([0, 0.5, 2, 3, 3.7, 4.5, 7], np.float32)
_UNKNOWN_LEVEL = 0.55
_UNFINISHED = 0.7
_OTHER_AREA = 0.35
_SAME_WORDS = 0.9


def assess(selection: Selection, requirement: EducationRequirement, wanted: Wanted) -> Finding:
    degrees = selection.marked(ANY_DEGREE)
    area = _area_shares(selection, wanted, degrees) if wanted.names else degrees.share
    level = selection.of("level", degrees) // LEVEL_STEP
    unfinished = ((selection.of("flags", degrees) & UNFINISHED) > 0) & requirement.finished

    reached = np.minimum(_STUDY.take(level) / _STUDY[requirement.level], 1) ** 2
    reached[level == 0] = _UNKNOWN_LEVEL
    above = np.maximum(level.astype(np.float32) - requirement.level, 0)
    beyond = np.where(level == DegreeLevel.DOCTORATE, 1, above / (above + 1))
    worth = (MET * reached + EXCEEDING * beyond) * np.where(unfinished, _UNFINISHED, 1)
    worth = (worth * (_OTHER_AREA + (1 - _OTHER_AREA) * area)).astype(np.float32)

    status = np.full(len(degrees), Status.PARTLY_MET, np.int8)
    status[(level >= requirement.level) & ~unfinished & (area >= CLOSE)] = Status.MET
    credit = highest(selection.size, degrees.row, worth)
    status[(level == 0) & (area > 0)] = Status.UNCLEAR
    status *= worth >= credit.take(degrees.row)
    hits = Hits(degrees.place, degrees.row, area)
    return Finding(credit, highest(selection.size, degrees.row, status), hits, worth)


def _area_shares(selection: Selection, wanted: Wanted, degrees: Hits) -> np.ndarray:
    loosely = [sharing_words(selection, words, _SAME_WORDS) for words in wanted.words]
    areas = Hits.join([wanted.terms.find(selection), *loosely])
    areas = areas.where(selection.of("source", areas) == Source.DEGREE)
    return highest(len(degrees), degrees.place.searchsorted(areas.place), areas.share)
