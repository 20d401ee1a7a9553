"""Rows of a table whose cells wrap. Read across, their lines would be shuffled together.

The file gives them away by drawing each cell to its end before it begins the next.
"""

from itertools import pairwise
from operator import attrgetter

from candidates.reading.layout.pieces import Piece, extend

_FEWEST_CELLS = 3
_TALLEST_CELL = 12  # lines
_PADDING = 14.0
_LETTER_WIDTH = 0.55  # of the font size

Cell = list[Piece]


def unwrap_cells(pieces: list[Piece]) -> list[Piece]:
    """The pieces, with the wrapped lines of each cell joined to its first."""
    edge = max([piece.right for piece in pieces])
    joined: set[int] = set()
    for row in _table_rows(sorted(pieces, key=attrgetter("order"))):
        limits = [cell[0].left for cell in row[1:]] + [edge]
        for cell, limit in zip(row, limits, strict=True):
            wraps = [_wraps(above, below, limit) for above, below in pairwise(cell)]
            first = cell[0]
            for piece, wrapped in zip(cell[1:], wraps, strict=True):
                if wrapped:
                    extend(first, piece)
                    joined.add(id(piece))
                else:
                    first = piece
        top = min(cell[0].base for cell in row)
        for cell in row:  # cells may be centred in the height of their row
            cell[0].base = top
    return [piece for piece in pieces if id(piece) not in joined]


def _table_rows(drawn: list[Piece]) -> list[list[Cell]]:
    rows: list[list[Cell]] = [[[drawn[0]]]]
    for before, piece in pairwise(drawn):
        row = rows[-1]
        if piece.left > before.right and _is_next_cell(row, piece):
            row.append([piece])
        elif _is_next_line(row, piece):
            row[-1].append(piece)
        else:
            rows.append([[piece]])
    return [row for row in rows if len(row) >= _FEWEST_CELLS and any(len(cell) > 1 for cell in row)]


def _is_next_cell(row: list[Cell], piece: Piece) -> bool:
    cell = row[-1]
    middle = (cell[0].base + cell[-1].base) / 2
    level = row[0][0].base - 3 * piece.size < piece.base < middle + 0.3 * piece.size
    return level and all(piece.left > line.right for line in cell)


def _is_next_line(row: list[Cell], piece: Piece) -> bool:
    above = row[-1][-1]
    if len(row[-1]) >= _TALLEST_CELL or not 0 < piece.base - above.base < 1.9 * piece.size:
        return False
    clear = len(row) == 1 or piece.left > max([line.right for line in row[-2]])
    return clear and piece.left < above.right and piece.right > above.left


def _wraps(above: Piece, below: Piece, limit: float) -> bool:
    """Whether the lower line's first word would not have fitted on the upper."""
    one, other = above.fragments[-1], below.fragments[0]
    if below.bullet or (one.size, one.bold, one.italic) != (other.size, other.bold, other.italic):
        return False
    word = len(below.text.partition(" ")[0]) + 1
    return above.right + word * _LETTER_WIDTH * below.size + _PADDING > limit
