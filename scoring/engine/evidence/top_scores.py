"""Find the best few of a large pool without scoring all of it. The result is exact."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from candidates.features.sentences import SKILL_KINDS
from scoring.engine.evidence.accepted_terms import Terms, wanted_by
from scoring.engine.evidence.core import core_stack, core_trades
from scoring.engine.evidence.credit import EXCEEDING, MET, Column
from scoring.engine.evidence.fit import kept_in_stack
from scoring.engine.evidence.importance import maxima_of
from scoring.engine.evidence.likeness import highest_likeness
from scoring.engine.evidence.total import score
from scoring.engine.index.selection import Selection
from scoring.engine.query import Query
from scoring.engine.results import Scores

_FIRST_LOOK = 10  # times the limit
_ROUNDING = 0.001

Mask = NDArray[np.bool_]


def ceilings(
    selection: Selection,
    query: Query,
    names: Callable[[Terms, Selection], Mask] = Terms.may_stand_in,
) -> Column:
    """The most that each CV could score, given only its words and which skills it names."""
    offer, lexicon, constants, maxima = (
        query.offer,
        query.lexicon,
        query.constants,
        maxima_of(query),
    )
    found: dict[Terms, Mask] = {}
    lost = np.zeros(selection.size, np.float32)
    roles = 0.0
    for requirement, points in zip(offer.requirements, maxima.requirements.tolist(), strict=True):
        wanted = wanted_by(requirement, lexicon)
        if wanted.kind in SKILL_KINDS:
            found[wanted.terms] = named = names(wanted.terms, selection)
            is_near = True if wanted.words else names(wanted.similar, selection)
            lost += ~named * (points - is_near * np.float32(points * constants.similar_skill))
        roles += points * (wanted.kind == "role")
    duties = highest_likeness(selection, query)
    if stack := core_stack(offer, lexicon):
        absent = np.array([~found[one.terms] for one in stack], np.float32).mean(axis=0)
        lost += absent * np.float32(roles * (1 - constants.role_without_stack) * (MET - EXCEEDING))
        duties *= kept_in_stack(1 - absent, constants)
        focus = 1 - absent * (constants.stack_in_focus if core_trades(offer, lexicon) else 1)
        lost += (1 - focus) * np.float32(maxima.fit[0])
    lost += (1 - duties) * np.float32(maxima.fit[1])
    # The level's points follow the rest of the score.
    return 100 + _ROUNDING - lost * np.float32(100 / max(100 - maxima.fit[2], _ROUNDING))


def score_best(
    selections: list[Selection], query: Query, limit: int, set_apart: Callable[[Scores], Mask]
) -> list[Scores]:
    """The most promising CVs are scored first, and then only those that could still beat them."""
    wide = _FIRST_LOOK * limit
    if max(one.size for one in selections) <= 4 * wide:
        return [score(one, query) for one in selections]
    bounds = [ceilings(one, query) for one in selections]
    # One shard is enough for a score to beat, and each scoring has a fixed cost.
    largest, own = max(zip(selections, bounds, strict=True), key=lambda pair: pair[0].size)
    is_promising = own >= np.partition(own, -wide)[-wide]
    scored = [score(largest.where(is_promising), query)]
    own[is_promising] = -1
    for selection, bound in zip(selections, bounds, strict=True):
        totals = np.concatenate([np.zeros(limit), *(one.total * ~set_apart(one) for one in scored)])
        if (may_beat := bound >= np.partition(totals, -limit)[-limit]).any():
            scored.append(score(selection.where(may_beat), query))
    return scored
