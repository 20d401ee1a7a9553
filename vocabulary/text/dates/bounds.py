"""Partial dates as calendar days."""

from calendar import monthrange
from datetime import date

from vocabulary.text.dates.values import Dates, PartialDate


def first_day(written: PartialDate) -> date:
    return date(written.year, written.month or written.season_month or 1, written.day or 1)


def last_day(written: PartialDate) -> date:
    month = written.month or written.season_month or 12
    return date(written.year, month, written.day or monthrange(written.year, month)[1])


def iso(written: PartialDate) -> str:
    """`YYYY`, `YYYY-MM` or `YYYY-MM-DD`, as precise as it was written."""
    return "-".join(f"{part:02}" for part in (written.year, written.month, written.day) if part)


def lies_within(inner: Dates, outer: list[Dates]) -> bool:
    """Whether its start and its end each fall in one of the other periods."""
    spans = [
        (first_day(one.start), date.max if one.current else last_day(one.end or one.start))
        for dates in outer
        for one in dates.periods
        if one.start
    ]
    ends = [one.start for one in inner.periods[:1]] + [one.end for one in inner.periods[-1:]]
    return any(ends) and all(
        any(first <= last_day(end) and first_day(end) <= last for first, last in spans)
        for end in ends
        if end
    )


def syone_bounds(dates: Dates | None, dated: date) -> tuple[str, str]:
    """First start and last end, each `YYYY-MM-DD`, "present" or empty, for a CV of that date."""
    periods = dates.periods if dates else []
    starts = [first_day(period.start) for period in periods if period.start]
    start = min(starts).isoformat() if starts else ""
    ends = [period.end for period in periods if period.end]
    if any(period.current for period in periods) or any(
        first_day(end) > dated or end == PartialDate(dated.year) for end in ends
    ):
        return start, "present"
    if not ends or periods[-1].end is None:
        return start, ""
    return start, max(map(last_day, ends)).isoformat()
