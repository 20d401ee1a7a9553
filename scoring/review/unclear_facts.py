"""What is worth checking by eye: the flags and unclear facts that could change the top."""

import numpy as np
from msgspec import Struct

from candidates.parsing.document import Flag
from scoring.engine.methods import best_case
from scoring.engine.results import RequirementResult, Status
from scoring.ranking.disclosure import disclose_all
from scoring.ranking.roster import DECLINED
from scoring.ranking.score_summary import requirement_results
from scoring.ranking.table import Positions, RankedRow, Table

MISREAD_POINTS = 8.0  # putting a flagged CV right seldom moves it more: benchmarks/flag_cost.py


class Doubt(Struct):
    row: RankedRow
    worst: float
    best: float
    unclear: list[RequirementResult]
    flags: list[Flag]


class Review:
    def __init__(self, table: Table) -> None:
        self.table = table
        unclear = table.statuses == Status.UNCLEAR
        self.worst, self.best = table.totals.copy(), table.totals.copy()
        doubtful = unclear.any(axis=1)
        if doubtful.any() and not table.by_text:  # a text method reads no facts
            earned = table.ranking.scores.points[table.score_rows]
            self.worst -= (earned * unclear).sum(axis=1)
            best = best_case(table.ranking.scores, table.query)[table.score_rows]
            self.best[doubtful] = best[doubtful]

        self.worst = np.maximum(self.worst - MISREAD_POINTS * table.flagged, 0)
        ceiling = np.maximum(table.totals, 100)  # the thesis's rules can give more
        self.best = np.minimum(self.best + MISREAD_POINTS * table.flagged, ceiling)
        open_doubts = (doubtful | table.flagged) & (table.stages != DECLINED)
        top = table.offer.top
        self.positions: Positions = np.empty(0, np.intp)
        if len(table) - table.set_apart_count > top:
            last_in, first_out = table.totals[top - 1], table.totals[top]
            in_top = np.arange(len(table)) < table.top
            crosses = np.where(in_top, self.worst < first_out, self.best >= last_in)
            crosses &= (self.best > self.worst) & ~table.set_apart
            positions = np.flatnonzero(open_doubts & crosses)
            self.positions = positions[
                np.argsort(np.abs(table.totals[positions] - last_in), kind="stable")
            ]
        self.left_out = int(open_doubts.sum()) - len(self.positions)

    def doubts(self, positions: Positions) -> list[Doubt]:
        found = []
        rows = self.table.rows(positions, to_explain=True)
        everyone = disclose_all([row.application for row in rows], self.table.query)
        for row in rows:
            if shown := everyone.get(row.application.pk):
                position = row.rank - 1
                results = requirement_results(shown.explanation)
                found.append(
                    Doubt(
                        row,
                        worst=float(self.worst[position]),
                        best=float(self.best[position]),
                        unclear=[one for one in results if one.status == Status.UNCLEAR],
                        flags=shown.cv.flags,
                    )
                )
        return found
