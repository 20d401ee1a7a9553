"""Which parts of a page are columns to be read one after the other.

A gutter is a vertical strip that no text crosses over some height. Rails of dates, rails of labels
and tables have gutters too, but must be read across, so each gutter is judged by what lies on its
two sides: section titles, dates, shared baselines and the order in which the file draws them.
"""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from operator import attrgetter
from statistics import median

from msgspec import Struct

from candidates.reading.layout.cues import is_dated, is_section_title
from candidates.reading.layout.pieces import Piece

_NARROWEST_COLUMN = 45.0
_MOST_GUTTERS = 40
_MOST_SPLITS = 12
_BASE = attrgetter("base")


class Band(Struct):
    """A stretch of a page's height: one column, or several side by side."""

    columns: list[list[Piece]]


def find_bands(pieces: list[Piece], depth: int = 0) -> list[Band]:
    if len(pieces) < 4 or depth > _MOST_SPLITS:
        return [Band([pieces])] if pieces else []
    pieces = sorted(pieces, key=_BASE)
    judge = _Judge(pieces)
    for gutter, start, end in _gutters(pieces):
        if span := judge.columns_within(gutter, start, end):
            start, end = span
            left, right = _sides(pieces[start:end], gutter)
            columns = [
                column
                for side in (left, right)
                for band in find_bands(side, depth + 1)
                for column in band.columns
            ]
            above, below = (
                find_bands(pieces[:start], depth + 1),
                find_bands(pieces[end:], depth + 1),
            )
            return [*above, Band(columns), *below]
    return [Band([pieces])]


def _sides(pieces: list[Piece], gutter: float) -> tuple[list[Piece], list[Piece]]:
    return [p for p in pieces if p.left < gutter], [p for p in pieces if p.left >= gutter]


def _gutters(pieces: list[Piece]) -> list[tuple[float, int, int]]:
    """Each gutter with the range of pieces beside it, the most promising first."""
    margin = min([piece.left for piece in pieces]) + _NARROWEST_COLUMN
    starts: dict[int, int] = {}
    for piece in pieces:
        if piece.left > margin:
            edge = int(piece.left - 0.5)
            starts[edge] = starts.get(edge, 0) + 1
    found: dict[tuple[int, int, int], tuple[int, int, float]] = {}
    spans = [(piece.left, piece.right) for piece in pieces]
    for gutter in sorted(starts, key=starts.__getitem__, reverse=True)[:_MOST_GUTTERS]:
        crossing = [index for index, (left, right) in enumerate(spans) if left < gutter < right]
        for before, after in pairwise([-1, *crossing, len(pieces)]):
            if after - before < 4:
                continue
            start, end = _whole_rows(pieces, before + 1, after)
            on_right = len([1 for left, _ in spans[start:end] if left >= gutter])
            fewer = min(on_right, end - start - on_right)
            if fewer >= (2 if start else 1):
                found.setdefault((start, end, on_right), (end - start, starts[gutter], gutter))
    ranked = sorted(found.items(), key=lambda item: item[1], reverse=True)
    return [(gutter, start, end) for (start, end, _), (_, _, gutter) in ranked]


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


class _Judge:
    def __init__(self, pieces: list[Piece]) -> None:
        self.pieces = pieces
        self._titles: set[int] | None = None

    def titles(self, side: list[Piece]) -> list[Piece]:
        if self._titles is None:
            self._titles = {
                piece.order
                for piece in self.pieces
                if not piece.bullet and is_section_title(piece.text) and _stands_as_title(piece)
            }
        return [piece for piece in side if piece.order in self._titles]

    def headings(self, side: list[Piece]) -> list[Piece]:
        """The titles, and whatever is set like them in large type or capitals."""
        looks = {_look(title) for title in self.titles(self.pieces)}
        usual = median(piece.size for piece in self.pieces)
        looks = {look for look in looks if look[0] > 1.1 * usual or look[2]}
        titles = {title.order for title in self.titles(side)}
        return [
            piece
            for piece in side
            if piece.order in titles or (_look(piece) in looks and not is_dated(piece.text))
        ]

    def columns_within(self, gutter: float, start: int, end: int) -> tuple[int, int] | None:
        for first in self._openings(gutter, start, end):
            last = self._closing(gutter, first, end)
            if self._are_columns(*_sides(self.pieces[first:last], gutter)):
                return first, last
        return None

    def _openings(self, gutter: float, start: int, end: int) -> Iterator[int]:
        """Columns open at two titles side by side, if what is above reads across."""
        left, right = _sides(self.pieces[start:end], gutter)
        if self.titles(right):
            left_headings = self.headings(left)
            for title in self.headings(right)[:1]:
                if any(abs(other.base - title.base) < 0.6 * title.size for other in left_headings):
                    first = bisect_left(self.pieces, title.base - 0.6 * title.size, key=_BASE)
                    if not self._are_columns(*_sides(self.pieces[start:first], gutter)):
                        yield max(first, start)
        yield start

    def _closing(self, gutter: float, start: int, end: int) -> int:
        """A full-width section may open with short lines, which are no part of the left column."""
        left, right = _sides(self.pieces[start:end], gutter)
        if not right:
            return end
        last_title = max((title.base for title in self.titles(right)), default=right[0].base)
        for title in self.titles(left):
            if title.base <= last_title + title.size:
                continue
            top = title.base - 1.5 * title.size
            beside = [piece for piece in right if piece.base > top]
            if not beside and end == len(self.pieces):
                break
            if not beside or (
                beside[0].base > title.base + 0.5 * title.size
                and _aligned(beside, left) == 1
                and (_dated(beside) >= 0.4 or _drawn_after(title, right, top))
            ):
                return bisect_left(self.pieces, top, start, end, key=_BASE)
        return end

    def _are_columns(self, left: list[Piece], right: list[Piece]) -> bool:
        if not left or not right:
            return False
        if min(left[-1].base, right[-1].base) < max(left[0].base, right[0].base) - 12:
            return False  # one side ends before the other begins
        if _is_letterhead(left, right) or _is_letterhead(right, left):
            return True
        if len(left) < 2 or len(right) < 2:
            return False
        left_titles, right_titles = self.titles(left), self.titles(right)
        turns = _turns(left, right)
        shared = max(_aligned(left, right), _aligned(right, left))
        if left_titles and right_titles:
            if turns <= 2 or shared < 0.7:
                return True
            return _heads_text(left_titles, left) and _heads_text(right_titles, right)
        if _is_rail(left, left_titles, right) or _is_rail(right, right_titles, left):
            return False
        fewer = min(len(left), len(right))
        if turns <= 1:
            return fewer >= 3 and (shared < 0.9 or fewer >= 6)
        if turns <= 3:
            return fewer >= 6 and shared < 0.75
        top, bottom = min(left[0].base, right[0].base), max(left[-1].base, right[-1].base)
        filled = fewer * left[0].size / (bottom - top + 1)
        return fewer >= 8 and shared < 0.45 and filled > 0.25


def _look(piece: Piece) -> tuple[float, bool, bool]:
    return piece.size, piece.fragments[0].bold, piece.text.isupper()


def _is_letterhead(name: list[Piece], contacts: list[Piece]) -> bool:
    """A name in large type, with a block of contact details beside it."""
    return (
        len(name) <= 4
        and len(contacts) <= 14
        and len({round(piece.base) for piece in contacts}) >= 3
        and max(piece.size for piece in name) > 1.6 * max(piece.size for piece in contacts)
        and any("@" in piece.text for piece in contacts)
    )


def _stands_as_title(piece: Piece) -> bool:
    first = piece.fragments[0]
    return not piece.text.endswith(":") and (
        first.bold or first.size > 11 or not piece.text.islower()
    )


def _drawn_after(title: Piece, right: list[Piece], top: float) -> bool:
    return all(piece.order < title.order for piece in right if piece.base <= top)


def _heads_text(titles: list[Piece], side: list[Piece]) -> bool:
    """Whether a title begins its line and has its own text straight below, as in a column."""
    for title in titles[:_MOST_GUTTERS]:
        if any(abs(p.base - title.base) < 2 and p.left < title.left for p in side):
            continue
        below = next((piece for piece in side if piece.base > title.base + 2), None)
        if below is None or below in titles or below.base - title.base > 4 * title.size:
            continue
        if title.heading or _look(title) != _look(below):
            return True
    return False


def _is_rail(side: list[Piece], titles: list[Piece], other: list[Piece]) -> bool:
    """Whether a side holds only what labels the other: titles, dates and a place under a date."""
    rest = [piece for piece in side if piece not in titles] if titles else side
    if not rest:
        return True
    dated = [piece for piece in rest if is_dated(piece.text)]
    if len(dated) >= 0.6 * len(rest):
        return True
    return len(dated) >= 0.3 * len(rest) and _aligned(dated, other) >= 0.8


def _dated(side: list[Piece]) -> float:
    return sum(is_dated(piece.text) for piece in side) / len(side)


def _aligned(side: list[Piece], other: list[Piece]) -> float:
    """The share of one side's pieces that sit on a baseline of the other."""
    bases = [piece.base for piece in other]
    hits = 0
    for piece in side:
        slack = 0.16 * piece.size
        index = bisect_left(bases, piece.base - slack)
        hits += index < len(bases) and bases[index] <= piece.base + slack
    return hits / len(side)


def _turns(left: list[Piece], right: list[Piece]) -> int:
    """How often the file's drawing order changes sides."""
    drawn = sorted([(piece.order, 0) for piece in left] + [(piece.order, 1) for piece in right])
    return sum(before[1] != after[1] for before, after in pairwise(drawn))
