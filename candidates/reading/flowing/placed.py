"""Flowing files that imitate a printed page, as those converted from PDF do.

Their boxes and tab stops are turned into positions, and ordered like the text of a PDF.
"""

from collections.abc import Iterator
from itertools import groupby

from candidates.reading.document import Fragment, Line
from candidates.reading.flowing.blocks import Box
from candidates.reading.glyphs import text_of
from candidates.reading.layout.columns import find_bands
from candidates.reading.layout.cues import is_section_title
from candidates.reading.layout.order import reading_order
from candidates.reading.layout.pieces import Piece

_LEADING = 1.2
_GUTTER = 12.0
_SLACK = 8.0
_NARROWEST_COLUMN = 70.0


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
            for part in _parts(line) if single_lines else [line.fragments]:
                piece = _piece(line, part, base, order * 10_000 + len(pieces), box.page)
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


def split_tabbed_columns(lines: list[Line], columns: Iterator[int]) -> list[Line]:
    """Undo two columns typed as one, where a tab on each line jumps the gutter."""
    ordered: list[Line] = []
    for _, group in groupby(lines, lambda line: line.column):
        run = list(group)
        gutter = _tabbed_gutter(run)
        ordered += run if gutter is None else _split(run, gutter, columns)
    return ordered


def _tabbed_gutter(lines: list[Line]) -> float | None:
    """Where the right column begins, if section titles stand both there and at the margin."""
    margin = min([line.fragments[0].left for line in lines])
    inset = [
        part[0].left
        for line in lines
        if line.fragments[-1].left > margin + _NARROWEST_COLUMN
        for part in _parts(line)
        if part[0].left > margin + _NARROWEST_COLUMN and _is_title(part)
    ]
    if not inset:
        return None
    gutter = min(inset) - _SLACK
    outer = (_parts(line)[0] for line in lines if line.fragments[0].left < gutter)
    return gutter if any(map(_is_title, outer)) else None


def _is_title(part: list[Fragment]) -> bool:
    text = text_of(part).strip()
    return not text.endswith(":") and is_section_title(text)


def _split(lines: list[Line], gutter: float, columns: Iterator[int]) -> list[Line]:
    pieces: list[Piece] = []
    base = 0.0
    for line in lines:
        base += line.gap + _LEADING * max(fragment.size for fragment in line.fragments)
        parts = _parts(line)
        for part in parts:
            piece = _piece(line, part, base, len(pieces), 0)
            # Widths are estimates, and text before a tab did stop short of the gutter.
            if piece.left < gutter and (len(parts) > 1 or piece.right < 1.25 * gutter):
                piece.right = max(min(piece.right, gutter - _GUTTER), piece.left + 1)
            pieces.append(piece)
    if all(len(band.columns) == 1 for band in find_bands(pieces)):
        return lines
    for piece in pieces:
        piece.fragments[0].apart = False
    return _renumber(reading_order([pieces]), columns)


def _parts(line: Line) -> list[list[Fragment]]:
    parts: list[list[Fragment]] = []
    for fragment in line.fragments:
        if fragment.apart or not parts:
            parts.append([])
        parts[-1].append(fragment)
    return parts


def _piece(line: Line, part: list[Fragment], base: float, order: int, page: int) -> Piece:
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
