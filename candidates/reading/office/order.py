"""Paragraphs, tables and boxes to lines in reading order."""

from itertools import count, groupby, pairwise, zip_longest

from candidates.reading import limits
from candidates.reading.document import Document, Line, UnreadableFile
from candidates.reading.glyphs import text_of
from candidates.reading.layout.cues import is_dated, is_section_title
from candidates.reading.layout.margins import drop_page_lines, is_page_number
from candidates.reading.office.blocks import (
    PAGE_MARGIN,
    TEXT_WIDTH,
    USUAL_SIZE,
    Block,
    Cell,
    Paragraph,
    Table,
    TextBox,
    paragraphs_in,
)
from candidates.reading.office.columns import TableRow, column_edges, part_typed_columns
from candidates.reading.office.conversion_repairs import restore_lost_ground, restore_spaces
from candidates.reading.office.conversions import conversion_of, note_damage
from candidates.reading.office.paragraphs import paragraph_lines
from candidates.reading.office.placed import order_placed, pin_hung_boxes
from candidates.reading.office.typeset import typeset

_BLANK_LINE = 1.2 * USUAL_SIZE
_MOSTLY = 0.6


def fill(document: Document, body: list[Block], margins: list[list[Block]]) -> Document:
    """`margins` holds the blocks of each page header and footer."""
    _drop_false_headings(body)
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
        if conversion == "traced":
            restore_spaces(body)
        restore_lost_ground(document, body)
        lines = typeset(document, body, traced=conversion == "traced")
        note_damage(document, body, lines)
    elif document.container == "html":  # whose positions are too rough to go by
        lines = reader.column(body)
    else:
        pin_hung_boxes(body)
        lines = part_typed_columns(reader.column(body))
    document.lines = drop_page_lines(opening + lines, document.margins)
    columns = [list(group) for _, group in groupby(document.lines, lambda line: line.column)]
    for number, column in enumerate(columns):
        for line in column:
            line.column = number
    return document


def _drop_false_headings(body: list[Block]) -> None:
    """Google Docs may give the plain style an outline level, which makes headings of all text."""
    written = [paragraph for paragraph in paragraphs_in(body) if paragraph.runs]
    if sum([paragraph.heading for paragraph in written]) > max(_MOSTLY * len(written), 10):
        for paragraph in written:
            paragraph.heading = False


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
        placed: list[tuple[TextBox, list[Line]]] = []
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
        for _, group in groupby(rows, len):
            run = list(group)
            if len(run) > 1 and (cuts := column_edges(run)):
                lines += self._read_down(run, cuts, column)
            else:
                for row in run:
                    lines += self._read_down([row], column_edges([row]), column)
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

    def _read_down(self, rows: list[TableRow], cuts: list[int], outer: int) -> list[Line]:
        """`cuts` are the cells at which another column begins."""
        lines = []
        for first, last in pairwise([0, *cuts, len(rows[0])]):
            number = next(self._columns) if cuts else outer
            for row in rows:
                for line in _side_by_side([cell for cell in row[first:last] if cell]):
                    line.column = number if line.column == outer else line.column
                    lines.append(line)
        return lines


def _heads_entry(left: list[Line], right: list[Line]) -> bool:
    """Employer, place and dates in a cell at the left would be shuffled into the description."""
    described = all(line.bullet or line.text.endswith(".") for line in right)
    tall = len(left) > 1 if described else min(len(left), len(right)) > 2
    return tall and any(is_dated(line.text) for line in left)


def _side_by_side(cells: list[list[Line]]) -> list[Line]:
    if len(cells) < 2:
        return cells[0] if cells else []
    if len(cells) == 2 and _heads_entry(*cells):
        return cells[0] + cells[1]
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
