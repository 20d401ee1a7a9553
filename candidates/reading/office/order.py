"""Paragraphs, tables and boxes to lines in reading order."""

from itertools import count, groupby, pairwise, zip_longest

from candidates.reading import limits
from candidates.reading.document import Document, Line, UnreadableFile
from candidates.reading.glyphs import text_of
from candidates.reading.layout.cues import (
    is_dated,
    is_section_title,
    may_be_heading,
)
from candidates.reading.layout.margins import drop_page_lines, is_page_number
from candidates.reading.office.blocks import (
    PAGE_MARGIN,
    TEXT_WIDTH,
    USUAL_SIZE,
    Block,
    Box,
    Cell,
    Paragraph,
    Table,
)
from candidates.reading.office.conversions import conversion_of, note_damage, restore_lost_ground
from candidates.reading.office.interleaved_columns import untangle
from candidates.reading.office.paragraphs import paragraph_lines
from candidates.reading.office.placed import gather_pinned, order_placed, pin_hung_boxes
from candidates.reading.office.typeset import typeset

_BLANK_LINE = 1.2 * USUAL_SIZE
_LONGEST_RAIL = 4  # lines in a cell that only labels its neighbour


def fill(document: Document, body: list[Block], margins: list[list[Block]]) -> Document:
    """`margins` holds the blocks of each page header and footer."""
    reader = _Reader(document)
    opening: list[Line] = []
    seen: set[str] = set()
    for blocks in margins:
        lines = [line for line in reader.column(blocks) if line.text not in seen]
        seen.update(line.text for line in lines)
        if _is_content(lines):
            opening += [line for line in lines if not is_page_number(line.text, 0, 1)]
        else:
            document.margins += lines
    if conversion := conversion_of(body):
        restore_lost_ground(document, body)
        lines = typeset(document, body, traced=conversion == "traced")
        note_damage(document, body, lines)
    elif document.container == "html":  # whose positions are too rough to go by
        lines = reader.column(body)
    else:
        pin_hung_boxes(body)
        gather_pinned(body)
        lines = untangle(reader.column(body))
    document.lines = drop_page_lines(opening + lines, document.margins)
    columns = [list(group) for _, group in groupby(document.lines, lambda line: line.column)]
    for number, column in enumerate(columns):
        for line in column:
            line.column = number
    return document


def _is_content(lines: list[Line]) -> bool:
    """Some templates keep the name block, or a whole sidebar, in the page header."""
    titles = sum(is_section_title(line.text) for line in lines)
    return titles >= 2 or any(part.size >= 16 for line in lines for part in line.fragments)


class _Reader:
    def __init__(self, document: Document) -> None:
        self.document = document
        self._columns = count()
        self._lines = 0

    def column(
        self, blocks: list[Block], left: float = PAGE_MARGIN, width: float = TEXT_WIDTH
    ) -> list[Line]:
        return self._flow(blocks, left, width, next(self._columns))

    def _flow(self, blocks: list[Block], left: float, width: float, column: int) -> list[Line]:
        lines: list[Line] = []
        placed: list[tuple[Box, list[Line]]] = []
        placed_at = 0
        space = 0.0
        for block in blocks:
            if isinstance(block, Paragraph):
                space += block.before
                for line in paragraph_lines(block, left, width, self.document.hidden):
                    self._lines += 1
                    if line.text:
                        line.gap, line.column, space = round(space, 1), column, 0.0
                        lines.append(line)
                    else:
                        space += _BLANK_LINE
                space += block.after
            elif isinstance(block, Table):
                if inside := self._table(block, left + block.indent, width, column):
                    inside[0].gap += space
                    lines += inside
                    space = 0.0
            elif block.left is None or block.top is None:
                own_left = left if block.left is None else block.left
                own_column = column if block.in_flow else next(self._columns)
                lines += self._flow(block.blocks, own_left, block.width or width, own_column)
            elif inside := self.column(block.blocks, block.left, block.width or width):
                placed_at = placed_at if placed else len(lines)
                placed.append((block, inside))
            if self._lines > limits.MAX_LINES:
                raise UnreadableFile(limits.TOO_MUCH_TEXT)
        if placed:
            lines[placed_at:placed_at] = order_placed(placed, self._columns, self.document)
        return lines

    def _table(self, table: Table, left: float, width: float, column: int) -> list[Line]:
        texts: list[list[str]] = []
        if table.marked:
            self.document.tables.append(texts)
        edges = {0: left}
        rows = [self._cells(row, edges, width, column) for row in table.rows]
        texts += [["\n".join([line.text for line in cell]) for cell in row] for row in rows]
        lines: list[Line] = []
        for shape, group in groupby(zip(table.rows, rows, strict=True), lambda pair: len(pair[0])):
            run = list(group)
            if shape > 1 and len(run) > 1:
                stacks = [[line for _, row in run for line in row[at]] for at in range(shape)]
                merged = any(cell.continued for cells, _ in run for cell in cells)
                headed = len(run) == 2 and _are_headed_alike(stacks, least=3)
                if headed or _are_columns(stacks, by_size=merged and _has_tall_cell(run)):
                    lines += self._one_after_another(stacks, column)
                    continue
            for _, row in run:
                filled = [cell for cell in row if cell]
                if len(filled) > 1 and _are_columns(filled, by_size=True):
                    lines += self._one_after_another(filled, column)
                else:
                    lines += _side_by_side(filled)
        return lines

    def _cells(
        self, row: list[Cell], edges: dict[int, float], width: float, column: int
    ) -> list[list[Line]]:
        """`edges` keeps where each line of the grid first lay: merged cells misstate widths."""
        cells = []
        spans = sum([cell.span for cell in row])
        index, left = 0, edges[0]
        for cell in row:
            index += cell.span
            right = left + (cell.width or width * cell.span / spans)
            if cell.width:
                right = max(edges.setdefault(index, right), left + 1)
            cells.append(self._flow(cell.blocks, left, right - left, column))
            left = right
        return cells

    def _one_after_another(self, cells: list[list[Line]], outer: int) -> list[Line]:
        for cell in cells:
            number = next(self._columns)
            for line in cell:
                line.column = number if line.column == outer else line.column
        return [line for cell in cells for line in cell]


def _has_tall_cell(run: list[tuple[list[Cell], list[list[Line]]]]) -> bool:
    """Whether a cell merged down the rows holds a sidebar's worth of text."""
    return any(
        below.continued and len(lines) > _LONGEST_RAIL and any(map(_is_title, lines))
        for (_, row), (cells, _) in pairwise(run)
        for lines, below in zip(row, cells, strict=True)
    )


def _is_title(line: Line) -> bool:
    return not line.bullet and not line.text.endswith(":") and is_section_title(line.text)


def _are_columns(cells: list[list[Line]], by_size: bool) -> bool:
    """Whether cells are read one after the other. A rail of dates or labels is read across."""
    cells = [cell for cell in cells if len(cell) > 1]
    if len(cells) < 2:
        return False
    titled = [cell for cell in cells if any(map(_heads, cell, cell[1:]))]
    if len(titled) > 1:
        return True
    if not by_size:
        return False
    rails = [cell for cell in cells if _is_rail(cell)]
    if len(cells) - len(rails) < 2:
        return False
    largest = max(part.size for cell in cells for part in cell[0].fragments)
    return bool(titled) or largest >= 16 or min(map(len, cells)) > 2 or _are_headed_alike(cells, 2)


def _are_headed_alike(cells: list[list[Line]], least: int) -> bool:
    """Whether each cell has so many lines, undated, under a bold heading of whatever wording."""
    return all(
        len(cell) >= least
        and all(part.bold for part in cell[0].fragments)
        and may_be_heading(cell[0].text)
        and not (cell[1].fragments[0].bold or is_dated(cell[1].text))
        and (len(cell) > 2 or "," in cell[1].text)
        for cell in cells
    )


def _heads(line: Line, below: Line) -> bool:
    one, other = line.fragments[0], below.fragments[0]
    capitals = line.text.isupper() != below.text.isupper()
    stands_out = line.heading or one.size != other.size or one.bold != other.bold or capitals
    return stands_out and _is_title(line)


def _is_rail(cell: list[Line]) -> bool:
    short = len(cell) <= _LONGEST_RAIL and all(len(line.text) < 48 for line in cell)
    return short and any(is_dated(line.text) for line in cell) and not _is_title(cell[0])


def _side_by_side(cells: list[list[Line]]) -> list[Line]:
    if len(cells) < 2:
        return cells[0] if cells else []
    tall = len(cells) == 2 and len(cells[0]) > 2 and len(cells[1]) > 2
    if tall and any(is_dated(line.text) for line in cells[0]):
        return cells[0] + cells[1]  # employer, place and dates would be shuffled into the entry
    lines = []
    for parts in zip_longest(*cells):
        line, *others = (part for part in parts if part is not None)
        for other in others:
            other.fragments[0].apart = True
            line.fragments += other.fragments
            line.bullet |= other.bullet
            line.gap = max(line.gap, other.gap)
        if others:
            line.text = text_of(line.fragments)
        lines.append(line)
    return lines
