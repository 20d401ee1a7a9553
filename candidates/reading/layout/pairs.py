"""Two short sections side by side, under headings that neither size nor wording gives away.

They look like a table with a header row. But a table is drawn row by row, and its second
column is never much the shorter.
"""

from itertools import pairwise

from candidates.reading.layout.cues import is_dated, may_be_heading
from candidates.reading.layout.pieces import Piece

_NARROWEST_COLUMN = 90.0
_DEEPEST_INDENT = 30.0
_LONGEST_STEP = 2.3  # in font sizes
_MOST_TRIES = 20


def paired_sections(pieces: list[Piece]) -> tuple[int, list[Piece], list[Piece]] | None:
    """Where the first such pair starts, and its two sides. The pieces run down the page."""
    level = [
        index
        for index, (one, other) in enumerate(pairwise(pieces))
        if other.base - one.base < 1 and one.size == other.size and _are_headings(one, other)
    ]
    for index in level[:_MOST_TRIES]:
        if index and pieces[index].base - pieces[index - 1].base < 1:
            continue
        first, second = sorted(pieces[index : index + 2], key=lambda piece: piece.left)
        left, right = [first], [second]
        for piece in pieces[index + 2 :]:
            side = right if piece.left > second.left - 2 else left
            crosses = side is left and piece.right > second.left
            if crosses or not _continues(side, piece):
                break
            side.append(piece)
        end = index + len(left) + len(right)
        cut = end < len(pieces) and pieces[end].base - pieces[end - 1].base < 1
        if not cut and _are_lists(left, right):
            return index, left, right
    return None


def _weight(piece: Piece) -> tuple[bool, bool]:
    return piece.fragments[0].bold, piece.text.isupper()


def _are_headings(one: Piece, other: Piece) -> bool:
    return (
        abs(one.left - other.left) > _NARROWEST_COLUMN
        and any(weight := _weight(one))
        and weight == _weight(other)
        and all(not piece.bullet and may_be_heading(piece.text) for piece in (one, other))
    )


def _continues(side: list[Piece], piece: Piece) -> bool:
    heading, step = side[0], piece.base - side[-1].base
    # An item in capitals, such as "SQL", is no heading unless it also stands off from the list.
    heads = _weight(piece) == _weight(heading) and (_weight(piece)[0] or step > 1.7 * piece.size)
    under = -2 < piece.left - heading.left < _DEEPEST_INDENT
    return under and not heads and 1 < step < _LONGEST_STEP * heading.size


def _are_lists(left: list[Piece], right: list[Piece]) -> bool:
    if min(len(left), len(right)) < 3:
        return False
    if all(side[1].bullet for side in (left, right)):
        return True
    if any(is_dated(piece.text) for piece in left + right):
        return False
    one_by_one = max(piece.order for piece in left) < right[0].order
    return one_by_one or len(left) > len(right) + 1
