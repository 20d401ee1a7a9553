"""The credit for a skill or a technology.

The strongest place that names it gives a floor. Time with it, dated or stated, climbs from that
floor to MET. More time, and use in several duties, earn the rest.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from candidates.features.layout import LEVEL_STEP, UNCOUNTED, Source
from offers.spec import TechnologyRequirement
from scoring.engine.evidence.accepted_terms import Wanted
from scoring.engine.evidence.constants import Constants
from scoring.engine.evidence.credit import (
    EXCEEDING,
    IS_TITLE,
    MET,
    WHOLE,
    Column,
    Finding,
    by_source,
    statuses,
    surplus,
)
from scoring.engine.evidence.sources import Sources
from scoring.engine.evidence.time import Time
from scoring.engine.index.arrays import highest, run_starts
from scoring.engine.index.selection import Hits, Selection
from scoring.engine.results import Status
from vocabulary.text.levels import Proficiency

# What shows each level where the CV states none: months of use, and different sentences.
_SHOWN_BY = {
    Proficiency.BASIC: (6, 1),
    Proficiency.AVERAGE: (6, 1),
    Proficiency.GOOD: (12, 1),
    Proficiency.VERY_GOOD: (24, 2),
    Proficiency.TOP: (48, 3),
}
_AT_WORK = (Source.TITLE, Source.JOB, Source.WORK)
_STATED = (
    Source.HEADLINE,
    Source.PROJECT,
    Source.CLAIM,
    Source.SUMMARY,
    Source.CERTIFICATE,
    Source.ROW,
)
_LISTED = (Source.LIST, Source.MENTION, Source.ASIDE, Source.DEGREE, Source.LAPSED)
_TIME_WEIGHT = by_source({Source.TITLE: 1, Source.JOB: 1, Source.ROW: 1, Source.PROJECT: 0.5})
_IS_AT_WORK = by_source(dict.fromkeys(_AT_WORK, 1)) > 0
_IS_LISTED = by_source(dict.fromkeys(_LISTED, 1)) > 0
_QUOTED_FIRST = 2  # a listed spelling, before the name's loose words
_PLAIN_CLAIM = 8  # topics: in a longer sentence the years may belong to something else
_MOST_OF_NAME = 0.6  # so much of a name's words may be the skill, for a reader to say


def dated_use(selection: Selection, hits: Hits) -> Hits:
    weight = _TIME_WEIGHT.take(selection.of("source", hits))
    return hits.worth(weight).where(weight > 0)


def stated_months(selection: Selection, hits: Hits) -> NDArray[np.uint16]:
    """Of each hit. Other places use the column for something else: a certificate, for its end."""
    source = selection.of("source", hits)
    return selection.of("claimed", hits) * ((source == Source.ROW) | (source == Source.CLAIM))


@lru_cache(maxsize=4)
def _floors(constants: Constants) -> Column:
    listed = constants.listed_skill
    strengths = dict.fromkeys(_AT_WORK, 1.0) | dict.fromkeys(_STATED, (1 + listed) / 2)
    return constants.undated_skill * by_source(strengths | dict.fromkeys(_LISTED, listed))


def assess(
    sources: Sources, requirement: TechnologyRequirement, wanted: Wanted, belief: Column
) -> Finding:
    selection, size, constants = sources.selection, sources.selection.size, sources.constants
    unnamed = _as_if_unnamed(sources, wanted)
    if not len(hits := sources.find(wanted.terms)):
        return unnamed
    usual_months, sentences_needed = _SHOWN_BY[requirement.level]
    needed = max(requirement.years * 12, 1) if requirement.years else usual_months
    asked, floors = requirement.level * LEVEL_STEP, _floors(constants)
    counts = floors.take(source := selection.of("source", hits)) > 0
    hits, source = hits.where(counts), source[counts]
    as_listed = sources.is_spelt_as_listed(wanted.terms)[counts]

    level = selection.of("level", hits) * (source == Source.ROW)
    rating = np.where(level, np.minimum(level / np.float32(asked), 1), np.float32(1))
    believed = np.where(_IS_AT_WORK.take(source), np.float32(1), belief.take(hits.row))
    worth = floors.take(source) * rating * believed
    months = stated_months(selection, hits)
    stated = np.minimum(months / np.float32(needed), 1) * rating
    weight = _TIME_WEIGHT.take(source) * rating
    time = Time(sources.calendar, hits.worth(weight).where(weight > 0), needed)

    floor = highest(size, hits.row, worth)
    climb = np.maximum(
        time.climb(constants.old_work),
        constants.stated_time * belief * highest(size, hits.row, stated),
    )
    # A list of skills tells of no use.
    sentences = _different_sentences(selection, hits.where(~_IS_LISTED.take(source)))
    depth = np.maximum(sentences - 1, 0) / np.maximum(sentences, 1)
    credit = MET * (floor + (1 - floor) * climb)
    credit += EXCEEDING * time.current * (surplus(time.weighted - needed) + depth) / 2
    credit = np.maximum(credit, unnamed.credit)

    named, claimed = floor > 0, highest(size, hits.row, months)
    is_plain = selection.shard["sentences.topics"].take(hits.sentence) <= _PLAIN_CLAIM
    used_enough = time.progress >= WHOLE
    stated_level = highest(size, hits.row, level)
    met = highest(size, hits.row, stated * is_plain) >= WHOLE
    met |= used_enough & ((sentences >= sentences_needed) | (stated_level >= asked))
    if not requirement.years:
        met |= (stated_level >= asked) | (named & (requirement.level <= Proficiency.AVERAGE))
    # Enough dated use outweighs a rating that is one step too modest.
    rated_lower = (stated_level > 0) & (stated_level < asked - LEVEL_STEP * used_enough)
    # A job without dates may hold the years that are missing.
    undated = highest(size, hits.row, _IS_AT_WORK.take(source) & (selection.of("links", hits) == 0))
    is_short = (time.weighted > 0) | (claimed > 0)
    unclear = (undated | ~is_short | used_enough | (claimed >= needed)) & ~rated_lower
    unclear = np.where(named, unclear, unnamed.status == Status.UNCLEAR)
    if wanted.terms.phrases and not wanted.unknown:
        # Outside a title, a listed skill's loose words often mean another thing: "management team".
        by_words_alone = named & ~highest(size, hits.row, as_listed | IS_TITLE.take(source))
        unclear |= by_words_alone & met
        met &= ~by_words_alone
    status = statuses(credit > 0, unclear, met & ~rated_lower)
    worth = (worth + weight + _QUOTED_FIRST * as_listed).astype(np.float32)
    return Finding(
        credit.astype(np.float32), status, hits, worth, time, claimed,
        similar=unnamed.similar, similar_worth=unnamed.similar_worth,
    )  # fmt: skip


def _as_if_unnamed(sources: Sources, wanted: Wanted) -> Finding:
    """What similar skills earn, and most of the name's words."""
    selection, size, constants = sources.selection, sources.selection.size, sources.constants
    parts = Hits.join([sources.coverage(one) for one in wanted.words])
    parts = sources.own(parts.where(parts.share >= _MOST_OF_NAME))
    similar = Hits.join([sources.find(wanted.similar), parts])
    strength = _floors(constants).take(selection.of("source", similar)) / constants.undated_skill
    worth = constants.similar_skill * np.sqrt(similar.share) * strength
    credit, in_part = highest(size, similar.row, worth), highest(size, parts.row, parts.share) > 0
    status, none = statuses(credit > 0, in_part, np.zeros(size, bool)), Hits.none()
    return Finding(credit, status, none, none.share, similar=similar, similar_worth=worth)


def _different_sentences(selection: Selection, hits: Hits) -> Column:
    sentences = np.sort(hits.sentence[selection.sentence_flags(hits) & UNCOUNTED == 0])
    rows = selection.sentence_rows(sentences.take(run_starts(sentences)))
    return np.bincount(rows, minlength=selection.size).astype(np.float32)
