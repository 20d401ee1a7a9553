"""Whether a gutter parts two columns.

Rails of dates, rails of labels and tables have gutters too, but must be read across. So a gutter is
judged by what lies on its two sides: section titles, dates, shared baselines, and the order in
which the file draws them. Every list of pieces here runs from the top of the page down.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from operator import attrgetter
from statistics import median

from candidates.reading.layout.cues import is_dated, is_section_title
from candidates.reading.layout.pieces import Piece

_BASE = attrgetter("base")
_MOST_TITLES = 30


def sides(pieces: list[Piece], gutter: float) -> tuple[list[Piece], list[Piece]]:
    return [p for p in pieces if p.left < gutter], [p for p in pieces if p.left >= gutter]


def turns(left: list[Piece], right: list[Piece]) -> int:
    """How often the file's drawing order changes sides."""
    drawn = sorted([(piece.order, 0) for piece in left] + [(piece.order, 1) for piece in right])
    return sum([before[1] != after[1] for before, after in pairwise(drawn)])


class Judge:
    def __init__(self, pieces: list[Piece]) -> None:
        self.pieces = pieces

    @cached_property
    def _titles(self) -> set[int]:
        return {
            piece.order
            for piece in self.pieces
            if not piece.bullet and not piece.text.endswith(":") and is_section_title(piece.text)
        }

    @cached_property
    def _headings(self) -> set[int]:
        usual = median([piece.size for piece in self.pieces])
        looks = {_look(title) for title in self.titles(self.pieces)}
        looks = {look for look in looks if look[0] > 1.1 * usual or (look[1] and look[2])}
        alike = [piece for piece in self.pieces if _look(piece) in looks] if looks else []
        return self._titles | {p.order for p in alike if not p.bullet and not is_dated(p.text)}

    def titles(self, side: list[Piece]) -> list[Piece]:
        """What is worded like a section's title."""
        return [piece for piece in side if piece.order in self._titles]

    def headings(self, side: list[Piece]) -> list[Piece]:
        """The titles, and whatever is set like them in large type or bold capitals."""
        return [piece for piece in side if piece.order in self._headings]

    def columns_within(
        self, gutter: float, start: int, end: int, expected: bool
    ) -> tuple[int, int] | None:
        """The part of this range of pieces that stands in two columns, if any does."""
        if expected:
            left, right = sides(self.pieces[start:end], gutter)
            if not self._is_rail(left, right) and not self._is_rail(right, left):
                return start, self._closing(gutter, start, end)
        for first in self._openings(gutter, start, end):
            last = self._closing(gutter, first, end)
            if self._are_columns(*sides(self.pieces[first:last], gutter)):
                return first, last
        return None

    def _openings(self, gutter: float, start: int, end: int) -> Iterator[int]:
        """Columns open at two headings side by side, if what is above reads across."""
        left, right = sides(self.pieces[start:end], gutter)
        for title in self.headings(right)[:1] if turns(left, right) > 1 else ():
            reach = 0.6 * title.size
            if any(abs(other.base - title.base) < reach for other in self.headings(left)):
                first = bisect_left(self.pieces, title.base - reach, start, end, key=_BASE)
                if first > start and not self._are_columns(
                    *sides(self.pieces[start:first], gutter)
                ):
                    yield first
        yield start

    def _closing(self, gutter: float, start: int, end: int) -> int:
        """A full-width section may open with short lines, which are no part of the left column."""
        left, right = sides(self.pieces[start:end], gutter)
        if not right:
            return end
        last_heading = (self.headings(right) or right[:1])[-1].base
        for title in self.headings(left)[:_MOST_TITLES]:
            if title.base <= last_heading + title.size:
                continue
            top = title.base - 1.5 * title.size
            beside = [piece for piece in right if piece.base > top]
            if not beside and end == len(self.pieces) and not _drawn_between(title, left, right):
                break  # the left column is merely the longer, and may go on over the page
            if not beside or (
                beside[0].base > title.base + 0.5 * title.size
                and (_aligned(beside, left) == 1 or beside == _dated(beside))
                and (_share(beside, _dated(beside)) >= 0.4 or _drawn_between(title, left, right))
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
        fewer = min(len(left), len(right))
        if fewer < 2:
            return False
        changes, in_step = turns(left, right), _in_step(left, right)
        left_titles, right_titles = self.titles(left), self.titles(right)
        if left_titles and right_titles and changes <= 2:
            return not self._is_all_headings(left, right)
        if _heads_text(left_titles, left) and _heads_text(right_titles, right):
            return True
        if self._is_rail(left, right) or self._is_rail(right, left):
            return False
        if self.headings(left) and self.headings(right) and (changes <= 2 or in_step < 0.6):
            return True
        if left_titles and right_titles and fewer >= 8 and _is_unstyled(left + right):
            return True
        if len(left) <= 10 and _dated(left) and not left_titles:
            return False  # the rail of a single entry
        if changes <= 1:
            return fewer >= 3 and (in_step < 0.9 or fewer >= 6)
        if (dates := len(_dated(left))) >= 2 and changes <= 2 * dates + 3:
            return False  # drawn entry by entry
        if changes <= 3:
            return fewer >= 6 and in_step < 0.75
        height = max(left[-1].base, right[-1].base) - min(left[0].base, right[0].base) + 1
        return fewer >= 8 and in_step < 0.5 and fewer * left[0].size > 0.25 * height

    def _is_all_headings(self, side: list[Piece], other: list[Piece]) -> bool:
        """Whether a side is set throughout like its titles, and more strongly than the other."""
        if not self.titles(side) or len({_look(piece) for piece in side}) > 1:
            return False
        return bool(other) and _look(side[0]) > Counter(map(_look, other)).most_common(1)[0][0]

    def _is_rail(self, side: list[Piece], other: list[Piece]) -> bool:
        """Whether a side only labels the other: with titles, field names, or dates and places."""
        rest = [piece for piece in side if piece.order not in self._titles]
        if not rest or self._is_all_headings(side, other):
            return True
        dated = _dated(rest)
        wordings = Counter([piece.text for piece in rest])
        labels = [piece for piece in rest if wordings[piece.text] > 1 or piece.text.endswith(":")]
        if _share(rest, dated) >= 0.6 or _share(rest, labels) >= 0.7:
            return True
        headed = _heads_text(self.headings(other), other) and _heads_text(self.headings(side), side)
        return _share(rest, dated) >= 0.3 and _aligned(dated, other) >= 0.8 and not headed


def _look(piece: Piece) -> tuple[float, bool, bool]:
    return piece.size, piece.fragments[0].bold, piece.text.isupper()


def _is_unstyled(pieces: list[Piece]) -> bool:
    """As in plain text, where a title has no way to stand out."""
    return len({_look(piece)[:2] for piece in pieces}) == 1


def _dated(side: list[Piece]) -> list[Piece]:
    return [piece for piece in side if is_dated(piece.text)]


def _share(whole: list[Piece], part: list[Piece]) -> float:
    return len(part) / len(whole)


def _is_letterhead(name: list[Piece], contacts: list[Piece]) -> bool:
    """A name in large type, with a block of contact details beside it."""
    return (
        len(name) <= 4
        and len(contacts) <= 14
        and len({round(piece.base) for piece in contacts}) >= 3
        and max(piece.size for piece in name) > 1.6 * max(piece.size for piece in contacts)
        and any("@" in piece.text for piece in contacts)
    )


def _drawn_between(title: Piece, left: list[Piece], right: list[Piece]) -> bool:
    """Whether the file draws the left side down to this title, then the right, then the rest."""
    above = [piece.order for piece in left if piece.base < title.base]
    beside = [piece.order for piece in right if piece.base < title.base]
    return bool(above and beside) and max(above) < min(beside) and max(beside) < title.order


def _heads_text(titles: list[Piece], side: list[Piece]) -> bool:
    """Whether a title begins its line and has its own text straight below, as in a column."""
    for title in titles[:_MOST_TITLES]:
        first = bisect_left(side, title.base - 2, key=_BASE)
        after = bisect_left(side, title.base + 2, key=_BASE)
        if after == len(side) or any(piece.left < title.left for piece in side[first:after]):
            continue
        below = side[after]
        if below.base - title.base > 4 * title.size or is_section_title(below.text):
            continue
        stands_out = title.size > below.size or _look(title)[1:] > _look(below)[1:]
        if title.heading or stands_out:
            return True
    return False


def _distances(side: list[Piece], other: list[Piece]) -> Iterator[float]:
    """From each piece to the nearest baseline of the other side, in font sizes."""
    bases = [piece.base for piece in other]
    for piece in side:
        index = bisect_left(bases, piece.base)
        near = bases[max(index - 1, 0) : index + 1]
        yield min([abs(base - piece.base) for base in near], default=1e9) / piece.size


def _aligned(side: list[Piece], other: list[Piece]) -> float:
    """The share of one side's pieces that sit on a baseline of the other."""
    return sum([distance < 0.16 for distance in _distances(side, other)]) / len(side)


def _in_step(left: list[Piece], right: list[Piece]) -> float:
    """Of the lines that have a neighbour across the gutter, the share that are level with it."""
    fewer, more = sorted((left, right), key=len)
    near = [distance for distance in _distances(fewer, more) if distance < 0.8]
    return sum([distance < 0.16 for distance in near]) / len(near) if near else 0.0
