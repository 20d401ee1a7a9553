"""Printed rows whose label is centred on a tall cell, so that the value starts above it."""

from itertools import pairwise

from msgspec import Struct

from candidates.parsing.syone.labels import PROSE
from candidates.reading.document import Line


class PrintedRow(Struct):
    field: str | None
    label: list[Line] = []
    value: list[tuple[Line, str]] = []


def recentre(rows: list[PrintedRow]) -> None:
    """Where labels are centred on tall cells, give each value the lines above its label."""
    pairs = [(above, row) for above, row in pairwise(rows) if above.label and row.label]
    if not any(_is_half_a_line_down(*pair) or _starts_above(*pair) for pair in pairs):
        return
    for above, row in reversed(pairs):
        if above.field in PROSE:
            keep = len(above.value) - _lines_above(above, row)
        elif row.field in PROSE:
            keep = _own_lines(above)
        else:
            keep = max(_own_lines(above), len(above.value) - _lines_above(above, row))
        row.value[:0] = above.value[keep:]
        del above.value[keep:]


def _is_half_a_line_down(above: PrintedRow, row: PrintedRow) -> bool:
    """A label at the top of its cell would be a whole line below the value before it."""
    label = row.label[0]
    return any(
        line.page == label.page and 0 < label.base - line.base < _half_line(row)
        for line, _ in above.value[-1:]
    )


def _starts_above(above: PrintedRow, row: PrintedRow) -> bool:
    """Whether a short field seems to run on for lines, having the top of the next one in it."""
    if row.field not in PROSE or above.field in PROSE or not row.label[0].base:
        return False
    surplus = len(above.value) - len(above.label)
    mid_sentence = not row.value or row.value[0][1][0].islower()
    return surplus >= (2 if mid_sentence else 4)


def _half_line(row: PrintedRow) -> float:
    return 0.85 * row.label[0].fragments[0].size


def _own_lines(row: PrintedRow) -> int:
    """A centred value that starts level with its label ends level with it too."""
    last = row.label[-1]
    reach = (last.page, last.base + _half_line(row))
    return max(1, sum((line.page, line.base) <= reach for line, _ in row.value))


def _lines_above(above: PrintedRow, row: PrintedRow) -> int:
    """A centred value reaches as far above its label as below."""
    first, last = row.label[0], row.label[-1]
    bottom = max((line.base for line, _ in row.value if line.page == first.page), default=0.0)
    top = first.base + last.base - bottom - _half_line(row)
    return sum(line.page == first.page and line.base > top for line, _ in above.value[1:])
