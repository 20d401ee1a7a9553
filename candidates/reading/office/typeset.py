"""Word files converted from PDF, set on their pages again and then read like a PDF.

A converter keeps only the look of the page. Its sections, tables and tabs slice through columns
and entries, so their order means nothing, but their measurements add up to the printed positions.
"""

from collections.abc import Iterator
from itertools import accumulate

from msgspec.structs import replace

from candidates.reading import limits
from candidates.reading.document import Document, Line, UnreadableFile
from candidates.reading.glyphs import MARKERS
from candidates.reading.layout.cues import is_section_title
from candidates.reading.layout.order import arrange
from candidates.reading.layout.pieces import Page, Piece, by_height, mark_item
from candidates.reading.office.blocks import Block, Cell, Paragraph, Table, TextBox, paragraphs_in
from candidates.reading.office.breaks import line_count, printed_lines, type_scale
from candidates.reading.office.paragraphs import paragraph_lines
from candidates.reading.office.placed import parts_of, piece_of, trim_overhangs
from candidates.reading.office.widths import letter_width

_SINGLE_SPACING = 1.16  # in font sizes
_DESCENT = 0.21
_LEVEL_WITHIN = 2.5  # points


def typeset(document: Document, body: list[Block], traced: bool) -> list[Line]:
    """`traced` is whether the file keeps each printed line in runs of its own."""
    sections = [block for block in body if isinstance(block, TextBox) and block.section]
    scale = type_scale(_measured(body, 0.0)) if traced else 1.0
    setter = _Setter(document, scale, traced)
    top = bottom = 0.0
    for box in sections:
        assert box.section
        if box.section.opens == "page" or not setter.pages:
            setter.pages.append(Page([], 0.0, box.section.height, drifts=True))
            top = bottom = setter.top = box.section.top
        elif box.section.opens == "below":
            top = bottom
        begun = len(setter.pages)
        end = setter.flow(box.blocks, box.left or 0.0, box.width, top)
        top, bottom = (top, max(bottom, end)) if begun == len(setter.pages) else (setter.top, end)
    notes = [block for block in body if not (isinstance(block, TextBox) and block.section)]
    setter.flow(notes, sections[-1].left or 0.0, sections[-1].width, bottom)
    pages = [page for page in setter.pages if page.pieces]
    for number, page in enumerate(pages):
        _finish(page, number)
    lines, margins = arrange(pages)
    document.margins += margins
    document.printed = not setter.flows
    for line in lines if setter.flows else ():
        line.wrapped = False  # these are whole paragraphs
    return lines


def _measured(blocks: list[Block], width: float) -> Iterator[tuple[Paragraph, float]]:
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block, width
        elif isinstance(block, TextBox):
            yield from _measured(block.blocks, block.width or width)
        else:
            for row in block.rows:
                for cell in row:
                    yield from _measured(cell.blocks, cell.width or width)


def _finish(page: Page, number: int) -> None:
    """Heights are estimates, so lines that are nearly level were level."""
    page.pieces = _without_markers(page.pieces)
    trim_overhangs(page.pieces)
    level = -_LEVEL_WITHIN
    for piece in sorted(page.pieces, key=lambda piece: piece.base):
        if piece.base - level > _LEVEL_WITHIN:
            level = piece.base
        piece.base, piece.page = level, number
    page.height = max(page.height, level)


def _without_markers(pieces: list[Piece]) -> list[Piece]:
    """A list marker may have been given a cell of its own, at no very exact height."""
    kept = [piece for piece in pieces if piece.text.strip(MARKERS + " ")]
    rows = by_height(kept)
    for marker in pieces:
        if len(marker.text) == 1 and marker.text in MARKERS:
            row = int(marker.base // 8)
            around = [piece for at in (row - 1, row, row + 1) for piece in rows.get(at, ())]
            beside = [piece for piece in around if abs(piece.base - marker.base) < 6]
            mark_item([piece for piece in beside if not _is_title(piece)], marker.left)
    return kept


def _is_title(piece: Piece) -> bool:
    return piece.fragments[0].bold and is_section_title(piece.text)


class _Setter:
    def __init__(self, document: Document, scale: float, traced: bool) -> None:
        self.pages: list[Page] = []
        self.top = 0.0
        self.flows = False  # whether any paragraph was kept whole over several lines
        self._hidden = document.hidden
        self._scale = scale
        self._traced = traced
        self._lines = 0

    def flow(self, blocks: list[Block], left: float, width: float, y: float) -> float:
        """Sets the blocks from this height down, and returns the height at which they end."""
        for block in blocks:
            if isinstance(block, Paragraph):
                if block.opens_page and self.pages[-1].pieces:
                    self.pages.append(replace(self.pages[-1], pieces=[]))
                    y = self.top
                y = self._paragraph(block, left, width, y + block.before) + block.after
            elif isinstance(block, Table):
                y = self._table(block, left + block.indent, width, y)
            else:
                own_left = left if block.left is None else block.left
                own_top = y if block.top is None else block.top
                end = self.flow(block.blocks, own_left, block.width or width, own_top)
                y = end if block.left is None else y
        return y

    def _table(self, table: Table, left: float, width: float, y: float) -> float:
        edges = {0: left}
        pieces = self.pages[-1].pieces
        lowest, first = y, len(pieces)
        for row, below, height in zip(
            table.rows, [*table.rows[1:], []], table.heights, strict=False
        ):
            merged = {index for index, cell in _placed(below) if cell.continued}
            spans = sum([cell.span for cell in row])
            bottom, start = y + abs(height), left
            for index, cell in _placed(row):
                end = start + (cell.width or width * cell.span / spans)
                end = max(edges.setdefault(index + cell.span, end), start + 1)
                if not cell.continued or any(one.runs for one in paragraphs_in(cell.blocks)):
                    reached = self.flow(cell.blocks, start, end - start, y)
                    lowest = max(lowest, reached) if height >= 0 else lowest
                    if height >= 0 and index not in merged:
                        bottom = max(bottom, reached)
                start = end
            y = bottom
        if any(cell.continued for row in table.rows for cell in row):
            # Cells merged down the rows are cut where it suited the converter: forget their order.
            for order, piece in enumerate(sorted(pieces[first:], key=_position), first):
                piece.order = order
        return max(y, lowest)

    def _paragraph(self, paragraph: Paragraph, left: float, width: float, y: float) -> float:
        rows = printed_lines(paragraph, width, self._scale, self._traced)
        self._lines += len(rows)
        if self._lines > limits.MAX_LINES:
            raise UnreadableFile(limits.TOO_MUCH_TEXT)
        if len(rows) > 1 and not rows[-1]:
            rows.pop()
        for index, runs in enumerate(rows):
            count = 1 if self._traced else line_count(runs, paragraph, width)
            self.flows |= count > 1
            size = max([look.size for _, look in runs], default=paragraph.mark_size)
            height = paragraph.leading or paragraph.spacing * _SINGLE_SPACING * size
            # Word puts extra spacing above a line if it is exact, and below if it is a multiple.
            base = y + (height if paragraph.leading else min(height, _SINGLE_SPACING * size))
            base -= _DESCENT * size
            one = replace(paragraph, runs=runs)
            if index:
                one.first_line, one.bullet = 0.0, False
            self._place(one, left, width, base, (count - 1) * height)
            y += count * height
        return y

    def _place(self, row: Paragraph, left: float, width: float, base: float, depth: float) -> None:
        pieces = self.pages[-1].pieces
        for line in paragraph_lines(row, left, width, self._hidden, self._width):
            for part in parts_of(line):
                part[0].apart = False
                piece = piece_of(line, part, base, len(pieces), 0)
                piece.apart, piece.depth = True, depth
                piece.bullet &= not _is_title(piece)  # an ornament
                pieces.append(piece)

    def _width(self, text: str) -> float:
        return self._scale * letter_width(text)


def _position(piece: Piece) -> tuple[int, float]:
    return round(piece.base / 6), piece.left


def _placed(row: list[Cell]) -> Iterator[tuple[int, Cell]]:
    """Each cell with the line of the grid at which it starts."""
    return zip(accumulate([cell.span for cell in row], initial=0), row, strict=False)
