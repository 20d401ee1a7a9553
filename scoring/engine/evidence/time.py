"""How long, and how lately. Each month counts once, at the best weight that any place gives it."""

from datetime import date
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from candidates.features.timeline import month_number
from scoring.engine.index.arrays import highest
from scoring.engine.index.selection import Hits, Selection

Column = NDArray[np.float32]

_RECENT = 24  # months in which use counts as current
_HALF_LIFE = 30  # months, after that
_ENOUGH_LATELY = 18  # months of current use that make any skill wholly fresh
_AGES = np.arange(1200)
_FRESHNESS = 0.5 ** (np.maximum(_AGES - _RECENT, 0) / _HALF_LIFE)
_FRESHNESS_UP_TO = np.append(0, np.cumsum(_FRESHNESS))
_WEIGHT_STEPS = 1 << 10


class Calendar:
    """The segments of a selection, as they stand on the ranking date."""

    def __init__(self, selection: Selection, on: date) -> None:
        self.selection = selection
        self.now = month_number(on) + 1
        oldest, newest = (
            np.clip(self.now - edge.astype(np.intp), 0, len(_AGES))
            for edge in selection.segment_bounds
        )
        self.months = (oldest - newest).astype(np.float64)
        self.freshness = _FRESHNESS_UP_TO.take(oldest) - _FRESHNESS_UP_TO.take(newest)
        self.latest = (_FRESHNESS.take(newest, mode="clip") * (oldest > newest)).astype(np.float32)


class Time:
    """The time that some hits cover, each weighted by its share. Every column has a row a CV."""

    def __init__(self, calendar: Calendar, hits: Hits, needed: float) -> None:
        self.hits = hits
        self._calendar, self._needed = calendar, needed
        selection = calendar.selection
        segments, hit = selection.segments(hits)
        best = highest(len(calendar.months), segments, hits.share.take(hit))
        self._segments = (best > 0).nonzero()[0]
        self._weights = best.take(self._segments)
        self._rows = selection.segment_rows.take(self._segments)
        self._months = calendar.months.take(self._segments)

    def _sum(self, values: NDArray, rows: NDArray | None = None) -> Column:
        rows = self._rows if rows is None else rows
        return np.bincount(rows, values, self._calendar.selection.size).astype(np.float32)

    @cached_property
    def weighted(self) -> Column:
        return self._sum(self._weights * self._months)

    @cached_property
    def progress(self) -> Column:
        """The mean weight of the best months, as many as are needed.

        So no number of years in a role that is half related earns more than half.
        """
        progress = np.minimum(self.weighted / np.float32(self._needed), 1)
        is_mixed = np.zeros(len(progress), bool)
        is_mixed[self._rows[self._weights < 1]] = True
        if not len(mixed := is_mixed.take(self._rows).nonzero()[0]):
            return progress
        rows = self._rows.take(mixed)
        # Sorted as one number each: by row, then heaviest first.
        lightness = ((1 - self._weights.take(mixed)) * (_WEIGHT_STEPS - 1)).astype(np.int64)
        ranked = np.sort((rows * _WEIGHT_STEPS + lightness) << 32 | mixed) & 0xFFFFFFFF
        months = self._months.take(ranked)
        before = np.cumsum(months) - months
        is_first = np.diff(rows, prepend=-1) > 0
        before -= np.maximum.accumulate(before * is_first)
        used = np.clip(self._needed - before, 0, months)
        best = self._sum(used * self._weights.take(ranked), rows) / np.float32(self._needed)
        return np.where(is_mixed, np.minimum(best, 1), progress)

    @cached_property
    def current(self) -> Column:
        """The part of `progress` that is fresh: all of it for current use, fading once that ends.

        Neither loosely related work nor a single month makes old work fresh again.
        """
        enough = np.float32(min(0.75 * self._needed, _ENOUGH_LATELY))
        freshness = self._calendar.freshness.take(self._segments)
        current = self.progress * np.minimum(self._sum(freshness) / enough, 1)
        return np.minimum(
            np.minimum(current, self._sum(freshness * self._weights) / enough), self.peak
        )

    @cached_property
    def peak(self) -> Column:
        """The best single month, by its weight and its freshness."""
        latest = self._weights * self._calendar.latest.take(self._segments)
        return highest(self._calendar.selection.size, self._rows, latest)

    def climb(self, when_old: float) -> Column:
        """`progress`, of which only the part `when_old` outlasts the years."""
        return when_old * self.progress + (1 - when_old) * self.current

    @cached_property
    def months(self) -> Column:
        return self._sum(self._months)

    def months_from(self, weight: float) -> Column:
        return self._sum(self._months * (self._weights >= weight))

    @cached_property
    def whole_months(self) -> Column:
        return self.months_from(1)

    @cached_property
    def last_year(self) -> NDArray[np.int16]:
        ends = self._calendar.selection.segment_bounds[1].take(self._segments)
        ends = np.minimum(ends, self._calendar.now) * (self._months > 0)
        return (highest(self._calendar.selection.size, self._rows, ends) - 1) // 12

    def years_since(self, row: int) -> int:
        return (self._calendar.now - 1) // 12 - int(self.last_year[row])
