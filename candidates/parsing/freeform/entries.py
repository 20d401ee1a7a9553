"""Cuts a section into entries.

Each dated row anchors one entry. The first entry shows how this document opens an entry (how
many rows above the dates, and in what style), and the others are cut to match. Entries without
dates are then found where the pattern repeats.
"""

from itertools import pairwise

from msgspec import Struct

from candidates.parsing.document import Dates
from candidates.parsing.freeform import cues
from candidates.parsing.freeform.labels import label_kind
from candidates.parsing.freeform.outline import FIELD_LABELS, Outlined, is_range
from candidates.parsing.freeform.rows import PARAGRAPH_GAP, Row, Style

_MOST_ROWS_ABOVE = 5
_MOST_ROWS_BELOW = 3
_CLEAR_GAP = 2.0
_INDENT = 30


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
        found = [i for i in range(anchor) if i == 0 or not lines[i].is_prose][:_MOST_ROWS_ABOVE]
        found.append(anchor)
        for index in range(anchor + 1, min(len(lines), anchor + 1 + _MOST_ROWS_BELOW)):
            if lines[index].is_prose:
                if not any(lines[i].role >= cues.LIKELY for i in found) and _names_role(
                    lines[index]
                ):
                    found.append(index)
                break
            found.append(index)
        later = range(found[-1] + 1, len(lines))
        return found + [index for index in later if lines[index].label in FIELD_LABELS]


def _names_role(line: Outlined) -> bool:
    return any(piece.role == cues.CLEAR and piece.wordiness < 3 for piece in line.pieces[:2])


def find_entries(rows: list[Row], score: cues.Cues, body: Style) -> list[Entry]:
    lines = [Outlined(row, score, body) for row in rows if not is_table_header(row)]
    anchors = _anchors(lines)
    starts = _starts(lines, anchors)
    entries = [
        Entry(lines[start:end], anchor - start)
        for start, anchor, end in zip(starts, anchors, [*starts[1:], len(lines)], strict=False)
    ]
    if before := lines[: starts[0]] if starts else lines:
        first = next((i for i, line in enumerate(before) if _may_open(line)), None)
        if first is not None:
            entries.insert(0, Entry(before[first:], None))
    brief = score is cues.education_cues
    return [part for entry in entries for part in _split_repeats(entry, brief=brief)]


def _may_open(line: Outlined) -> bool:
    return not line.is_prose or (len(line.row.text) < 160 and _names_role(line))


def is_table_header(row: Row) -> bool:
    if "\t" not in row.text or row.dates or ":" in row.text:
        return False
    cells = row.text.split("\t")
    known = sum(bool(label_kind(cell) or label_kind(cell.split("/")[0])) for cell in cells)
    return known > 1 and known * 2 >= len(cells)


def _anchors(lines: list[Outlined]) -> list[int]:
    dated = [index for index, line in enumerate(lines) if line.dates]
    heads = [index for index in dated if not lines[index].is_prose]
    if not heads or dated[0] < heads[0] - 1:
        return dated
    # Where entries have proper heads, a sentence or a bullet needs more to count as one.
    return [
        i for i in dated if not lines[i].is_prose or _is_head_in_prose(lines[i], lines[heads[0]])
    ]


def _is_head_in_prose(line: Outlined, model: Outlined) -> bool:
    assert line.dates and model.dates
    if line.look == model.look and line.dates.span[0] == model.dates.span[0] == 0:
        return True
    if "\t" in line.row.text and not line.row.bullet:
        return True
    if line.row.bullet and not model.row.bullet and line.wordiness > 1:
        return False
    named = _names_role(line) or line.organisation > cues.CLEAR
    return named and (is_range(line.dates) or line.look == model.look)


def _starts(lines: list[Outlined], anchors: list[int]) -> list[int]:
    if not anchors:
        return []
    first = _first_start(lines, anchors[0])
    model = lines[first]
    if model.stands_out:
        alike = [i for i in range(first, len(lines)) if lines[i].look == model.look]
        bounds = zip([-1, *anchors], alike, anchors, strict=False)
        if len(alike) == len(anchors) and all(low < at <= high for low, at, high in bounds):
            return alike
    closing = anchors[-1] == len(lines) - 1 and any(line.is_prose for line in lines[: anchors[0]])
    if closing and first == 0 and not any(line.role for line in map(lines.__getitem__, anchors)):
        return [0, *(anchor + 1 for anchor in anchors[:-1])]
    starts = [first]
    for previous, anchor in pairwise(anchors):
        options = range(anchor, max(previous, anchor - _MOST_ROWS_ABOVE), -1)
        fits = {s: _fit(lines, s, anchor, model, anchors[0] - first) for s in options}
        # An entry keeps the only line that names its role.
        roles = [i for i in range(starts[-1], anchor) if _is_role_line(lines[i])]
        if roles and lines[anchors[0]].role < cues.LIKELY and roles[0] > previous:
            fits = (
                {start: fit - 3 * (start <= roles[0]) for start, fit in fits.items()}
                if first == anchors[0]
                else fits
            )
        starts.append(max(fits, key=fits.__getitem__))
    return starts


def _is_role_line(line: Outlined) -> bool:
    return not line.is_prose and line.role >= cues.LIKELY


def _first_start(lines: list[Outlined], anchor: int) -> int:
    above = lines[:anchor]
    if anchor <= _MOST_ROWS_ABOVE and _may_open(lines[0]):
        listed = any(line.row.bullet for line in above[1:])
        if not listed or not lines[anchor].pieces:
            return 0
    if above and above[0].stands_out and not any(line.stands_out for line in lines[2 : anchor + 1]):
        return 0  # the dates close the entry
    start = anchor
    while start > max(0, anchor - 2) and not lines[start - 1].is_prose:
        if lines[start].row.gap > lines[start - 1].row.gap + _CLEAR_GAP:
            break
        start -= 1
    return start


def _fit(lines: list[Outlined], start: int, anchor: int, model: Outlined, lead: int) -> float:
    """How well an entry with these dates would open at this line."""
    opener, above = lines[start], lines[start:anchor]
    fit = 1.3 * (len(above) == lead) + 0.7 * lines[start - 1].is_prose
    if opener.look == model.look:
        fit += 2.0 if model.stands_out or model.look[2] else 0.4
        fit += 0.5 * (model.capitals and opener.capitals)
    elif above and model.stands_out and not opener.stands_out:
        fit -= 1.5
    inner = max((line.row.gap for line in lines[start + 1 : anchor + 1]), default=0.0)
    if opener.row.page != lines[start - 1].row.page:
        fit += 0.5
    elif opener.row.gap > inner + _CLEAR_GAP:
        fit += 2.0 if above or opener.row.gap > lines[start - 1].row.gap else 0.5
    elif opener.row.gap + _CLEAR_GAP < inner:
        fit -= 2.0
    if not above:
        return fit
    own = [lines[anchor]]
    own += [line for line in lines[anchor + 1 : anchor + 2] if not (line.is_prose or line.dates)]
    has_role = any(line.role >= cues.LIKELY for line in own)
    for line in reversed(above):
        if line.is_prose:
            fit -= 4.0 if line.row.bullet and line.look != model.look else 1.5
        elif line.role >= cues.LIKELY:
            fit += -0.7 if has_role else 1.5
            has_role = True
        elif line.stands_out or line.organisation >= cues.LIKELY:
            fit += 0.3
        else:
            fit -= 0.2 + 0.5 * line.wordiness
    return fit


def _split_repeats(entry: Entry, *, brief: bool) -> list[Entry]:
    """Splits where a second role opens as the first did. `brief` entries have no description."""
    lines, parts, start = entry.lines, [], 0
    role_at: int | None = None
    organisation_at: int | None = None
    for index, line in enumerate(lines):
        if line.is_prose and index > start:
            listed = line.look == lines[start].look and (brief or line.row.bullet)
            if not (listed and len(line.row.text) < 160 and _names_role(line)):
                continue
        cut = None
        if (
            role_at is not None
            and line.role >= cues.LIKELY + brief
            and line.look == lines[role_at].look
        ):
            cut = index
            offset = role_at - start
            if offset and index - offset > role_at and _opens_like(lines, index - offset, start):
                cut = index - offset
        elif role_at is not None and organisation_at == start != role_at:
            if line.organisation >= 2.5 and line.look == lines[start].look and brief:
                cut = index
        elif not brief and _repeats_opening(lines, index, start):
            cut = index
        one_line_each = brief or line.row.bullet
        if (
            cut is not None
            and (cut != entry.anchor or one_line_each)
            and (brief or _is_set_off(lines, cut, index))
        ):
            parts.append(_part(entry, start, cut))
            start, role_at = cut, None
            organisation_at = cut if cut < index else None
        if role_at is None and line.role >= cues.LIKELY:
            role_at = index
        if organisation_at is None and line.organisation >= 1.5:
            organisation_at = index
    return [*parts, _part(entry, start, len(lines))]


def _repeats_opening(lines: list[Outlined], index: int, start: int) -> bool:
    """After a description, a line in the style that opened the entry, with a name under it."""
    line = lines[index]
    if not (start < index < len(lines) - 1 and line.stands_out and line.look == lines[start].look):
        return False
    if line.label or line.row.text[-1] == ":" or not lines[index - 1].is_prose:
        return False
    return not lines[index + 1].is_prose and not lines[index + 1].label


def _opens_like(lines: list[Outlined], index: int, model: int) -> bool:
    return not lines[index].is_prose and lines[index].look == lines[model].look


def _is_set_off(lines: list[Outlined], cut: int, role_at: int) -> bool:
    line, before = lines[cut], lines[cut - 1]
    if lines[role_at].label == "title":
        return True
    if len(lines[role_at].row.text) > 100 or lines[role_at].wordiness > 1.2:
        return False
    gap = line.row.gap > before.row.gap + _CLEAR_GAP
    if lines[role_at].stands_out:
        return gap or before.is_prose or line.look != before.look
    if line.row.left > lines[0].row.left + _INDENT:
        return False
    gap = gap and line.row.gap > PARAGRAPH_GAP
    both = lines[role_at].organisation >= cues.LIKELY and before.organisation >= cues.LIKELY
    listed = line.row.bullet and before.row.bullet and lines[role_at].organisation >= cues.LIKELY
    return gap or (before.row.bullet and not line.row.bullet) or both or listed


def _part(entry: Entry, start: int, end: int) -> Entry:
    inside = entry.anchor is not None and start <= entry.anchor < end
    return Entry(entry.lines[start:end], (entry.anchor or 0) - start if inside else None)
