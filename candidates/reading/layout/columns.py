"""Which parts of a page are columns to be read one after the other.

A gutter is a vertical strip that no text crosses over some height. The page is cut at the tallest
gutter that proves to part two columns, and each of the parts is then searched in the same way.
"""

from collections import Counter
from itertools import pairwise
from operator import attrgetter

from msgspec import Struct

from candidates.reading.layout.gutters import Judge, sides, turns
from candidates.reading.layout.pairs import paired_sections
from candidates.reading.layout.pieces import Piece

_NARROWEST_COLUMN = 45.0
_MOST_GUTTERS = 40
_MOST_PIECES = 3_000  # far more than any page holds
_MOST_SPLITS = 12
_BASE = attrgetter("base")


class Band(Struct):
    """A stretch of a page's height: one column, or several side by side."""

    columns: list[list[Piece]]
    gutter: float | None = None


def find_bands(pieces: list[Piece], inherited: float | None = None, depth: int = 0) -> list[Band]:
    """`inherited` is the gutter with which the page before ended."""
    if not 3 <= len(pieces) <= _MOST_PIECES or depth > _MOST_SPLITS:
        return [Band([pieces])] if pieces else []
    pieces = sorted(pieces, key=_BASE)
    judge = Judge(pieces)
    for gutter, start, end in _gutters(pieces, inherited):
        span = judge.columns_within(gutter, start, end, expected=gutter == inherited and not start)
        if span:
            start, end = span
            columns = [
                column
                for side in sides(pieces[start:end], gutter)
                for band in find_bands(side, None, depth + 1)
                for column in band.columns
            ]
            above = find_bands(pieces[:start], None, depth + 1)
            return [*above, Band(columns, gutter), *find_bands(pieces[end:], None, depth + 1)]
    if pair := paired_sections(pieces):
        start, left, right = pair
        below = find_bands(pieces[start + len(left) + len(right) :], None, depth + 1)
        return [*find_bands(pieces[:start], None, depth + 1), Band([left, right]), *below]
    return [Band([pieces])]


def _gutters(pieces: list[Piece], inherited: float | None) -> list[tuple[float, int, int]]:
    """Each gutter with the range of pieces beside it, the most promising first."""
    spans = [(piece.left, _reach(piece)) for piece in pieces]
    margin = min(spans)[0] + _NARROWEST_COLUMN
    starts = Counter([float(int(left - 0.5)) for left, _ in spans if left > margin])
    if inherited is not None:
        starts[inherited] = len(pieces)
    found: dict[tuple[int, int, int], tuple[int, int, int, float]] = {}
    for gutter, votes in starts.most_common(_MOST_GUTTERS):
        crossing = [index for index, (left, right) in enumerate(spans) if left < gutter < right]
        for before, after in pairwise([-1, *crossing, len(pieces)]):
            if after - before < 4:
                continue
            start, end = _whole_rows(pieces, before + 1, after)
            on_right = len([1 for left, _ in spans[start:end] if left >= gutter])
            fewer = min(on_right, end - start - on_right)
            if fewer >= (2 if start else 1) and (start, end, on_right) not in found:
                changes = min(turns(*sides(pieces[start:end], gutter)), 4)
                found[start, end, on_right] = (end - start, -changes, votes, gutter)
    ranked = sorted(found.items(), key=lambda item: item[1], reverse=True)
    return [(rank[-1], start, end) for (start, end, _), rank in ranked[:_MOST_GUTTERS]]


def _reach(piece: Piece) -> float:
    """A link cannot wrap, so it may run out of its column."""
    unbroken = " " not in piece.text and ("/" in piece.text or "@" in piece.text)
    return min(piece.right, piece.left + _NARROWEST_COLUMN * 2) if unbroken else piece.right


def _whole_rows(pieces: list[Piece], start: int, end: int) -> tuple[int, int]:
    """Leave out what shares a line with the text that crosses the gutter."""
    if start:
        floor = pieces[start - 1].base
        while start < end and pieces[start].base - floor < 0.4 * pieces[start].size:
            start += 1
    if end < len(pieces):
        ceiling = pieces[end].base
        while end > start and ceiling - pieces[end - 1].base < 0.4 * pieces[end - 1].size:
            end -= 1
    return start, end
