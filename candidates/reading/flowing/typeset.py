"""Word files converted from PDF, set on their pages again and then read like a PDF.

A converter keeps only the look of the page. Its sections, tables and tabs slice through columns
and entries, so their order means nothing, but their measurements add up to the printed positions.
"""

from collections.abc import Iterator
from itertools import accumulate

from msgspec.structs import replace

from candidates.reading import limits
from candidates.reading.document import Document, Line, UnreadableFile
from candidates.reading.flowing.blocks import Block, Box, Cell, Paragraph, Table
from candidates.reading.flowing.breaks import printed_lines, type_scale
from candidates.reading.flowing.paragraphs import paragraph_lines
from candidates.reading.flowing.placed import parts_of, piece_of
from candidates.reading.flowing.widths import letter_width
from candidates.reading.layout.order import arrange
from candidates.reading.layout.pieces import Page, attach_markers

_SINGLE_SPACING = 1.17  # in font sizes
_DESCENT = 0.21
_LEVEL_WITHIN = 2.5  # points


def typeset(document: Document, body: list[Block], by_runs: bool) -> list[Line]:
    """`by_runs` is whether the file keeps each printed line in runs of its own."""
    sections = [block for block in body if isinstance(block, Box) and block.section]
    scale = type_scale(_measured(body, 0.0)) if by_runs else 1.0
    setter = _Setter(document, scale, by_runs)
    top = bottom = 0.0
    for box in sections:
        assert box.section
        if box.section.opens == "page" or not setter.pages:
            setter.pages.append(Page([], 0.0, box.section.height, drifts=True))
            top = bottom = setter.top = box.section.top
        elif box.section.opens == "below":
            top = bottom
        page = len(setter.pages)
        end = setter.flow(box.blocks, box.left or 0.0, box.width, top)
        top, bottom = (top, max(bottom, end)) if page == len(setter.pages) else (setter.top, end)
    notes = [block for block in body if not (isinstance(block, Box) and block.section)]
    setter.flow(notes, sections[-1].left or 0.0, sections[-1].width, bottom)
    pages = [page for page in setter.pages if page.pieces]
    for number, page in enumerate(pages):
        _finish(page, number)
    lines, margins = arrange(pages)
    document.margins += margins
    document.printed = True
    return lines


def _measured(blocks: list[Block], width: float) -> Iterator[tuple[Paragraph, float]]:
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block, width
        elif isinstance(block, Box):
            yield from _measured(block.blocks, block.width or width)
        else:
            for row in block.rows:
                for cell in row:
                    yield from _measured(cell.blocks, cell.width or width)


def _finish(page: Page, number: int) -> None:
    """Heights are estimates, so lines that are nearly level were level."""
    page.pieces = attach_markers(page.pieces)
    level = -_LEVEL_WITHIN
    for piece in sorted(page.pieces, key=lambda piece: piece.base):
        if piece.base - level > _LEVEL_WITHIN:
            level = piece.base
        piece.base, piece.page = level, number
    page.height = max(page.height, level)


class _Setter:
    def __init__(self, document: Document, scale: float, by_runs: bool) -> None:
        self.pages: list[Page] = []
        self.top = 0.0
        self._hidden = document.hidden
        self._scale = scale
        self._by_runs = by_runs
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
        lowest = y
        for row, below, height in zip(
            table.rows, [*table.rows[1:], []], table.heights, strict=False
        ):
            merged = {index for index, cell in _placed(below) if cell.continued}
            spans = sum([cell.span for cell in row])
            bottom, start = y + abs(height), left
            for index, cell in _placed(row):
                end = start + (cell.width or width * cell.span / spans)
                end = max(edges.setdefault(index + cell.span, end), start + 1)
                if not cell.continued:
                    reached = self.flow(cell.blocks, start, end - start, y)
                    lowest = max(lowest, reached) if height >= 0 else lowest
                    if height >= 0 and index not in merged:
                        bottom = max(bottom, reached)
                start = end
            y = bottom
        return max(y, lowest)

    def _paragraph(self, paragraph: Paragraph, left: float, width: float, y: float) -> float:
        pieces = self.pages[-1].pieces
        rows = printed_lines(paragraph, width, self._scale, self._by_runs)
        self._lines += len(rows)
        if self._lines > limits.MAX_LINES:
            raise UnreadableFile(limits.TOO_MUCH_TEXT)
        for index, runs in enumerate(rows):
            if index and not runs and index == len(rows) - 1:
                break
            size = max([look.size for _, look in runs], default=paragraph.mark_size)
            height = paragraph.leading or paragraph.spacing * _SINGLE_SPACING * size
            # Word puts extra spacing above a line if it is exact, and below if it is a multiple.
            base = y + (height if paragraph.leading else min(height, _SINGLE_SPACING * size))
            y += max(height, 0.0 if index or paragraph.leading else paragraph.picture)
            if not runs:
                continue
            one = replace(paragraph, runs=runs)
            if index:
                one.first_line, one.bullet = 0.0, False
            for line in paragraph_lines(one, left, width, self._hidden, self._width):
                for part in parts_of(line):
                    part[0].apart = False
                    piece = piece_of(line, part, base - _DESCENT * size, len(pieces), 0)
                    piece.apart = True
                    pieces.append(piece)
        return y

    def _width(self, text: str) -> float:
        return self._scale * letter_width(text)


def _placed(row: list[Cell]) -> Iterator[tuple[int, Cell]]:
    """Each cell with the line of the grid at which it starts."""
    return zip(accumulate([cell.span for cell in row], initial=0), row, strict=False)
