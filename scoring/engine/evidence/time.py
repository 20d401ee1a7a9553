"""How long, and how lately. Each month counts once, at the best weight that any place gives it."""

from datetime import date
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from candidates.features.lengths import RECENT_MONTHS
from candidates.features.timeline import month_number
from scoring.engine.index.arrays import highest, starts_run
from scoring.engine.index.selection import Hits, Selection

Column = NDArray[np.float32]

_CURRENT = 24  # months in which use counts as current
_ENOUGH_LATELY = 18  # months of current use that make any skill wholly fresh
_FEW_MONTHS = 3  # recent work that is shorter counts less than the best job does
_AGES = np.arange(1200)
_RECENCY_UP_TO = np.append(0, np.cumsum(np.maximum(1 - _AGES / RECENT_MONTHS, 0)))
_WEIGHT_STEPS = 1 << 15


class Calendar:
    """The segments of a selection, as they stand on the ranking date."""

    def __init__(self, selection: Selection, on: date, half_life: float = np.inf) -> None:
        self.selection = selection
        self.now = month_number(on) + 1
        self._oldest, self._newest = oldest, newest = [
            np.clip(self.now - edge.astype(np.intp), 0, len(_AGES))
            for edge in selection.segment_bounds
        ]
        fresh = 0.5 ** (np.maximum(_AGES - _CURRENT, 0) / half_life)
        fresh_up_to = np.append(0, np.cumsum(fresh))
        self.months = (oldest - newest).astype(np.float64)
        self.freshness = fresh_up_to.take(oldest) - fresh_up_to.take(newest)
        self.latest = (fresh.take(newest, mode="clip") * (oldest > newest)).astype(np.float32)

    def best_shares(self, hits: Hits) -> Column:
        """For each segment, the highest share of the hits that cover it."""
        segments, hit = self.selection.segments(hits)
        return highest(len(self.months), segments, hits.share.take(hit))

    def recent_sum(self, hits: Hits) -> NDArray[np.float64]:
        """Their months in the last five years, of which the latest counts 1 and the first 0."""
        recency = _RECENCY_UP_TO.take(self._oldest) - _RECENCY_UP_TO.take(self._newest)
        return self._by_row(recency * self.best_shares(hits))

    def recent_months(self, hits: Hits) -> NDArray[np.float64]:
        months = np.minimum(self._oldest, RECENT_MONTHS) - np.minimum(self._newest, RECENT_MONTHS)
        return self._by_row(months * (self.best_shares(hits) > 0))

    def recent_mean(self, values: Column, weights: Column, otherwise: Column) -> Column:
        """Of a value for each job, over the last five years' work, the latest counting most.

        Of jobs held at once, the one with the highest weighted value speaks for the month. The
        undated job that would lower the mean most is taken to fill the gaps between the others.
        """
        titles, rows = self.selection.titles, self.selection.job_rows
        months = self.recent_sum(titles.worth(weights)) + _FEW_MONTHS
        mean = (self.recent_sum(titles.worth(values * weights)) + _FEW_MONTHS * otherwise) / months
        filled = self.gaps_to_fill * weights
        falls = (mean.take(rows) - values) * filled / (months.take(rows) + filled)
        return (mean - highest(len(mean), rows, falls)).astype(np.float32)

    @cached_property
    def gaps_to_fill(self) -> NDArray[np.float64]:
        """For each undated job among dated ones, the recent months that it may have taken."""
        selection = self.selection
        titles, rows = selection.titles, selection.job_rows
        is_dated = selection.of("links", titles) > 0
        gaps = (_RECENCY_UP_TO[-1] - self.recent_sum(titles)) * highest(
            selection.size, rows, is_dated
        )
        # Its weight falls with its place in the list.
        months = gaps.take(rows) * selection.job_column("weight") * ~is_dated
        months[selection.first_job[:-1]] = 0
        return months

    def _by_row(self, values: NDArray) -> NDArray:
        return np.bincount(self.selection.segment_rows, values, self.selection.size)


class Time:
    """The time that some hits cover, each weighted by its share. Every column has a row a CV."""

    def __init__(self, calendar: Calendar, hits: Hits, needed: float) -> None:
        self.hits = hits
        self._calendar, self._needed = calendar, needed
        selection = calendar.selection
        best = calendar.best_shares(hits)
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
        before -= np.maximum.accumulate(before * starts_run(rows))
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
    def best_share(self) -> Column:
        """The mean weight of the months that `progress` counts."""
        return self.progress * self._needed / np.clip(self.months, 1, self._needed)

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

    @cached_property
    def last_year(self) -> NDArray[np.int16]:
        ends = self._calendar.selection.segment_bounds[1].take(self._segments)
        ends = np.minimum(ends, self._calendar.now) * (self._months > 0)
        return (highest(self._calendar.selection.size, self._rows, ends) - 1) // 12

    def years_since(self, row: int) -> int:
        return (self._calendar.now - 1) // 12 - self.last_year.item(row)
