"""Stretches of a text."""

from bisect import bisect_right
from collections.abc import Iterable

Span = tuple[int, int]  # start and end offsets


def merged(spans: Iterable[Span]) -> list[Span]:
    """The same characters, as spans that are sorted and apart."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        elif start < end:
            joined.append((start, end))
    return joined


def covers(spans: list[Span], span: Span) -> bool:
    """Whether one of `spans`, which must be merged, holds all of `span`."""
    index = bisect_right(spans, span[0], key=lambda other: other[0])
    return index > 0 and span[1] <= spans[index - 1][1]


def overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]
