"""Cuts a CV into sections: runs of rows of one kind, which mostly change at a heading."""

from itertools import pairwise

import numpy as np
from msgspec import Struct

from candidates.parsing.document import SectionKind
from candidates.parsing.freeform.labelled import LabelledText
from candidates.parsing.freeform.labels import SECTIONS, Field
from candidates.parsing.freeform.rows import Row
from vocabulary.text.headings import heading_kind

# What a change of kind costs, in log probability, where no heading announces it.
_ABOVE_MARGIN_HEADING, _AT_NEW_COLUMN, _ELSEWHERE = 0.5, 1.0, 1.7
_HEADING_WORDS = 3.2  # what the kind that a listed heading names gains in each row under it
_OFTEN_MIXED = {"experience": "education", "education": "experience"}
_MIXED_IN = 2.2  # what the other of these two gains
_FLOOR = 0.01  # so that one row cannot outvote its neighbours


class Block(Struct, eq=False):
    kind: SectionKind
    heading: Row | None
    rows: list[Row]

    @property
    def all_rows(self) -> list[Row]:
        return [self.heading, *self.rows] if self.heading else self.rows


def split_sections(labelled: LabelledText) -> list[Block]:
    rows = labelled.rows
    heading_ends = {}
    for phrase in labelled.phrases:
        if phrase.field == Field.HEADING:
            row = labelled.row_at(phrase.span[0])
            if phrase.span[0] - row.start < 6:
                heading_ends[row] = min(phrase.span[1], row.end) - row.start
    labels = _labelled_rows(labelled)
    heading_ends |= {row: row.text.index(":") for row in labels}
    costs = [
        0 if row in heading_ends else _ELSEWHERE if row.column == above.column else _AT_NEW_COLUMN
        for above, row in zip([rows[0], *rows], rows, strict=False)
    ]
    for index, row in enumerate(rows[1:]):
        # A heading in the margin may stand a line lower than the entry that it is beside.
        if row in heading_ends and row.text.startswith("\t", heading_ends[row]):
            costs[index] = min(costs[index], _ABOVE_MARGIN_HEADING)
    scores = np.log(labelled.sections + _FLOOR)
    named, labels_row, size = None, False, 0.0
    for index, row in enumerate(rows):
        if end := heading_ends.get(row):
            own = heading_kind(row.text[:end])
            if own or row.style.size >= size:  # a lesser heading stays in its section
                named, size = own, row.style.size
            labels_row = ": " in row.text[end : end + 3]  # "Languages: French"
        elif labels_row or costs[index] < _ELSEWHERE:
            named = None
        if named:
            scores[index, SECTIONS.index(named)] += _HEADING_WORDS
        if row in labels:
            scores[index, SECTIONS.index(labels[row])] = _HEADING_WORDS * 2
        if named in _OFTEN_MIXED:
            scores[index, SECTIONS.index(_OFTEN_MIXED[named])] += _MIXED_IN
    blocks: list[Block] = []
    for row, kind in zip(rows, _likeliest_kinds(scores, costs), strict=True):
        if end := heading_ends.get(row):
            end = len(row.text) - len(row.text[end:].lstrip(" :.)–—-"))
            rest = row.cut(end)
            blocks.append(
                Block(kind, row.cut(0, end), [rest]) if rest.text else Block(kind, row, [])
            )
        elif blocks and blocks[-1].kind == kind:
            blocks[-1].rows.append(row)
        else:
            blocks.append(Block(kind, None, [row]))
    return blocks


def _labelled_rows(labelled: LabelledText) -> dict[Row, str]:
    """Sections of one row, "Pastimes: Chess", and skills in the letterhead or at the very end."""
    found, rows = {}, labelled.rows
    for above, row in pairwise([rows[0], *rows]):
        label, colon, _ = row.text[:30].partition(": ")
        kind = heading_kind(label) if colon else None
        is_last = row is rows[-1] and row.gap > 4
        if kind == "interests" or (
            kind == "skills" and (is_last or _is_in_letterhead(labelled, above, row))
        ):
            found[row] = kind
    return found


def _is_in_letterhead(labelled: LabelledText, *rows: Row) -> bool:
    return max(labelled.section_chance("personal", row.start) for row in rows) > 0.5


def _likeliest_kinds(scores: np.ndarray, costs: list[float]) -> list[SectionKind]:
    """Viterbi's algorithm."""
    for index in range(1, len(scores)):
        above = scores[index - 1]
        scores[index] += np.maximum(above, above[above.argmax()] - costs[index])
    kind = int(scores[-1].argmax())
    path = [kind]
    for row, cost in zip(scores[-2::-1].tolist(), costs[:0:-1], strict=True):
        if row[kind] < (best := max(row)) - cost:
            kind = row.index(best)
        path.append(kind)
    return [SECTIONS[kind] for kind in reversed(path)]


def rows_under(blocks: list[Block], kind: SectionKind) -> list[list[Row]]:
    """A heading in the margin may stand a line lower than the entry that it is beside."""
    found: list[list[Row]] = []
    for above, block in zip([None, *blocks], blocks, strict=False):
        if block.kind != kind or not block.rows:
            continue
        is_beside = block.heading and block.heading.cells is block.rows[0].cells
        if is_beside and above and above.kind == kind and above.rows:
            found[-1] = [*found[-1], *block.rows]
        else:
            found.append(block.rows)
    return found
