"""Putting a printed table's rows back together from where its lines stand."""

from msgspec import Struct
from msgspec.structs import replace

from candidates.reading.document import Line
from candidates.reading.glyphs import text_of

_SAME_LINE = 0.62  # of the font size


class PrintedRow(Struct):
    field: str | None
    label: list[Line] = []
    value: list[tuple[Line, str]] = []


def straightened(lines: list[Line]) -> list[Line]:
    """The template has one column, but a reader may take a table's cells for several."""
    if not any(line.column for line in lines) or not all(line.base for line in lines):
        return lines
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: (line.page, line.base)):
        first = rows[-1][0] if rows else None
        near = first and line.base - first.base < _SAME_LINE * line.fragments[0].size
        if near and first and first.page == line.page and first.column != line.column:
            rows[-1].append(line)
        else:
            rows.append([line])
    return [_joined(sorted(row, key=lambda line: line.fragments[0].left)) for row in rows]


def _joined(row: list[Line]) -> Line:
    fragments = list(row[0].fragments)
    for line in row[1:]:
        fragments += [replace(line.fragments[0], apart=True), *line.fragments[1:]]
    return replace(row[-1], text=text_of(fragments), fragments=fragments)


def recentred(rows: list[PrintedRow]) -> list[PrintedRow]:
    """Where labels are centred on tall cells, a value starts above its label.

    It then reaches as far above the label as below. The rows are left as they are unless that
    holds for all of them.
    """
    values = [list(row.value) for row in rows]
    most_moved = misfits = 0
    for index in range(len(rows) - 1, 0, -1):
        label, above = rows[index].label, rows[index - 1].label
        if not label or not above or not label[0].base:
            continue
        page, step = label[0].page, 1.2 * label[0].fragments[0].size
        bases = [line.base for line, _ in values[index] if line.page == page]
        top = label[0].base + label[-1].base - max(bases, default=0) - step / 2
        if label[-1].page != page or top + step > label[0].base:
            continue
        moved = [part for part in values[index - 1] if part[0].page == page and part[0].base > top]
        moved = [part for part in moved if part[0] not in above]
        misfits += len(moved) < (label[0].base - top) / step / 2 - 1
        most_moved = max(most_moved, len(moved))
        values[index][:0] = moved
        values[index - 1] = [part for part in values[index - 1] if part not in moved]
    if misfits or not most_moved or not any(map(_starts_above, rows[1:], rows)):
        return rows
    return [replace(row, value=value) for row, value in zip(rows, values, strict=True)]


def _starts_above(row: PrintedRow, above: PrintedRow) -> bool:
    """Whether a title seems to run on for lines, as it does when it holds the next cell's top."""
    return row.field in ("description", "subjects") and len(above.value) > len(above.label) + 1
