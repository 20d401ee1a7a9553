"""What is worth checking by eye: first the unclear facts that could change who is at the top."""

import numpy as np
from msgspec import Struct

from candidates.parsing.document import Flag
from scoring.engine.methods import best_case, score
from scoring.engine.results import RequirementResult, Status
from scoring.ranking.disclosure import disclose_all
from scoring.ranking.live_index import current_pool
from scoring.ranking.score_summary import requirement_results
from scoring.ranking.table import DECLINED, Positions, RankedRow, Table


class Doubt(Struct):
    row: RankedRow
    decisive: bool  # it could move them into or out of the top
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
            ids = table.candidate_ids[doubtful]
            pool = current_pool()
            in_pool_order = score(pool, table.query, ids).ids.tolist()
            best = dict(zip(in_pool_order, best_case(pool, table.query, ids), strict=True))
            self.best[doubtful] = [best.get(pk, 0.0) for pk in ids.tolist()]

        top = table.offer.top
        in_top = np.arange(len(table)) < table.top
        self.decisive = np.zeros(len(table), bool)
        distance = np.zeros(len(table))
        if len(table) - table.set_apart_count > top:
            last_in, first_out = table.totals[top - 1], table.totals[top]
            crosses = np.where(in_top, self.worst < first_out, self.best >= last_in)
            self.decisive = crosses & (self.best > self.worst)
            distance = np.abs(table.totals - last_in)
        open_doubts = (doubtful | table.flagged) & (table.stages != DECLINED)
        self.decisive &= open_doubts & ~table.set_apart
        ordered = np.lexsort((distance, ~self.decisive))
        self.places: Positions = ordered[open_doubts[ordered]]

    def doubts(self, places: Positions) -> list[Doubt]:
        found = []
        rows = self.table.rows(places)
        everyone = disclose_all([row.application for row in rows], self.table.query)
        for row in rows:
            if shown := everyone.get(row.application.pk):
                place = row.rank - 1
                results = requirement_results(shown.explanation)
                found.append(
                    Doubt(
                        row,
                        decisive=bool(self.decisive[place]),
                        worst=float(self.worst[place]),
                        best=float(self.best[place]),
                        unclear=[one for one in results if one.status == Status.UNCLEAR],
                        flags=shown.cv.flags,
                    )
                )
        return found
