"""Cuts a section into entries: one for each job or degree."""

from itertools import pairwise

from msgspec import Struct

from candidates.parsing.freeform import cues
from candidates.parsing.freeform.labels import is_table_header
from candidates.parsing.freeform.openings import MOST_ROWS_ABOVE, find_anchors, find_starts
from candidates.parsing.freeform.outline import FIELD_LABELS, Outlined, is_range
from candidates.parsing.freeform.repeats import repeated_starts
from candidates.parsing.freeform.rows import Row, Style
from vocabulary.text.dates.values import Dates

_MOST_ROWS_BELOW = 3
_MOST_ROWS_ASIDE = 6  # such as "Salary: ..." between the employer and the role


class Entry(Struct, eq=False):
    lines: list[Outlined]
    anchor: int | None  # the line that holds its dates

    @property
    def rows(self) -> list[Row]:
        return [line.row for line in self.lines]

    @property
    def dates(self) -> Dates | None:
        if self.anchor is None:
            return None
        line = self.lines[self.anchor]
        return line.row.placed(line.dates) if line.dates else None

    def head(self) -> list[int]:
        """The lines that may name the role and the organisation."""
        lines, anchor = self.lines, self.anchor or 0
        found = [i for i in range(anchor) if i == 0 or not lines[i].is_prose][:MOST_ROWS_ABOVE]
        found.append(anchor)
        for index in range(anchor + 1, min(len(lines), anchor + 1 + _MOST_ROWS_BELOW)):
            if lines[index].is_prose:
                if not any(lines[i].is_role_line or lines[i].names_role for i in found):
                    found += self._role_from(index)
                break
            found.append(index)
        else:
            if not any(lines[i].is_role_line for i in found):
                found += self._role_from(found[-1])
        found = list(dict.fromkeys(found))
        later = range(found[-1] + 1, len(lines))
        return found + [index for index in later if lines[index].label in FIELD_LABELS]

    def _role_from(self, index: int) -> list[int]:
        """The role may open a sentence, or stand out under a few words about the employer."""
        for at, line in enumerate(self.lines[index : index + _MOST_ROWS_ASIDE], index):
            if at > index + 2 and ":" not in self.lines[at - 1].row.text:
                break
            if at > index and not line.is_prose:
                marked = line.stands_out or line.row.style.italic or line.capitals
                if line.is_role_line and (marked or line.wordiness < 1.2):
                    return [at]
            if line.row.bullet:
                break
        return [index] if self.lines[index].is_prose and self.lines[index].names_role else []


def find_entries(
    rows: list[Row], score: cues.Cues, body: Style, *, headed: bool = True
) -> list[Entry]:
    """Rows that are not `headed` may begin with anything, so they set no pattern."""
    lines = [Outlined(row, score, body) for row in rows if not is_table_header(row)]
    anchors = find_anchors(lines)
    if not headed:  # a lone date may be a birthday or a certificate
        anchors = [i for i in anchors if any(map(is_range, lines[i].row.dates))] or anchors
    starts = find_starts(lines, anchors, headed)
    entries = [
        Entry(lines[start:end], anchor - start)
        for start, anchor, end in zip(starts, anchors, [*starts[1:], len(lines)], strict=False)
    ]
    if before := lines[: starts[0]] if starts else lines:
        first = next((i for i, line in enumerate(before) if line.may_open), None)
        if first is not None:
            entries.insert(0, Entry(before[first:], None))
    brief = score is cues.education_cues
    return [part for entry in entries for part in _split(entry, brief)]


def _split(entry: Entry, brief: bool) -> list[Entry]:
    lines, anchor = entry.lines, entry.anchor
    return [
        Entry(
            lines[start:end],
            anchor - start if anchor is not None and start <= anchor < end else None,
        )
        for start, end in pairwise([*repeated_starts(lines, anchor, brief=brief), len(lines)])
    ]
