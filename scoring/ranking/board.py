"""An offer's applicants in a column for each phase, best first."""

from collections.abc import Collection

import numpy as np
from msgspec import Struct

from scoring.ranking.table import STAGES, RankedRow, Table

CARDS_A_COLUMN = 20


class Column(Struct):
    stage: str  # a key of STAGES
    count: int
    rows: list[RankedRow]

    @property
    def left_out(self) -> int:
        return self.count - len(self.rows)


def columns(table: Table, also: Collection[int] = ()) -> list[Column]:
    """`also` are applications that are shown wherever they stand, such as those just moved."""
    shown = np.isin(table.application_ids, list(also))
    for stage in STAGES.values():
        shown[np.flatnonzero(table.stages == stage)[:CARDS_A_COLUMN]] = True
    rows = table.rows(np.flatnonzero(shown))
    return [
        Column(name, count, [row for row in rows if table.stages[row.rank - 1] == STAGES[name]])
        for name, count in table.stage_counts().items()
    ]
