"""The template's rows, from a file that marks its tables up."""

from msgspec import Struct

from candidates.parsing.syone.labels import HEADINGS, LEGEND, field_of, header_of, key_of
from candidates.reading.document import Line

FieldTexts = dict[str, str]


class Rows(Struct):
    labelled: list[tuple[str | None, str]] = []  # field and value; no field for an unknown label
    languages: list[FieldTexts] = []
    technologies: list[FieldTexts] = []
    unplaced: list[str] = []  # text among the tables that is in none of them


def marked_rows(tables: list[list[list[str]]], lines: list[Line]) -> Rows:
    """Entries and grids may be cut into tables anywhere, so rows are read as one run."""
    rows = Rows()
    reading, width = "", 0
    fields: list[str | None] = []
    used: list[str] = []
    for table in tables:
        if max(map(len, table), default=0) not in (1, width):
            reading = ""
        for cells in table:
            filled = [cell for cell in cells if cell.strip()]
            if not filled or LEGEND.match(filled[0]):
                continue
            if len(filled) > 2 and (header := header_of(cells)):
                (reading, fields), width = header, len(cells)
            elif len(cells) == 1 and key_of(cells[0]) in HEADINGS:
                reading = ""
            elif (len(filled) < 3 or not reading) and (field := field_of(filled[0])):
                rows.labelled.append((field, "\n".join(filled[1:])))
                reading, width = "labelled", len(cells)
            elif reading == "labelled":
                _add_unlabelled(rows, cells, filled)
            elif reading:
                row = {field: cell for field, cell in zip(fields, cells, strict=False) if field}
                getattr(rows, reading).append(row if len(cells) > 1 else {"name": cells[0]})
            else:
                continue
            used += filled
    rows.unplaced = _outside(used, lines)
    return rows


def _add_unlabelled(rows: Rows, cells: list[str], filled: list[str]) -> None:
    if cells[0].strip():
        rows.labelled.append((None, " ".join(filled)))
    else:  # the cell above goes on
        field, value = rows.labelled[-1]
        rows.labelled[-1] = field, "\n".join([value, *filled])


def _outside(cells: list[str], lines: list[Line]) -> list[str]:
    inside = "\n".join(cells).replace("\t", "\n")
    paragraphs = set(inside.split("\n"))
    return [
        line.text
        for line in lines
        if not all(part in paragraphs or part in inside for part in line.text.split("\t"))
        and not LEGEND.match(line.text)
    ]
