"""Set the text methods beside each other and beside the ranking by requirements."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from django.utils.translation import gettext

from offers.models import Offer
from scoring.engine.methods import score
from scoring.engine.text.methods import TextMethod
from scoring.ranking.clearances import cleared_order
from scoring.ranking.live_index import current_pool
from scoring.ranking.rankings import query_for
from scoring.similarity.ranking import text_ranking
from scoring.similarity.runs import Applicants

TOP = 5
HIGH_SHARE = 0.02  # of many applicants, this share counts as ranked high
LOW_FROM = 0.25  # ranked low: outside this share of the applicants, and below those ranked high
MOST_OVERLOOKED = 20


@dataclass
class Column:
    label: str
    best: list[tuple[int, float]]  # candidate and percent
    notice: str = ""
    pending: bool = False

    @property
    def top(self) -> set[int]:
        return {candidate for candidate, _ in self.best[:TOP]}


@dataclass
class Overlooked:
    candidate: int
    position: int  # by requirements
    percent: float
    by_text: list[tuple[str, int]]  # method and position


@dataclass
class MethodComparison:
    columns: list[Column]  # the requirements first
    overlooked: list[Overlooked]
    applicants: int
    high: int
    low: int

    @property
    def overlap(self) -> list[tuple[str, list[int | None]]]:
        """How many of its top five each method shares with each other."""
        ready = [column for column in self.columns if column.best]
        return [
            (row.label, [None if row is other else len(row.top & other.top) for other in ready])
            for row in ready
        ]


def second_opinion(offer: Offer, methods: Sequence[TextMethod]) -> MethodComparison:
    applicants = Applicants(offer)
    query = query_for(offer)
    scores, ordering = cleared_order(offer, query, score(current_pool(), query, applicants.ids))
    rows = ordering.rows
    ranked = list(zip(scores.ids[rows].tolist(), scores.total[rows].tolist(), strict=True))
    high = max(TOP, math.ceil(HIGH_SHARE * len(ranked)))
    low = max(high, math.ceil(LOW_FROM * len(ranked)))
    columns = [Column(gettext("Requirements"), ranked[: min(TOP, ordering.contenders)])]
    favoured: dict[int, list[tuple[str, int]]] = {}
    for method in methods:
        run_scores = text_ranking(offer, applicants.ids, method.name, applicants)
        # The top five of half the CVs would mislead.
        totals = run_scores.totals if np.isfinite(run_scores.totals).all() else np.empty(0)
        rows = np.argsort(-totals, kind="stable")[:high]
        best = [(int(applicants.ids[row]), float(totals[row])) for row in rows if totals[row] > 0]
        columns.append(Column(method.label, best[:TOP], run_scores.notice, run_scores.pending))
        for position, (candidate, _) in enumerate(best, 1):
            favoured.setdefault(candidate, []).append((method.label, position))
    overlooked = [
        Overlooked(candidate, position, percent, favoured[candidate])
        for position, (candidate, percent) in enumerate(ranked[low:], low + 1)
        if candidate in favoured
    ]
    overlooked.sort(key=lambda one: (-len(one.by_text), min(at for _, at in one.by_text)))
    return MethodComparison(columns, overlooked[:MOST_OVERLOOKED], len(ranked), high, low)
