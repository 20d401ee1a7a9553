"""The lines about the work itself: its focus on the offer's core, its description, its level."""

from functools import lru_cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from candidates.features.layout import VAGUE
from offers.spec import OfferSpec
from scoring.engine.evidence.constants import Constants
from scoring.engine.evidence.core import core_stack, core_trades
from scoring.engine.evidence.credit import Column
from scoring.engine.evidence.sources import Sources
from scoring.engine.evidence.work import Work
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.seniority import Seniority, seniority_of, welcomes_beginners

_FEW_MONTHS = 3  # recent work that is shorter counts less than the best job does
_OTHER_TRADE = 0.3
_NO_TITLE = 0.01  # a CV without jobs is at any level
_BEGINNERS_YEARS = 1
_ANY_LEVEL_YEARS = 6  # nobody is above an offer that asks for so many years


class Fit(Struct):
    """Three credits for each CV, and what each job adds to them."""

    focus: Column
    duties: Column
    at_level: Column
    in_stack: Column  # what the duties kept, by how central the core stack ever was
    trade: Column  # of each job
    steps: Column  # of each job: its level less the offer's, where that counts
    is_former: NDArray[np.bool_]  # of each job: on an offer for beginners, it shows a recent start


def lines_of(offer: OfferSpec, lexicon: Lexicon) -> tuple[bool, bool, bool]:
    """Which of the three lines this offer gives something to judge by."""
    has_trade = bool(core_trades(offer, lexicon))
    has_core = has_trade or bool(core_stack(offer, lexicon))
    return has_core, has_core or bool(offer.description.strip()), has_trade and offer.judge_level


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


def assess(sources: Sources, work: Work) -> Fit:
    offer, lexicon, constants = sources.query.offer, sources.query.lexicon, sources.constants
    selection, rows = sources.selection, sources.selection.job_rows
    roles = core_trades(offer, lexicon)
    trade = work.trade(*roles) if roles else work.text
    centrality = trade
    if work.stack is not None:
        centrality = trade + (constants.stack_in_focus if roles else 1) * (work.stack - trade)

    focus = sources.best_job(centrality * sources.freshness)
    if not is_for_beginners(offer):  # of whom a start is asked, and other work expected
        recent = _recent_mean(sources, centrality, np.ones_like(trade), focus)
        focus += constants.recent_in_focus * np.minimum(recent - focus, 0)

    steps = selection.of("level", selection.titles) - np.float32(offer_level(offer))
    steps *= sources.is_job
    keeps = (1 - _above_cost(offer, sources)) ** np.maximum(steps, 0)
    keeps *= (1 - constants.below_level) ** np.maximum(-steps, 0)
    is_former = np.zeros(len(trade), bool)
    if is_for_beginners(offer) and roles:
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
    at_level = _recent_mean(sources, keeps, trade, otherwise)
    in_stack = np.ones_like(focus)
    if work.stack is not None:
        in_stack = kept_in_stack(sources.best_job(work.stack), constants)
    return Fit(
        focus, work.text_of_cv * in_stack, at_level, in_stack, trade, steps * (keeps < 1), is_former
    )


def kept_in_stack(centrality: Column, constants: Constants) -> Column:
    """The same duties, done with other tools, are other work."""
    return kept_by_focus(centrality, constants.role_without_stack, constants)


def kept_by_focus(focus: Column, least: float, constants: Constants) -> Column:
    """From `least` with no focus at all, up to 1 with enough."""
    return 1 - (1 - least) * np.maximum(1 - focus / constants.enough_focus, 0)


def _above_cost(offer: OfferSpec, sources: Sources) -> float:
    if is_for_beginners(offer):
        return sources.constants.above_beginner
    return sources.constants.above_level * max(1 - _years_asked(offer) / _ANY_LEVEL_YEARS, 0)


def _recent_mean(sources: Sources, values: Column, weights: Column, otherwise: Column) -> Column:
    """Over the months worked in the last five years, the latest counting most.

    Of jobs held at once, the one with the highest weighted value speaks for the month.
    """
    calendar, titles = sources.calendar, sources.selection.titles
    summed = calendar.recent_sum(titles.worth(values * weights))
    months = calendar.recent_sum(titles.worth(weights))
    return ((summed + _FEW_MONTHS * otherwise) / (months + _FEW_MONTHS)).astype(np.float32)
