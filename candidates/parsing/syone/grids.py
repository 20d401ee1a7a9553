"""The tables of languages and technologies, from a file that has only lines."""

import re

from candidates.parsing.syone.labels import COLUMNS, GROUPS, LEGEND, key_of
from candidates.parsing.syone.printed import join_wrapped
from candidates.parsing.syone.rows import FieldTexts
from candidates.reading.document import Fragment, Line

Extents = dict[str, tuple[float, float]]  # where each column's text starts and ends

_TOKEN = re.compile(r"\S+")
_CELL_PADDING = 11.0
_UNFINISHED = re.compile(r"(?:\b(?:very|muito)|[-–,;/(]|^\d+)$", re.IGNORECASE)


def grid_rows(table: str, lines: list[Line]) -> tuple[list[FieldTexts], list[str]]:
    """The rows under the header, and the lines that are no part of the table."""
    # A narrow column breaks its header in mid-word.
    header_words = {
        piece
        for word in (*COLUMNS[table], "skills")
        for cut in range(4, len(word) + 1)
        for piece in (word[:cut], word[cut:])
    }
    rows: list[FieldTexts] = []
    unplaced: list[str] = []
    extents: Extents = {}
    opened: set[str | None] = {None}
    in_table = in_legend = was_header = False
    previous: Line | None = None
    last_name = ""  # the line above, when it held nothing but some of a name
    for line in lines:
        words, cells = key_of(line.text).split(), FieldTexts()
        is_header = (
            bool(words)
            and header_words.issuperset(words)
            and (not rows or was_header or len(words) > 2)
        )
        if was_header := is_header:
            extents = _extents(table, line, lines) or extents
            in_table = bool(extents)
        elif LEGEND.match(line.text) or (in_legend and previous and previous.wrapped):
            in_table, in_legend = False, True
        elif not in_table:
            unplaced.append(line.text)
            in_legend = False
        elif (group := GROUPS.get(" ".join(words))) not in opened and not line.text.islower():
            opened.add(group)
            rows.append({"name": line.text})
        else:
            cells = _cells(line, extents)
            if last_name and _starts_above(cells):
                rows[-1]["name"] = rows[-1]["name"].removesuffix(last_name).strip()
                if not rows[-1]["name"]:
                    rows.pop()
                cells["name"] = join_wrapped(last_name, cells.get("name", "")).strip()
                rows.append(cells)
            elif rows and previous and _continues(table, rows[-1], cells, previous, extents):
                for field, text in cells.items():
                    rows[-1][field] = join_wrapped(rows[-1].get(field, ""), text)
            else:
                rows.append(cells)
        last_name = cells.get("name", "") if cells.keys() <= {"name", "description"} else ""
        previous = line
    return rows, unplaced


def _words(fragment: Fragment) -> list[tuple[str, float, float]]:
    """Each word with an estimate of where it starts and ends."""
    step = (fragment.right - fragment.left) / max(1, len(fragment.text))
    return [
        (word[0], fragment.left + word.start() * step, fragment.left + word.end() * step)
        for word in _TOKEN.finditer(fragment.text)
    ]


def _extents(table: str, header: Line, lines: list[Line]) -> Extents:
    """Headers may be centred, so the rows that have every cell widen the columns."""
    extents: Extents = {}
    field = None
    for word, left, right in (word for part in header.fragments for word in _words(part)):
        key = key_of(word)
        named = (name for whole, name in COLUMNS[table].items() if key and whole.startswith(key))
        if field := next(named, field):
            extents[field] = extents.get(field, (left, right))[0], right
    if len(extents) < 3:
        return {}
    for line in lines:
        cells = line.fragments[:1] + [part for part in line.fragments[1:] if part.apart]
        if len(cells) == len(extents):
            for (field, (left, right)), cell in zip(list(extents.items()), cells, strict=True):
                extents[field] = min(left, cell.left), max(right, cell.right)
    return extents


def _cells(line: Line, extents: Extents) -> FieldTexts:
    def nearest(left: float, right: float) -> str:
        return min(extents, key=lambda f: max(extents[f][0], left) - min(extents[f][1], right))

    cells: FieldTexts = {}
    for fragment in line.fragments:
        for word, left, right in _words(fragment):
            field = nearest(left, right)
            cells[field] = f"{cells.get(field, '')} {word}".lstrip()
    return cells


def _starts_above(cells: FieldTexts) -> bool:
    """In vertically centred cells, the level stands beside the middle of a long name."""
    opening = cells.get("name", "").partition(" ")[0]
    return "level" in cells and (opening in ("", "for", "and", "de") or opening[0] in "(&/")


def _continues(
    table: str, row: FieldTexts, cells: FieldTexts, previous: Line, extents: Extents
) -> bool:
    """Whether this line holds the wrapped ends of the cells above."""
    name = cells.get("name")
    if not name:
        return True
    if key_of(row.get("name", "")) in GROUPS and len(row) == 1:
        return False
    short = [field for field in cells if field not in ("name", "description")]
    if short:
        return all(_UNFINISHED.search(row.get(field, "")) for field in short)
    above = row.get("name", "")
    if name[0].islower() or name[0] == "(" or above.count("(") > above.count(")"):
        return True
    if above.endswith((" for", " and", " de", ",", "/", "&")):
        return True
    if table == "languages":
        return False
    # A name with blank cells is a new row only if its first word had room on the line above.
    start, next_start = (left for left, _ in list(extents.values())[:2])
    last = previous.fragments[0]
    letter = (last.right - last.left) / max(1, len(last.text))
    needed = last.right - last.left + letter * (len(name.split()[0]) + 1)
    return "description" in cells or needed > next_start - start - 2 * _CELL_PADDING
