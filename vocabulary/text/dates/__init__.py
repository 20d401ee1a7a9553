"""Dates as CVs write them."""

from vocabulary.text.dates.bounds import first_day, iso, last_day, syone_bounds
from vocabulary.text.dates.points import is_month_first
from vocabulary.text.dates.ranges import find_dates, read_dates, says_expected

__all__ = [
    "find_dates",
    "first_day",
    "is_month_first",
    "iso",
    "last_day",
    "read_dates",
    "says_expected",
    "syone_bounds",
]
