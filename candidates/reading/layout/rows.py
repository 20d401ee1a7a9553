"""Pieces that share a printed line."""

from operator import attrgetter

from candidates.reading.layout.pieces import Piece

_BASE = attrgetter("base")
_LEFT = attrgetter("left")


def rows_of(pieces: list[Piece]) -> list[list[Piece]]:
    """Pieces that share a printed line, from top to bottom and left to right."""
    rows: list[list[Piece]] = []
    first = None
    for piece in sorted(pieces, key=_BASE):
        if first is not None and _same_row(first, piece, rows[-1]):
            rows[-1].append(piece)
        else:
            first = piece
            rows.append([piece])
    for row in rows:
        if len(row) > 1:
            row.sort(key=_LEFT)
    return rows


def _same_row(first: Piece, piece: Piece, row: list[Piece]) -> bool:
    drop = piece.base - first.base
    if drop < 0.3 * first.size and drop < 0.3 * piece.size:
        return True
    if drop > 0.62 * piece.size:
        return False
    return all(piece.left > other.right - 1 or piece.right < other.left + 1 for other in row)
