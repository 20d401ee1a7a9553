"""The lines about the work itself: its focus on the offer's core, its description, its level."""

import numpy as np
from msgspec import Struct

from offers.spec import OfferSpec
from scoring.engine.evidence.constants import Constants
from scoring.engine.evidence.core import core_stack, core_trades
from scoring.engine.evidence.credit import Column
from scoring.engine.evidence.level import Level, assess_level, is_for_beginners
from scoring.engine.evidence.sources import Sources
from scoring.engine.evidence.work import Work
from vocabulary.lexicon.lexicon import Lexicon


class Fit(Struct):
    """Three credits for each CV, and what each job adds to them."""

    focus: Column
    duties: Column
    level: Level
    in_stack: Column  # what the duties kept, by how central the core stack ever was
    trade: Column  # of each job


def lines_of(offer: OfferSpec, lexicon: Lexicon) -> tuple[bool, bool, bool]:
    """Which of the three lines this offer gives something to judge by."""
    has_trade = bool(core_trades(offer, lexicon))
    has_core = has_trade or bool(core_stack(offer, lexicon))
    return has_core, has_core or bool(offer.description.strip()), has_trade and offer.judge_level


def assess(sources: Sources, work: Work) -> Fit:
    offer, lexicon, constants = sources.query.offer, sources.query.lexicon, sources.constants
    roles = core_trades(offer, lexicon)
    trade = work.trade(*roles) if roles else work.text
    centrality = trade
    if work.stack is not None:
        centrality = trade + (constants.stack_in_focus if roles else 1) * (work.stack - trade)

    focus = sources.best_job(centrality * sources.freshness)
    if not is_for_beginners(offer):  # of whom a start is asked, and other work expected
        recent = sources.calendar.recent_mean(centrality, np.ones_like(trade), focus)
        focus += constants.recent_in_focus * np.minimum(recent - focus, 0)

    in_stack = np.ones_like(focus)
    if work.stack is not None:
        in_stack = kept_in_stack(sources.best_job(work.stack * sources.believed), constants)
    return Fit(focus, work.text_of_cv * in_stack, assess_level(sources, trade), in_stack, trade)


def kept_in_stack(centrality: Column, constants: Constants) -> Column:
    """The same duties, done with other tools, are other work."""
    return kept_by_focus(centrality, constants.role_without_stack, constants)


def kept_by_focus(focus: Column, least: float, constants: Constants) -> Column:
    """From `least` with no focus at all, up to 1 with enough."""
    return 1 - (1 - least) * np.maximum(1 - focus / constants.enough_focus, 0)
