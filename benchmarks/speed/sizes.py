"""The sizes of the installations that are timed."""

from typing import NamedTuple


class Size(NamedTuple):
    pool: int
    applicants: int  # of the first offer
    offers: int  # open ones
    each: int  # applicants of each other offer


EMPTY = Size(0, 0, 1, 0)
TINY = Size(1000, 200, 20, 100)
SMALL = Size(10_000, 500, 200, 500)
LARGE = Size(100_000, 5000, 200, 500)
