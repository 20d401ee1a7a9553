"""A list as a CSV table: the form of the built-in files, and of imports and exports."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from localisation.sentences import gettext as _
from vocabulary.lexicon.terms import KINDS, OWN_SPELLINGS, TECHNOLOGY_GROUPS, Kind, Term
from vocabulary.text.levels import DEGREE_LABELS, DegreeLevel
from vocabulary.text.pasted import as_typed

DEFAULT_SHARE = 0.7
MAX_NAME_LENGTH = 200
# The first column is headed by the kind, and holds the names.
COLUMNS: dict[Kind, tuple[str, ...]] = {
    "role": (
        "group",
        "vague",
        "aliases",
        "related",
        "typical",
        "regulated",
        "licences",
        "ambiguous",
        "narrower",
    ),
    "technology": ("group", "family", "aliases", "implies", "related", "ambiguous"),
    "area": ("aliases", "related"),
    "degree": ("level", "vague", "aliases"),
    "language": ("aliases",),
    "skill": ("group", "aliases", "implies", "related", "ambiguous", "narrower"),
    "licence": ("group", "aliases", "implies", "related", "ambiguous", "certifies"),
}
FLAGS = ("vague", "regulated")
_ONE_VALUE = frozenset({*FLAGS, "level", "group", "family"})  # the other columns list names
_SHORT_GROUPS = dict(zip(("language", "database", "os", "tool"), TECHNOLOGY_GROUPS, strict=True))
_OTHER_HEADINGS = {"synonyms": "aliases", "license": "licence", "licenses": "licences"}
_REMARKS = ("remarks", "remark", "notes", "note", "comments", "comment", "description")
_COMMA = re.compile(r";|,(?!\d)")  # but not the one in "0,5"
_YES = ("yes", "y", "true", "1", "x", "sim", "oui", "verdadeiro", "vrai")
_NO = ("", "no", "n", "false", "0", "não", "non", "falso", "faux")
_FORMULA_STARTS = ("=", "+", "-", "@", "'")
_SHARE = re.compile(r"(.*?) ?: ?(-?[\d.,]+) ?(%?)")


class InvalidTable(ValueError):
    """Says what is wrong and where, for the person who made the file."""


def invalid_csv(error: csv.Error) -> InvalidTable:
    return InvalidTable(_("The file is not valid CSV: %(error)s.") % {"error": error})


def read_table(text: str) -> list[Term]:
    return [Term(**fields) for fields in read_rows(text)]


def read_rows(text: str) -> list[dict[str, Any]]:
    """For each row, the fields of a Term that the file has columns for."""
    kind, header, rows = _find_header(text)
    width = max(at for at, column in enumerate(header, 1) if column)  # spreadsheets pad it
    read = []
    try:
        for number, row in rows:
            if not any(row):
                continue
            if any(row[width:]):
                message = _("Row %(number)s has more cells than the header.")
                raise InvalidTable(message % {"number": number})
            cells = dict(zip_longest(header, row[:width], fillvalue=""))
            try:
                read.append(_fields(kind, cells))
            except ValueError as error:
                message = _("Row %(number)s: %(error)s") % {"number": number, "error": error}
                raise InvalidTable(message) from error
    except csv.Error as error:
        raise invalid_csv(error) from error
    return read


def _find_header(text: str) -> tuple[Kind, list[str], Iterator[tuple[int, list[str]]]]:
    lines = io.StringIO(text.replace("\0", ""), newline=None).readlines()
    lines = ["\n" if line.startswith("```") else line for line in lines]  # a Markdown fence
    for at, line in enumerate(lines[:20]):
        for separator in ",;\t":
            header = [cell.strip(' "\n\xa0').lower() for cell in line.split(separator)]
            header = [_OTHER_HEADINGS.get(column, column) for column in header]
            kind = next((kind for kind in KINDS if kind in header), None)
            named = [column for column in header if column]
            is_title = len(named) == 1 and lines[at + 1 :] and "aliases" in lines[at + 1].lower()
            if not kind or is_title:
                continue
            _check_columns(kind, named)
            rows = csv.reader(lines[at + 1 :], delimiter=separator, strict=True)
            cleaned = (list(map(str.strip, row)) for row in rows)
            return kind, header, enumerate(cleaned, at + 2)
    message = _("No header row was found. One column must be headed with one of: %(names)s.")
    raise InvalidTable(message % {"names": ", ".join(KINDS)})


def _check_columns(kind: Kind, columns: list[str]) -> None:
    """A column that is passed over in silence would lose what someone typed."""
    for column in columns:
        if column not in (kind, *COLUMNS[kind], *_REMARKS):
            meant = get_close_matches(column, COLUMNS[kind], n=1, cutoff=0.7)
            if meant:
                message = _("The column “%(column)s” is unknown. Is it “%(names)s”?")
            else:
                message = _(
                    "The column “%(column)s” is unknown. This list has: %(names)s, and remarks."
                )
            names = ", ".join(meant or COLUMNS[kind])
            raise InvalidTable(message % {"column": column, "names": names})
    if len(set(columns)) < len(columns):
        raise InvalidTable(_("The header names a column twice."))


def _fields(kind: Kind, cells: dict[str, str]) -> dict[str, Any]:
    fields: dict[str, Any] = {"kind": kind, "name": checked_name(cells[kind].removeprefix("'"))}
    if not fields["name"]:
        raise ValueError(_("the %(column)s has no name.") % {"column": kind})
    for column in COLUMNS[kind]:
        if column not in cells:
            continue
        cell = cells[column].removeprefix("'")
        if column in _ONE_VALUE:
            fields[column] = _value(kind, column, cell)
        else:
            names = _names(column, cell) if cell else ()
            fields[column] = dict(map(_share, names)) if column == "related" else names
    return fields


@lru_cache(maxsize=256)
def _value(kind: Kind, column: str, cell: str) -> object:
    if column in FLAGS:
        if cell.lower() not in _YES + _NO:
            message = _("“%(column)s” is yes or no, not “%(cell)s”.")
            raise ValueError(message % {"column": column, "cell": cell})
        return cell.lower() in _YES
    if column == "level":
        level = DegreeLevel.__members__.get(re.sub("[ -]", "_", cell).upper())
        if not level:
            message = _("“%(cell)s” is not a level: %(names)s.")
            raise ValueError(message % {"cell": cell, "names": ", ".join(map(_label, DegreeLevel))})
        return level
    if column == "group" and kind == "technology":
        group = cell.lower().replace(" ", "_")
        if (group := _SHORT_GROUPS.get(group, group)) not in ("", *TECHNOLOGY_GROUPS):
            message = _("“%(cell)s” is not a group: %(names)s.")
            raise ValueError(message % {"cell": cell, "names": ", ".join(_SHORT_GROUPS)})
        return group
    return checked_name(cell)


def _names(column: str, cell: str) -> tuple[str, ...]:
    """People also put commas between names. Only a term's own name can have one inside."""
    cell = " ".join(as_typed(cell).replace("\n", "|").split())
    if ("," in cell or ";" in cell) and ("|" not in cell or column in OWN_SPELLINGS):
        cell = _COMMA.sub("|", cell)
    names = tuple(filter(None, map(str.strip, cell.split("|"))))
    if len(cell) > MAX_NAME_LENGTH:
        checked_name(max(names, key=len, default=""))
    return names


def checked_name(text: str) -> str:
    name = " ".join(as_typed(text).split())
    if len(name) > MAX_NAME_LENGTH:
        message = _("“%(name)s…” is longer than %(most)s characters.")
        raise ValueError(message % {"name": name[:30], "most": MAX_NAME_LENGTH})
    return name


@lru_cache(maxsize=4096)
def _share(item: str) -> tuple[str, float]:
    written = _SHARE.fullmatch(item)
    if not written:
        return item, DEFAULT_SHARE
    share = float(written[2].replace(",", ".")) / (100 if written[3] else 1)
    if not 0 <= share <= 1:
        raise ValueError(_("the share in “%(item)s” must lie between 0 and 1.") % {"item": item})
    return written[1], share


def _label(level: DegreeLevel) -> str:
    return DEGREE_LABELS[level].lower()


def write_table(kind: Kind, terms: Iterable[Term]) -> str:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow((kind, *COLUMNS[kind]))
    for term in terms:
        cells = (term.name, *(_cell(term, column) for column in COLUMNS[kind]))
        # The apostrophe keeps a spreadsheet from running a cell as a formula.
        writer.writerow(f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell for cell in cells)
    return output.getvalue()


def _cell(term: Term, column: str) -> str:
    value = getattr(term, column)
    if column == "related":
        value = [f"{name}:{share:g}" for name, share in value.items()]
    if column in FLAGS:
        return "yes" if value else ""
    if column == "level":
        return _label(value) if value else ""
    if column == "group" and term.kind == "technology":
        return next((short for short, full in _SHORT_GROUPS.items() if full == value), "")
    if isinstance(value, str):
        return value
    # A bar tells the reader that the comma in a lone name parts nothing.
    return "|".join(value) + "|" * (len(value) == 1 and bool(_COMMA.search(value[0])))
