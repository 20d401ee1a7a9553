"""Set apart those who lack a knock-out. Pages, exports, the API and the command all order here."""

from collections.abc import Collection

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from offers.spec import OfferSpec
from scoring.engine.methods import order
from scoring.engine.results import Scores, Status

# Never "unclear": that is our failure to read, not theirs to qualify.
FAILING = (Status.NOT_FOUND, Status.PARTLY_MET)


class Ordering(Struct):
    rows: NDArray[np.intp]  # of the scores: best first, and those set apart last
    set_apart: NDArray[np.bool_]  # for each of `rows`
    contenders: int  # the first so many may be in a top: neither set apart nor scoring zero


def knockout_columns(spec: OfferSpec) -> list[int]:
    return [n for n, one in enumerate(spec.requirements) if one.knockout and one.required]


def fails_knockout(spec: OfferSpec, scores: Scores) -> NDArray[np.bool_]:
    return np.asarray(np.isin(scores.status[:, knockout_columns(spec)], FAILING).any(axis=1))


def order_with_knockouts(
    spec: OfferSpec,
    scores: Scores,
    restored: Collection[int] = (),
    limit: int | None = None,
    failing: Collection[int] = (),
) -> Ordering:
    """`restored` are the ids of those whom a recruiter keeps among the rest.

    `failing` are the ids of those whom something other than their CV sets apart.
    """
    rows = order(scores, None if knockout_columns(spec) or failing else limit)
    fails = fails_knockout(spec, scores)[rows] | np.isin(scores.ids[rows], list(failing))
    apart = fails & ~np.isin(scores.ids[rows], list(restored))
    regrouped = np.argsort(apart, kind="stable")[:limit]
    rows, apart = rows[regrouped], apart[regrouped]
    return Ordering(rows, apart, int((~apart & (scores.total[rows] > 0)).sum()))
