"""The credit for a technology.

The strongest place that names it gives a floor. Time with it, dated or stated, climbs from that
floor to MET, and time beyond what is asked earns the rest.
"""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from candidates.features.layout import LEVEL_STEP, Source
from offers.spec import TechnologyRequirement
from scoring.engine.evidence.accepted_terms import Wanted
from scoring.engine.evidence.career import Career
from scoring.engine.evidence.credit import (
    EXCEEDING,
    MET,
    WHOLE,
    Column,
    Finding,
    by_source,
    statuses,
    surplus,
)
from scoring.engine.evidence.time import Calendar, Time
from scoring.engine.index.arrays import highest
from scoring.engine.index.selection import Hits, Selection
from vocabulary.text.levels import Proficiency

# The months of use from which each level is inferred.
MONTHS_FOR_LEVEL = {
    Proficiency.BASIC: 6,
    Proficiency.AVERAGE: 6,
    Proficiency.GOOD: 12,
    Proficiency.VERY_GOOD: 24,
    Proficiency.TOP: 48,
}

_FLOOR = by_source(
    {
        Source.TITLE: 0.6,
        Source.JOB: 0.58,
        Source.WORK: 0.56,
        Source.HEADLINE: 0.56,
        Source.PROJECT: 0.52,
        Source.CLAIM: 0.52,
        Source.SUMMARY: 0.5,
        Source.ROW: 0.48,
        Source.LIST: 0.45,
        Source.MENTION: 0.45,
        Source.DEGREE: 0.4,
    }
)
MOST_FOR_SIMILAR = 0.35
_RATED_LOW, _RATED_AS_ASKED = 0.32, 0.62  # the floor of a self-rated row runs between these
_SIMILAR = _FLOOR * (MOST_FOR_SIMILAR / _FLOOR.max())
_TIME_WEIGHT = by_source({Source.TITLE: 1, Source.JOB: 1, Source.ROW: 1, Source.PROJECT: 0.5})
_IN_JOB = by_source({Source.TITLE: 1, Source.JOB: 1}).astype(bool)
_STATED_TIME = 0.75  # years that are only stated, against years with dates
_OLD_USE = 0.25  # what is left of the climb when the use is long past
_SUPPORT = 0.72  # how far a fitting career lifts a floor towards MET
_SUPPORT_FOR_YEARS = 0.62  # the same, when the offer asks for a number of years
_MODEST_LEVEL = 0.6  # how far a floor is lifted when only a little skill is asked for
# How the credit above MET is shared out.
_FOR_MORE_TIME, _FOR_JOB, _FOR_RATING = 0.7, 0.2, 0.1


class Use(Struct):
    """Where a technology is named. Roles read this too, so it is found first."""

    hits: Hits
    source: NDArray[np.uint8]
    in_jobs: Hits


def find_use(selection: Selection, wanted: Wanted) -> Use:
    hits = wanted.terms.find(selection)
    source = selection.of("source", hits)
    return Use(hits, source, hits.where(_IN_JOB.take(source)))


def months_needed(requirement: TechnologyRequirement) -> float:
    return (
        max(requirement.years * 12, 1) if requirement.years else MONTHS_FOR_LEVEL[requirement.level]
    )


def dated_use(use: Use, weight: Column | None = None) -> Hits:
    weight = _TIME_WEIGHT.take(use.source) if weight is None else weight
    return Hits(use.hits.place, use.hits.row, weight).where(weight > 0)


def assess(
    calendar: Calendar,
    requirement: TechnologyRequirement,
    use: Use,
    similar: Hits,
    career: Career,
    seniority: float,
) -> Finding:
    selection, hits, size = calendar.selection, use.hits, calendar.selection.size
    needed, asked = months_needed(requirement), requirement.level * LEVEL_STEP
    worth, weight = _FLOOR.take(use.source), _TIME_WEIGHT.take(use.source)

    # Few places state a level or a duration, so those are dealt with apart.
    stating = ((use.source == Source.ROW) | (use.source == Source.CLAIM)).nonzero()[0]
    rows = hits[stating]
    level = selection.of("level", rows)
    rating = np.where(level, np.minimum(level / np.float32(asked), 1), 1).astype(np.float32)
    rated = _RATED_LOW + (_RATED_AS_ASKED - _RATED_LOW) * rating
    worth[stating] = np.where(level, rated, worth[stating])
    weight[stating] *= rating
    stated_months = selection.of("claimed", rows).astype(np.float32)
    claimed = highest(size, rows.row, stated_months)
    stated_level = highest(size, rows.row, level)
    stated_progress = highest(size, rows.row, np.minimum(stated_months / needed, 1) * rating)

    time = Time(calendar, dated_use(use, weight), needed)
    floor = highest(size, hits.row, worth)
    named = floor > 0
    lift = career.support * (_SUPPORT_FOR_YEARS if requirement.years else _SUPPORT)
    if not requirement.years and requirement.level <= Proficiency.AVERAGE:
        lift += (1 - lift) * _MODEST_LEVEL
    dated = time.climb(_OLD_USE)
    climb = np.maximum(dated, _STATED_TIME * stated_progress)
    climb *= career.relevance
    climb += (1 - climb) * lift
    beyond = np.maximum(
        surplus(time.weighted - needed) * time.current,
        surplus(claimed - needed) * stated_progress * (_STATED_TIME / 2),
    )
    in_dated_job = np.zeros(size, np.float32)
    in_dated_job[use.in_jobs.row[selection.of("links", use.in_jobs) > 0]] = _FOR_JOB
    exceeding = _FOR_MORE_TIME * seniority * beyond + in_dated_job * dated
    exceeding += stated_level * np.float32(_FOR_RATING / (Proficiency.TOP * LEVEL_STEP))
    exceeding *= career.relevance
    credit = (floor + (MET - floor) * climb + EXCEEDING * exceeding) * named

    similar_worth = np.sqrt(similar.share) * _SIMILAR.take(selection.of("source", similar))
    credit = np.maximum(credit, highest(size, similar.row, similar_worth))

    met = (time.progress >= WHOLE) | (stated_progress >= WHOLE)
    if not requirement.years:
        met |= (stated_level >= asked) | (named & (requirement.level == Proficiency.BASIC))
    # Enough dated use outweighs a rating that is one step too modest.
    least = np.where(time.progress >= WHOLE, asked - LEVEL_STEP, asked)
    rated_lower = (stated_level > 0) & (stated_level < least)
    unclear = named & (time.weighted == 0) & (claimed == 0) & ~rated_lower
    if requirement.years:
        # A job without dates may hold the years that are missing.
        undated = np.zeros(size, bool)
        undated[use.in_jobs.row[selection.of("links", use.in_jobs) == 0]] = True
        unclear |= undated & ~rated_lower
    status = statuses(credit > 0, unclear, met & ~rated_lower)
    return Finding(credit, status, hits, worth, time, claimed, *career, similar, similar_worth)
