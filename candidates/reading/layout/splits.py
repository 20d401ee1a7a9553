"""The ways in which a stretch of a page could be two columns.

A gutter is a vertical strip that no text crosses over some rows. Columns may also begin lower or
end higher than their gutter does, at a heading or a wide space.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from candidates.reading.layout import cues
from candidates.reading.layout.pieces import Piece
from candidates.reading.layout.rows import rows_of

_NARROWEST_COLUMN = 45.0
FEWEST_PIECES = 4
_MOST_GUTTERS = 40
_MOST_CUTS = 4  # from each end of a gutter
_MOST_SPLITS = 160


class Split(NamedTuple):
    gutter: float
    start: int  # the range of the region's pieces that it parts
    end: int
    clear_start: int  # the range that does not cross the gutter
    clear_end: int


class Region:
    """Pieces in the order in which they would be read straight across."""

    def __init__(self, pieces: list[Piece]) -> None:
        rows = rows_of(pieces)
        self.pieces = [piece for row in rows for piece in row]
        self.row_starts = np.cumsum([0, *map(len, rows)])
        self.left, self.right, self.base, self.size, self.order = np.array(
            [(p.left, _reach(p), p.base, p.size, p.order) for p in self.pieces], np.float32
        ).T

    @cached_property
    def cues(self) -> NDArray[np.float32]:
        return cues.of_pieces(self.pieces, self.left, self.right, self.base, self.size)

    def splits(self) -> list[Split]:
        found: list[Split] = []
        gutters = self._gutters()
        cuts = self._cuts() if gutters else []
        for gutter, first, last in gutters:
            inside = [cut for cut in cuts if first < cut < last]
            on_right = [0, *np.cumsum(self.left >= gutter).tolist()] if inside else []
            found += [
                Split(gutter, start, end, first, last)
                for start in [first, *inside[:_MOST_CUTS]]
                for end in [last, *inside[-_MOST_CUTS:]]
                if (start, end) == (first, last)
                or 2 <= on_right[end] - on_right[start] <= end - start - 2
            ]
        return found[:_MOST_SPLITS]

    def _gutters(self) -> list[tuple[float, int, int]]:
        """Each with the range of pieces beside it, the longest first."""
        starts = self.row_starts
        edges = np.unique(
            np.floor(self.left[self.left > self.left.min() + _NARROWEST_COLUMN] - 0.5)
        )
        on_right = self.left >= edges[:, None]
        clear = np.zeros((len(edges), len(starts) + 1), bool)
        clear[:, 1:-1] = np.logical_and.reduceat(
            on_right | (self.right <= edges[:, None]), starts[:-1], axis=1
        )
        edge, row = np.nonzero(clear[:, 1:] != clear[:, :-1])
        edge, first, last = edge[::2], starts[row[::2]], starts[row[1::2]]
        counts = np.cumsum(on_right, axis=1)
        right = counts[edge, last - 1] - counts[edge, first] + on_right[edge, first]
        fewer = np.minimum(right, last - first - right)
        kept = (fewer > (first > 0)) & (last - first >= min(FEWEST_PIECES, starts[-1]))
        ranges = zip(first[kept].tolist(), last[kept].tolist(), right[kept].tolist(), strict=True)
        distinct = dict(zip(ranges, edges[edge[kept]].tolist(), strict=True))
        found = [(gutter, start, end) for (start, end, _), gutter in distinct.items()]
        return sorted(found, key=lambda one: one[1] - one[2])[:_MOST_GUTTERS]

    def _cuts(self) -> list[int]:
        """The first pieces of the rows at which columns could begin or end."""
        starts = self.row_starts[:-1]
        step = np.diff(self.base[starts]) / self.size[starts[1:]]
        headed = np.maximum.reduceat(self.cues[:, cues.STANDS_OUT], starts) > 0
        alone = headed & (np.diff(self.row_starts) == 1)
        return starts[1:][(step > 2.2) | ((step > 0.95) & (headed[1:] | alone[:-1]))].tolist()


def _reach(piece: Piece) -> float:
    """A link cannot wrap, so it may run out of its column."""
    unbroken = " " not in piece.text and ("/" in piece.text or "@" in piece.text)
    return min(piece.right, piece.left + _NARROWEST_COLUMN * 2) if unbroken else piece.right
