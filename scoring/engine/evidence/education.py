"""The credit for a degree: its level and its area each earn a part."""

import numpy as np

from candidates.features.layout import ANY_DEGREE, LEVEL_STEP, UNFINISHED, Source
from offers.spec import EducationRequirement
from scoring.engine.evidence.accepted_terms import Wanted
from scoring.engine.evidence.credit import EXCEEDING, MET, WHOLE, Column, Finding, statuses
from scoring.engine.evidence.sources import Sources
from scoring.engine.index.arrays import highest
from scoring.engine.index.selection import Hits
from vocabulary.text.levels import DegreeLevel

# Years of study after school, roughly, by DegreeLevel.
_STUDY = np.array([0, 0.5, 2, 3, 3.7, 4.5, 7], np.float32)
_UNKNOWN_LEVEL = 0.55
_UNFINISHED = 0.7
_RELATED_AREA = 0.5  # a degree in an area that is further off does not partly meet the requirement


def assess(sources: Sources, requirement: EducationRequirement, wanted: Wanted) -> Finding:
    selection, other_area = sources.selection, sources.constants.other_area
    degrees = selection.marked(ANY_DEGREE)
    area = _area_shares(sources, wanted, degrees) if wanted.names else degrees.share
    level = selection.of("level", degrees) // LEVEL_STEP
    unfinished = ((selection.of("flags", degrees) & UNFINISHED) > 0) & requirement.finished

    reached = np.minimum(_STUDY.take(level) / _STUDY[requirement.level], 1) ** 2
    reached[level == 0] = _UNKNOWN_LEVEL
    above = np.maximum(level.astype(np.float32) - requirement.level, 0)
    beyond = np.where(level == DegreeLevel.DOCTORATE, 1, above / (above + 1))
    # Whoever has begun a higher degree has finished school.
    unfinished &= (requirement.level > DegreeLevel.SECONDARY) | (level <= DegreeLevel.SECONDARY)
    worth = (MET * reached + EXCEEDING * beyond) * np.where(unfinished, _UNFINISHED, 1)
    worth = (worth * (other_area + (1 - other_area) * area)).astype(np.float32)

    is_near = (area >= _RELATED_AREA) & ((level != DegreeLevel.SECONDARY) | (reached >= 1))
    met = (level >= requirement.level) & ~unfinished & (area >= WHOLE)
    status = statuses(is_near, level == 0, met)
    best = highest(selection.size, degrees.row, status)
    credit = highest(selection.size, degrees.row, worth)
    return Finding(credit, best, degrees.worth(area), worth + status)


def _area_shares(sources: Sources, wanted: Wanted, degrees: Hits) -> Column:
    selection = sources.selection
    areas = wanted.terms.find(selection)
    areas = areas.where(selection.of("source", areas) == Source.DEGREE)
    return highest(len(degrees), degrees.place.searchsorted(areas.place), areas.share)
