"""Dates as months, and a career as segments of time that do not overlap."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from vocabulary.text.dates.values import Dates, PartialDate, Period

Months = tuple[int, int]  # the first month, and the one after the last

_MID_YEAR = 6
_LONE_YEAR = 6
_EARLIEST = 1940 * 12


def month_number(day: date) -> int:
    return day.year * 12 + day.month - 1


def months_of(dates: Dates | None, dated: date) -> list[Months]:
    """The time that the dates prove. None of it lies after the CV's own date."""
    limit = month_number(dated) + 1
    found = (_months(period, limit) for period in (dates.periods if dates else ()))
    return [(max(start, _EARLIEST), end) for start, end in found if max(start, _EARLIEST) < end]


def _months(period: Period, limit: int) -> Months:
    start, end = (
        PartialDate(day.year, day.season_month) if day and day.season_month else day
        for day in (period.start, period.end)
    )
    if not start or not (end or period.current) or (start == end and start.day):
        return 0, 0
    if period.current or not end:
        return _first(start, limit), limit
    if start == end and not start.month:
        last = min(start.year * 12 + _MID_YEAR + _LONE_YEAR // 2, limit)
        return max(start.year * 12, last - _LONE_YEAR), last
    first = _first(start, limit)
    after = end.year * 12 + (end.month or _MID_YEAR)
    if start.year == end.year and not (start.month and end.month):
        # "September 2020 - 2020": mid-year is no guide when the other end is past it.
        return (first, min(max(after, first + 1), limit)) if start.month else (after - 1, after)
    return first, min(after, limit)


def _first(start: PartialDate, limit: int) -> int:
    january = start.year * 12
    if start.month:
        return january + start.month - 1
    return january + max(0, min(_MID_YEAR, (limit - january) // 2))


def presumed_ends(jobs: Sequence[list[Months]], dated: date) -> list[int]:
    """The month after each job. One without dates ended when the next newer in the list began."""
    ends = [max((end for _, end in time), default=0) for time in jobs]
    known = [end for end in ends if end]
    is_oldest_first = bool(known) and known[0] < known[-1]
    began = month_number(dated) + 1
    for number in sorted(range(len(jobs)), reverse=is_oldest_first):
        ends[number] = ends[number] or began
        began = min((start for start, _ in jobs[number]), default=began)
    return ends


def cut_into_segments(times: Sequence[list[Months]]) -> tuple[list[Months], list[list[int]]]:
    """The segments, and for each of `times` the numbers of those that it covers."""
    edges = sorted({edge for periods in times for period in periods for edge in period})
    covered = [
        sorted(
            {
                number
                for start, end in periods
                for number in range(bisect_left(edges, start), bisect_left(edges, end))
            }
        )
        if periods
        else []
        for periods in times
    ]
    return list(pairwise(edges)), covered
