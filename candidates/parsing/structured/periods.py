"""Dates that come as separate fields."""

import re
from datetime import date

from candidates.parsing.structured.tree import Node
from vocabulary.text.dates import first_day, last_day, read_dates
from vocabulary.text.dates.points import YEAR, calendar_date
from vocabulary.text.dates.values import Dates, PartialDate, Period

_ISO = re.compile(rf"({YEAR})(?:[-/](\d\d?)(?:-(\d\d?)(?:[T ]\d\d?:.*|Z)?)?)?")
_TIME = re.compile(r",? \d\d?:\d\d.*")


def joined(year: str, month: str = "", day: str = "") -> str:
    """A date given in parts, as ISO text. XML Schema writes a month as `--08`."""
    parts = [part.strip("-") for part in (year, month, day if month else "")]
    return "-".join(part.zfill(2) for part in parts if part.strip("0")) if year else ""


def from_parts(node: Node) -> str:
    """A date with year, month and day as attributes or children, or else as its text."""
    if node.children:
        return joined(node.text("year"), node.text("month"), node.text("day"))
    return node.text()


def day_of(text: str) -> date | None:
    """The day of a timestamp, unless its day and month could be the other way round."""
    text = _TIME.sub("", text)
    period = _read(text)
    if period != _read(text, month_first=True):
        return None
    return first_day(period.start) if period and period.start and period.start.day else None


def between(
    start: str, end: str, *, current: bool = False, month_first: bool = False
) -> Dates | None:
    """Dates from the two ends. They have no place in a text until a Composer writes them."""
    first, last = _read(start, month_first), _read(end, month_first)
    if not start and not end:
        return Dates("Present", (0, 0), [Period(current=True)]) if current else None
    current = (current and not end) or bool(last and last.current)
    period = Period(first.start if first else None, last.end if last else None, current)
    unsure = bool((start and not period.start) or not (period.end or current))
    # These formats ask for ISO dates, so `06/01/2024` follows no rule that tells its order.
    unsure |= not month_first and any(_read(text) != _read(text, True) for text in (start, end))
    if period.start and period.end and first_day(period.start) > last_day(period.end):
        period, unsure = Period(), True
    ends = [
        _shown(period.start) if period.start else start,
        "Present" if current else _shown(period.end) if period.end else end,
    ]
    text = " – ".join(" ".join(part.split()) for part in dict.fromkeys(ends) if part)
    return Dates(text, (0, 0), [period] if period != Period() else [], unsure)


def _read(text: str, month_first: bool = False) -> Period | None:
    if match := _ISO.fullmatch(text):  # here `2008-09` is always a month
        year, month, day = match.groups()
        written = calendar_date(int(year), int(month) if month else None, int(day) if day else None)
        return Period(written, written) if written else None
    dates = read_dates(text, month_first=month_first)
    return dates.periods[0] if dates and dates.periods and not dates.unsure else None


def _shown(written: PartialDate) -> str:
    return "/".join(f"{part:02}" for part in (written.day, written.month, written.year) if part)
