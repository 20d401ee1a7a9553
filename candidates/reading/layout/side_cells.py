"""Entries set as table rows, with several lines in a cell at the left: employer, place and dates.

Read across, such a cell would be shuffled into the entry's description. The file gives the cells
away by drawing one to its end and then going back up to begin the next.
"""

from itertools import pairwise
from operator import attrgetter

from candidates.reading.layout.cues import is_dated
from candidates.reading.layout.pieces import Piece
from vocabulary.text.dates import is_broken_range

_LONGEST_CELL = 10  # pieces


def side_cells(pieces: list[Piece]) -> list[tuple[list[Piece], Piece]]:
    """Each such cell, with the first piece of the cell on its right."""
    drawn = sorted(pieces, key=attrgetter("order"))
    found: list[tuple[list[Piece], Piece]] = []
    taken = 0
    for index, (before, first) in enumerate(pairwise(drawn), 1):
        if first.base > before.base - 0.4 * first.size or first.left < before.right - 1:
            continue
        start = index
        while start > taken and _is_beside(drawn[start - 1], first):
            start -= 1
        cell = drawn[start:index]
        is_cell = 0 < len(cell) <= _LONGEST_CELL and _is_out_of_step(cell, first)
        if is_cell and not _is_interrupted(cell, first, drawn[:start] + drawn[index:]):
            found.append((cell, first))
            taken = index + 1
    return found


def _is_beside(piece: Piece, first: Piece) -> bool:
    return piece.right < first.left + 1 and piece.base > first.base - 0.8 * first.size


def _is_interrupted(cell: list[Piece], first: Piece, others: list[Piece]) -> bool:
    """Other text stands among its lines, so the file only happens to draw them in a row."""
    bottom = max(piece.base for piece in cell)
    return any(piece.left < cell[0].right and first.base < piece.base < bottom for piece in others)


def _is_out_of_step(cell: list[Piece], first: Piece) -> bool:
    """A date on the entry's first line, with a place under it, reads well enough across."""
    dated = [piece for piece in cell if is_dated(piece.text)]
    if not dated or is_dated(first.text) or any(p.bullet or len(p.text) > 48 for p in cell):
        return False
    bases = [piece.base for piece in cell]
    if len(dated) > 2 or max(bases) - min(bases) > 2 * first.size * len(cell):
        return False  # a whole column of dates, drawn before its entries
    lines = len({round(piece.base) for piece in cell})
    lines -= any(is_broken_range(one.text, other.text) for one, other in pairwise(dated))
    return lines > 2 or dated[0].base > first.base + 0.6 * first.size
