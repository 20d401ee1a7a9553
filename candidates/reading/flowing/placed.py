"""Boxes and frames pinned to the page, which are ordered like the text of a PDF."""

from collections.abc import Iterator

from candidates.reading.document import Fragment, Line
from candidates.reading.flowing.blocks import Box
from candidates.reading.glyphs import text_of
from candidates.reading.layout.columns import find_bands
from candidates.reading.layout.order import reading_order
from candidates.reading.layout.pieces import Piece

_LEADING = 1.2


def order_placed(boxes: list[tuple[Box, list[Line]]], columns: Iterator[int]) -> list[Line]:
    """Boxes that hold whole passages stay whole; boxes of single lines are joined into rows."""
    single_lines = sum(len(lines) <= 2 for _, lines in boxes) > max(0.7 * len(boxes), 5)
    pages: dict[int, list[Piece]] = {}
    for order, (box, lines) in enumerate(boxes):
        pieces = pages.setdefault(box.page, [])
        base = box.top or 0.0
        for line in lines:
            base += line.gap + _LEADING * line.fragments[0].size
            edge = (box.left or 0.0) + box.width if box.width else None
            for part in parts_of(line) if single_lines else [line.fragments]:
                piece = piece_of(line, part, base, order * 10_000 + len(pieces), box.page)
                piece.right = max(min(piece.right, edge or piece.right), piece.left + 1)
                pieces.append(piece)
    ordered = [pages[page] for page in sorted(pages)]
    if single_lines:
        return _renumber(reading_order(ordered), columns)
    turns: dict[int, None] = {}
    for pieces in ordered:
        for band in find_bands(pieces):
            for column in band.columns:
                turns |= dict.fromkeys(p.order // 10_000 for p in sorted(column, key=_place))
    return [line for order in turns if order < len(boxes) for line in boxes[order][1]]


def _place(piece: Piece) -> tuple[float, float]:
    return piece.base // 6, piece.left


def parts_of(line: Line) -> list[list[Fragment]]:
    parts: list[list[Fragment]] = []
    for fragment in line.fragments:
        if fragment.apart or not parts:
            parts.append([])
        parts[-1].append(fragment)
    return parts


def piece_of(line: Line, part: list[Fragment], base: float, order: int, page: int) -> Piece:
    first, opens = part[0], part[0] is line.fragments[0]
    text = text_of(part).strip()
    bullet, heading = line.bullet and opens, line.heading and opens
    return Piece(
        text, part, first.left, part[-1].right, base, first.size, order, page, bullet, heading
    )


def _renumber(lines: list[Line], columns: Iterator[int]) -> list[Line]:
    numbers: dict[int, int] = {}
    for line in lines:
        if line.column not in numbers:
            numbers[line.column] = next(columns)
        line.column = numbers[line.column]
        line.fragments[0].apart = False
        line.text = text_of(line.fragments)
    return lines
