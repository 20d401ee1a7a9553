"""Puts together what the page broke apart: wrapped lines, wrapped rail cells, lone labels."""

import math
import re

from candidates.parsing.dates import find_dates
from candidates.parsing.freeform.labels import label_kind
from candidates.parsing.freeform.rails import mark_wrapped_rails, mend_rail, restore_range_dashes
from candidates.parsing.freeform.rows import Row, row_of
from candidates.parsing.freeform.wrapping import joint_between
from candidates.reading.document import Line

_RULE = re.compile(r"[-=_*~.#─━═•· ]+")
_BARE_DATES_LABEL = re.compile(r"(?:P[eé]r[ií]od[eo]?|Dat[ea]s|Duration) ")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_SENTENCE_END = re.compile(r"\. (?<=\w{4}\. )(?=[A-ZÀ-Ý][a-zà-ÿ ])")


def mended_rows(lines: list[Line], *, printed: bool) -> list[Row]:
    """`printed` lines end where the page made them end, not where their writer did."""
    rows: list[Row] = []
    rail: Row | None = None  # the latest row whose outer cell may go on in the next
    source = [row for line in lines if (row := row_of(line))]
    restore_range_dashes(source)
    if printed:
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
    return [part for row in rows for part in _dated_sentences(row)]


def _dated_sentences(row: Row) -> list[Row]:
    """A career told in one paragraph gets a row for each sentence that has dates."""
    if row.bullet or len(row.text) < 100 or len(_YEAR.findall(row.text)) < 3:
        return [row]
    starts = [0, *(match.end() for match in _SENTENCE_END.finditer(row.text))]
    bounds = zip(starts, [*starts[1:], len(row.text)], strict=True)
    dated = [start for start, end in bounds if _YEAR.search(row.text, start, end)]
    if len(dated) < 2:
        return [row]
    cuts = sorted({0, *dated})
    return [row.cut(start, end) for start, end in zip(cuts, [*cuts[1:], None], strict=True)]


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
