"""Columns made with table cells, tabs or indents, put to the judge as if they were printed."""

from itertools import chain, groupby, pairwise

from msgspec.structs import replace

from candidates.reading.document import Fragment, Line
from candidates.reading.glyphs import take_marker, text_of
from candidates.reading.layout.columns import MOST_PIECES, find_bands
from candidates.reading.layout.cues import is_section_title
from candidates.reading.layout.judge import judge
from candidates.reading.layout.pieces import Piece
from candidates.reading.layout.splits import Region, Split
from candidates.reading.office.placed import LEADING, parts_of, piece_of, trim_overhangs

TableRow = list[list[Line]]  # the lines of each cell

_NARROWEST_COLUMN = 70.0


def _stacked(lines: list[Line], top: float, first: int) -> list[list[Piece]]:
    """The pieces of each line, from this height down. `first` is the turn of the first piece."""
    stack = []
    for line in lines:
        top += line.gap + LEADING * line.fragments[0].size
        parts = enumerate(parts_of(line), first)
        stack.append([piece_of(line, part, top, order, 0) for order, part in parts])
        first += len(stack[-1])
    return stack


def column_edges(rows: list[TableRow]) -> list[int]:
    """The cells of these rows before which another column begins."""
    tall = any(sum([len(cell) > 1 for cell in row]) > 1 for row in rows)
    later = (line for row in rows for cell in row[1:] for line in cell[:1])
    if not (tall or (len(rows) > 1 and any(is_section_title(line.text) for line in later))):
        return []
    pieces: list[Piece] = []
    lefts: dict[int, float] = {}
    for row in rows:
        top = max([piece.base for piece in pieces], default=0.0)
        for index, cell in enumerate(row):
            for piece in chain.from_iterable(_stacked(cell, top, len(pieces))):
                pieces.append(piece)
                lefts[index] = min(piece.left, lefts.get(index, piece.left))
        if len(pieces) > MOST_PIECES:
            break
    margin, count = min(lefts.values()), len(pieces)
    cells = {
        Split(left - 0.5, 0, count, 0, count): at for at, left in lefts.items() if left > margin
    }
    return sorted(cells[split] for split in judge(Region(pieces), list(cells)))


def part_typed_columns(lines: list[Line]) -> list[Line]:
    """Some files jump a gutter again and again. Section titles far from the margin give it away."""
    inset = min([line.fragments[0].left for line in lines], default=0.0) + _NARROWEST_COLUMN
    parts = (part for line in lines for part in line.fragments if part.left > inset)
    if not any(is_section_title(part.text.strip()) for part in parts):
        return lines
    stack = _stacked(lines, 0.0, 0)
    row_of = [row for row, pieces in enumerate(stack) for _ in pieces]
    pieces = list(chain.from_iterable(stack))
    trim_overhangs(pieces)
    ordered, unused = lines.copy(), max(line.column for line in lines) + 1
    for band in reversed(find_bands(pieces)):
        columns = [sorted([piece.order for piece in column]) for column in band.columns]
        drawn = sorted((order, at) for at, column in enumerate(columns) for order in column)
        if sum(one[1] != other[1] for one, other in pairwise(drawn)) < len(columns):
            continue  # they already come one after the other
        ordered[row_of[drawn[0][0]] : row_of[drawn[-1][0]] + 1] = [
            _part_of(lines[row], [part for at in own for part in pieces[at].fragments], number)
            for number, column in enumerate(columns, unused)
            for row, own in groupby(column, row_of.__getitem__)
        ]
        unused += len(columns)
    return ordered


def _part_of(line: Line, fragments: list[Fragment], column: int) -> Line:
    opens = fragments[0] is line.fragments[0]
    fragments[0].apart = False
    bullet = take_marker(fragments) or (line.bullet and opens)
    text, heading = text_of(fragments), line.heading and opens
    return replace(
        line, text=text, fragments=fragments, column=column, bullet=bullet, heading=heading
    )
