"""The pieces of one column, gathered into lines."""

from collections import Counter
from itertools import groupby, pairwise
from operator import attrgetter

from candidates.reading.document import Fragment, Line
from candidates.reading.glyphs import take_marker, text_of
from candidates.reading.layout.pieces import WIDE_GAP, WORD_GAP, Piece
from candidates.reading.layout.rows import rows_of
from candidates.reading.layout.side_cells import side_cells


def column_lines(pieces: list[Piece], column: int) -> list[Line]:
    lines: list[Line] = []
    edge = max([piece.right for piece in pieces])
    for page, on_page in groupby(pieces, attrgetter("page")):
        rows = _rows_in_order(list(on_page))
        leading = _usual_leading(rows)
        above: Piece | None = None
        for row, below in zip(rows, [*rows[1:], None], strict=True):
            main = _main(row)
            runs_on = bool(lines) and lines[-1].wrapped
            # A list set in a run, "Git • Jira", may wrap just before one of its dots.
            in_a_run = (
                runs_on and f" {row[0].text[0]} " in lines[-1].text and row[0].text[0] in "•·"
            )
            line = _line(row, page, column)
            line.bullet &= not in_a_run or lines[-1].bullet
            if above is not None:
                height = 0.75 * main.size + 0.25 * above.size
                gap = main.base - above.base - above.depth
                gap -= leading.get(main.size, leading[0]) * height
                line.gap = round(gap, 1) if gap > 0.5 else 0.0
            line.wrapped = _runs_to_edge(row, below, edge)
            lines.append(line)
            if above is None or main.base > above.base:
                above = main
    return lines


def _rows_in_order(pieces: list[Piece]) -> list[list[Piece]]:
    cells = {id(first): cell for cell, first in side_cells(pieces)}
    apart = {id(piece) for cell in cells.values() for piece in cell}
    rows = []
    for row in rows_of([piece for piece in pieces if id(piece) not in apart]):
        for piece in row if cells else ():
            rows += rows_of(cells.get(id(piece), []))
        rows.append(row)
    return rows


def _main(row: list[Piece]) -> Piece:
    return row[0] if len(row) == 1 else max(row, key=lambda piece: len(piece.text))


def _usual_leading(rows: list[list[Piece]]) -> dict[float, float]:
    """Line spacing inside a paragraph, in font sizes, for each size and (under 0) for any other.

    It is the spacing at which sentences run on, or else the tightest that is common.
    """
    steps: Counter[float] = Counter()
    leading: dict[float, float] = {}
    for (*_, above), (*_, below) in pairwise(rows):
        step = round((below.base - above.base) / below.size, 2)
        if above.size == below.size and 0.9 < step < 2.1:
            steps[step] += 1
            if len(above.text) > 50 and below.text[0].islower() and not below.bullet:
                leading[below.size] = min(step, leading.get(below.size, step))
    common = [step for step, count in steps.items() if count * 10 >= len(rows) or count > 2]
    return leading | {0: min(common or leading.values(), default=1.2)}


def _runs_to_edge(row: list[Piece], below: list[Piece] | None, edge: float) -> bool:
    """Whether the next line's first word would not have fitted on this one."""
    last = row[-1]
    if len(row) > 1 and last.left - row[0].left > edge - last.left:
        return False  # set against the right edge, not run up to it
    word = len(below[-1].text.partition(" ")[0]) if below else 6
    return last.right + (word + 1) * 0.52 * last.size > edge


def _line(row: list[Piece], page: int, column: int) -> Line:
    before = row[0]
    bullet = take_marker(before.fragments) or before.bullet
    fragments: list[Fragment] = before.fragments.copy()
    for piece in row[1:]:
        gap = piece.left - before.right
        size = min(piece.size, before.size)
        if piece.text == before.text and abs(piece.left - before.left) < 0.3 * size:
            for fragment in before.fragments:  # printed twice, to look bold
                fragment.bold = True
            continue
        if gap >= WIDE_GAP * size or piece.bullet or piece.apart or gap < -size:
            bullet |= take_marker(piece.fragments) or piece.bullet
            piece.fragments[0].apart = True
        elif gap > WORD_GAP * size or (gap < -0.3 * size and piece.text[0].isdigit()):
            fragments[-1].text += " "
        fragments += piece.fragments
        before = piece
    heading = row[0].heading
    return Line(
        text_of(fragments),
        fragments,
        page,
        column,
        bullet=bullet,
        heading=heading,
        base=row[0].base,
    )
