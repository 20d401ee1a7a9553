"""How far the recent titles in the offer's trade are at the offer's level."""

from functools import lru_cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from candidates.features.layout import VAGUE
from offers.spec import OfferSpec
from scoring.engine.evidence.core import core_trades
from scoring.engine.evidence.credit import Column
from scoring.engine.evidence.sources import Sources
from vocabulary.text.seniority import Seniority, seniority_of, welcomes_beginners

_OTHER_TRADE = 0.3
_NO_TITLE = 0.01  # a CV without jobs is at any level
_BEGINNERS_YEARS = 1
_ANY_LEVEL_YEARS = 6  # nobody is above an offer that asks for so many years


class Level(Struct):
    credit: Column
    steps: Column  # of each job: its level less the offer's, where that counts
    is_former: NDArray[np.bool_]  # of each job: on an offer for beginners, it shows a recent start


@lru_cache(maxsize=512)
def offer_level(offer: OfferSpec) -> Seniority:
    stated = [seniority_of(one) for one in (offer.title, *(role.name for role in offer.roles[:1]))]
    is_open = _years_asked(offer) <= _BEGINNERS_YEARS and welcomes_beginners(offer.description)
    otherwise = Seniority.JUNIOR if is_open else Seniority.PLAIN
    return next((level for level in stated if level != Seniority.PLAIN), otherwise)


def is_for_beginners(offer: OfferSpec) -> bool:
    """An assistant's post that asks for years of experience is not."""
    return offer_level(offer) == Seniority.JUNIOR and _years_asked(offer) <= _BEGINNERS_YEARS


def _years_asked(offer: OfferSpec) -> float:
    return max((role.years or 0 for role in offer.roles), default=0)


def assess_level(sources: Sources, trade: Column) -> Level:
    """`trade` is how far each job was in the offer's."""
    offer, constants = sources.query.offer, sources.constants
    selection, rows = sources.selection, sources.selection.job_rows
    steps = selection.of("level", selection.titles) - np.float32(offer_level(offer))
    steps *= sources.is_job
    keeps = (1 - _above_cost(offer, sources)) ** np.maximum(steps, 0)
    keeps *= (1 - constants.below_level) ** np.maximum(-steps, 0)
    is_former = np.zeros(len(trade), bool)
    if is_for_beginners(offer) and core_trades(offer, sources.query.lexicon):
        # Many first jobs have a plain title. What shows them is the title that came just before.
        is_former = (trade < _OTHER_TRADE) | (steps == 0)
        is_former &= sources.is_job & (selection.of("flags", selection.titles) & VAGUE == 0)
        months = sources.calendar.recent_sum(selection.titles.where(is_former)).take(rows)
        # Whoever has since gone on to other work is not at the start of this one.
        since = sources.best_job(sources.freshness * (is_former & (steps > 0))).take(rows)
        is_start = (steps == 1) & (sources.freshness >= since)
        keeps += (1 - keeps) * months / (months + 1) * is_start
    # Being a manager in another trade says little about one's level in this one.
    telling = trade * sources.freshness * np.where(sources.is_job, 1, _NO_TITLE)
    is_closest = telling >= sources.best_job(telling).take(rows)
    otherwise = sources.best_job(keeps * is_closest)
    credit = sources.calendar.recent_mean(keeps, trade, otherwise)
    return Level(credit, steps * (keeps < 1), is_former)


def _above_cost(offer: OfferSpec, sources: Sources) -> float:
    if is_for_beginners(offer):
        return sources.constants.above_beginner
    return sources.constants.above_level * max(1 - _years_asked(offer) / _ANY_LEVEL_YEARS, 0)
