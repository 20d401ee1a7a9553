"""Score a pool, put it in order, and explain a CV's score."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from candidates.features.extract import extract
from candidates.features.layout import is_current, unpack
from candidates.parsing.document import CV
from localisation.sentences import gettext_noop
from scoring.engine.evidence import explanation as evidence_explanation
from scoring.engine.evidence import top_scores
from scoring.engine.evidence import total as evidence
from scoring.engine.evidence.accepted_terms import Terms
from scoring.engine.evidence.credit import MET
from scoring.engine.index.selection import Selection
from scoring.engine.index.shard import MOST_ROWS, Shard
from scoring.engine.index.tables import Tables
from scoring.engine.pool import Ids, Pool
from scoring.engine.query import Query
from scoring.engine.results import Explanation, Scores, Status
from scoring.engine.thesis import knockouts as thesis

__all__ = [
    "METHODS",
    "Query",
    "best_case",
    "best_queries",
    "explain",
    "explain_all",
    "joined",
    "order",
    "score",
]

METHODS = {"evidence": gettext_noop("Evidence"), "thesis": gettext_noop("Thesis rules")}
_SCORERS = {"evidence": evidence.score, "thesis": thesis.score}
_EXPLAINERS = {"evidence": evidence_explanation.explain, "thesis": thesis.explain}


def score(
    pool: Pool,
    query: Query,
    ids: Ids | None = None,
    limit: int | None = None,
    set_apart: Callable[[Scores], NDArray[np.bool_]] = lambda some: np.zeros(len(some.ids), bool),
) -> Scores:
    """Of the whole pool, or of those of `ids` that it holds; in the pool's order.

    With a `limit`, CVs that cannot be among so many best may be left out, which is much faster.
    Those that are `set_apart` come after all the others.
    """
    if limit and query.method == "evidence":
        parts = top_scores.score_best(pool.select(ids), query, limit, set_apart)
    else:
        parts = [_SCORERS[query.method](selection, query) for selection in pool.select(ids)]
    return joined(parts)


def joined(parts: list[Scores]) -> Scores:
    if len(parts) == 1:
        return parts[0]
    columns = {
        name: np.concatenate([getattr(part, name).T for part in parts], axis=-1).T
        for name in Scores.__struct_fields__
        if not name.endswith("maxima") and getattr(parts[0], name) is not None
    }
    return structs.replace(parts[0], **columns)


def best_queries(pool: Pool, id: int, queries: Sequence[Query], limit: int) -> dict[int, Scores]:
    """The queries that one CV scores best on, by their place in `queries`, best first.

    The result is exact, though a query that the CV cannot do well enough on is never scored.
    """
    (selection,) = pool.select([id])
    if not selection.size:
        return {}
    names = cache(Terms.may_stand_in)  # offers ask for many of the same skills
    ceilings = [
        top_scores.ceilings(selection, query, names)[0] if query.method == "evidence" else np.inf
        for query in queries
    ]
    best: list[tuple[int, Scores]] = []
    for place in sorted(range(len(queries)), key=ceilings.__getitem__, reverse=True):
        if len(best) == limit and ceilings[place] < best[-1][1].total[0]:
            break
        best.append((place, _SCORERS[queries[place].method](selection, queries[place])))
        best = sorted(best, key=lambda pair: (-pair[1].total[0], pair[0]))[:limit]
    return dict(best)


def order(scores: Scores, limit: int | None = None) -> NDArray[np.intp]:
    """Row numbers, best first. Equal totals go by a hash of the content, and copies by id."""
    total = scores.total.round(6)
    rows = np.arange(len(total))
    if limit is not None and 0 < limit < len(total):
        rows = np.flatnonzero(total >= np.partition(total, -limit)[-limit])
    tiebreak = scores.ids if scores.tiebreak is None else scores.tiebreak
    return rows[np.lexsort((scores.ids[rows], tiebreak[rows], -total[rows]))][:limit]


def best_case(scores: Scores, query: Query) -> NDArray[np.float64]:
    """The totals, row for row, if every unclear requirement turned out to be met."""
    if query.method != "evidence":
        return scores.total
    missed = np.maximum(MET * scores.maxima - scores.points, 0)
    gain = (missed * (scores.status == Status.UNCLEAR)).sum(axis=1)
    # What makes a requirement clear, such as a job's dates, lifts the work's own lines with it.
    return np.minimum(scores.total + gain * 100 / max(scores.maxima.sum(), 1), 100)


def explain(cv: CV, query: Query, features: bytes | None = None) -> Explanation:
    return explain_all([cv], query, [features])[0]


def explain_all(
    cvs: Sequence[CV], query: Query, features: Sequence[bytes | None] | None = None
) -> list[Explanation]:
    """The CVs are scored by the code that ranks them, and what it found is put into words.

    Pass their stored features: that saves most of the time, and lets `cvs` be masked copies.
    """
    given = features or [None] * len(cvs)
    read = [
        unpack(blob if blob and is_current(blob) else extract(cv, query.lexicon))
        for cv, blob in zip(cvs, given, strict=True)
    ]
    explanations = []
    for start in range(0, len(cvs), MOST_ROWS):
        batch = slice(start, start + MOST_ROWS)
        selection = Selection(Shard.build(Tables.read(list(enumerate(read[batch])))))
        explanations += _EXPLAINERS[query.method](selection, query, cvs[batch], read[batch])
    return explanations
