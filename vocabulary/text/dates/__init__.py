"""Dates as CVs write them."""

from vocabulary.text.dates.bounds import first_day, iso, last_day, lies_within, syone_bounds
from vocabulary.text.dates.order import is_month_first
from vocabulary.text.dates.ranges import (
    count_ranges,
    dates_in_line,
    find_dates,
    is_broken_range,
    mentions_date,
    read_dates,
    says_expected,
)

__all__ = [
    "count_ranges",
    "dates_in_line",
    "find_dates",
    "first_day",
    "is_broken_range",
    "is_month_first",
    "iso",
    "last_day",
    "lies_within",
    "mentions_date",
    "read_dates",
    "says_expected",
    "syone_bounds",
]
