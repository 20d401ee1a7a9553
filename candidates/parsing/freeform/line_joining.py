"""Puts together what the page broke apart: wrapped lines, wrapped rail cells, lone labels."""

import math
import re

from candidates.parsing.freeform.careers import one_job_to_a_row
from candidates.parsing.freeform.labels import label_kind
from candidates.parsing.freeform.rows import Row, row_of
from candidates.parsing.freeform.side_cells import (
    mark_wrapped_rails,
    mend_rail,
    restore_range_dashes,
)
from candidates.parsing.freeform.spacing import mark_tight_rows
from candidates.parsing.freeform.wrapping import joint_between
from candidates.reading.document import Line
from vocabulary.text.dates import find_dates

_RULE = re.compile(r"[-=_*~.#─━═•· ]+")
_BARE_DATES_LABEL = re.compile(r"(?:P[eé]r[ií]od[eo]?|Dat[ea]s|Duration) ")


def mended_rows(lines: list[Line], *, printed: bool) -> list[Row]:
    """`printed` lines end where the page made them end, not where their writer did."""
    rows: list[Row] = []
    rail: Row | None = None  # the latest row whose outer cell may go on in the next
    source = [row for line in lines if (row := row_of(line))]
    restore_range_dashes(source)
    if printed:
        mark_tight_rows(source)
        mark_wrapped_rails(source)
    for row in source:
        if _RULE.fullmatch(row.text):
            if rows and len(row.text) > 3 and row.text[0] in "=-" and not row.gap:  # underlining
                rows[-1].heading |= len(rows[-1].text) <= len(row.text) <= len(rows[-1].text) + 3
            continue
        if not printed:
            row.room = math.inf
        if rail and rail.column == row.column:
            rest = mend_rail(rail, row)
            if rest is None:
                continue
            rail, row = (rail if rest is not row else None), rest
        joint = joint_between(rows[-1], row) if rows else None
        if joint is None:
            rows.append(row)
            if "\t" in row.text:
                rail = row
        else:
            rows[-1].extend(row, joint)
    _part_bare_labels(rows)
    return [part for row in rows for part in one_job_to_a_row(row)]


def _part_bare_labels(rows: list[Row]) -> None:
    """ "Period May 2020 - now" shows that the rows around it have lost the tab after a label."""
    for index, row in enumerate(rows):
        match = _BARE_DATES_LABEL.match(row.text)
        if not match or not any(d.span[0] == match.end() for d in find_dates(row.text[:60])):
            continue
        for near in rows[max(0, index - 2) : index + 4]:
            first, _, rest = near.text.partition(" ")
            if first.isalpha() and label_kind(first) and rest[:1].isalnum() and "\t" not in rest:
                near.text, near.lefts = f"{first}\t{rest}", near.lefts * 2
