"""The credit for a language: the level stated, or what writing the CV in it shows."""

import numpy as np

from candidates.features.layout import LEVEL_STEP, Source
from offers.spec import LanguageRequirement
from scoring.engine.evidence.accepted_terms import Wanted
from scoring.engine.evidence.credit import EXCEEDING, MET, Finding, statuses
from scoring.engine.index.arrays import highest
from scoring.engine.index.selection import Hits, Selection
from vocabulary.text.levels import Proficiency

WRITING_SHOWS = Proficiency.GOOD
_WITHOUT_LEVEL = 2.5  # a language that is named without a level
_LOST_A_LEVEL = 0.38
_LEAST = 0.1


def find_levels(selection: Selection, wanted: Wanted) -> tuple[Hits, np.ndarray, np.ndarray]:
    """Each place that shows the language, the level that it shows, and whether that is stated."""
    hits = wanted.terms.find(selection)
    source = selection.of("source", hits)
    hits = hits.where(
        ((source == Source.LANGUAGE) | (source == Source.WRITTEN_IN)) & (hits.share >= 1)
    )
    level = selection.of("level", hits) / np.float32(LEVEL_STEP)
    is_stated = level > 0
    level[~is_stated] = _WITHOUT_LEVEL
    level[selection.of("source", hits) == Source.WRITTEN_IN] = WRITING_SHOWS
    return hits, level, is_stated


def assess(selection: Selection, requirement: LanguageRequirement, wanted: Wanted) -> Finding:
    hits, level, is_stated = find_levels(selection, wanted)
    gap = level - np.float32(requirement.level)
    room = Proficiency.TOP - requirement.level
    beyond = np.sqrt(np.maximum(gap, 0) / np.float32(room)) if room else gap >= 0
    reached = np.maximum(1 + _LOST_A_LEVEL * np.minimum(gap, 0), _LEAST)
    worth = (MET * reached + EXCEEDING * beyond).astype(np.float32)
    credit = highest(selection.size, hits.row, worth)
    stated = highest(selection.size, hits.row, level * is_stated)
    # What the CV states decides the status; what it only suggests can still raise the credit.
    met = np.where(stated > 0, stated >= requirement.level, credit >= np.float32(MET))
    return Finding(credit, statuses(credit > 0, stated == 0, met), hits, worth + is_stated)
