"""Find the best few of a large pool without scoring all of it. The result is exact."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from scoring.engine.evidence.accepted_terms import Wanted
from scoring.engine.evidence.extras import MOST_EXTRA
from scoring.engine.evidence.technologies import MOST_FOR_SIMILAR
from scoring.engine.evidence.total import score, shares, wanted_by
from scoring.engine.index.selection import Selection
from scoring.engine.query import Query
from scoring.engine.results import Scores

_FIRST_LOOK = 20  # times the limit
_ROUNDING = 0.001


def out_of_reach(selection: Selection, wanted: Wanted) -> NDArray[np.float32]:
    """The part of a technology's points that each CV cannot earn, for want of naming it."""
    part = np.ones(selection.size, np.float32)
    part[wanted.similar.find(selection).row] = 1 - MOST_FOR_SIMILAR
    part[wanted.terms.find(selection).row] = 0
    return part


def ceilings(
    selection: Selection,
    query: Query,
    lost: Callable[[Selection, Wanted], NDArray[np.float32]] = out_of_reach,
) -> NDArray[np.float32]:
    """The most that each CV could score, given only which technologies it names."""
    offer = query.offer
    _, maxima = shares(query)
    ceiling = np.full(selection.size, 100 + MOST_EXTRA + _ROUNDING, np.float32)
    for requirement, maximum in zip(offer.technologies[::-1], maxima[::-1].tolist(), strict=False):
        ceiling -= maximum * lost(selection, wanted_by(requirement, query))
    return ceiling


def score_best(selections: list[Selection], query: Query, limit: int) -> list[Scores]:
    """The most promising CVs are scored first, and then only those that could still beat them."""
    wide = _FIRST_LOOK * limit
    if sum(one.size for one in selections) <= 4 * wide:
        return [score(one, query) for one in selections]
    bounds = [ceilings(one, query) for one in selections]
    promising = np.partition(np.concatenate(bounds), -wide)[-wide]

    def between(low: float, high: float) -> list[Scores]:
        masks = ((low <= bound) & (bound < high) for bound in bounds)
        chosen = (one.where(mask) for one, mask in zip(selections, masks, strict=True))
        return [score(one, query) for one in chosen if one.size]

    first = between(promising, np.inf)
    to_beat = np.partition(np.concatenate([one.total for one in first]), -limit)[-limit]
    return first + between(to_beat, promising)
