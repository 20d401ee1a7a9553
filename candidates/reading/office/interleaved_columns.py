"""Two columns saved as one stream, as in Word files converted from PDF.

Such a file jumps the gutter again and again, by tabs, indents, cells and short sections. It gives
itself away by section titles at two distances from the margin.
"""

from itertools import groupby, pairwise
from typing import NamedTuple

from msgspec.structs import replace

from candidates.reading.document import Fragment, Line
from candidates.reading.glyphs import take_marker, text_of
from candidates.reading.layout.cues import is_dated, is_section_title
from candidates.reading.office.placed import parts_of

_NARROWEST_COLUMN = 70.0
_OVERSHOOT = 1.3  # estimated widths are this uncertain
_MOST_GUTTERS = 4


class _Part(NamedTuple):
    row: int
    fragments: list[Fragment]
    text: str
    title: bool

    @property
    def left(self) -> float:
        return self.fragments[0].left


def untangle(lines: list[Line]) -> list[Line]:
    margin = min([line.fragments[0].left for line in lines], default=0.0)
    inset = margin + _NARROWEST_COLUMN
    if not any(
        map(
            is_section_title,
            {part.text.strip() for line in lines for part in line.fragments if part.left > inset},
        )
    ):
        return lines
    parts = [
        _Part(row, fragments, text, not line.bullet and ":" not in text and is_section_title(text))
        for row, line in enumerate(lines)
        for fragments in parts_of(line)
        if (text := text_of(fragments).strip())
    ]
    starts = sorted({round(part.left) for part in parts if part.title})
    jumps = [pair for pair in pairwise(starts) if pair[1] - pair[0] > _NARROWEST_COLUMN]
    for before, after in jumps[:_MOST_GUTTERS]:
        gutter = _gutter(parts, before, after)
        for band in _uncrossed(parts, gutter, margin):
            if tangle := _tangle(band, gutter, opens_file=band[0].row == 0):
                return _read_apart(lines, tangle, gutter)
    return lines


def _gutter(parts: list[_Part], left_titles: float, right_titles: float) -> float:
    """Converters place text loosely, so the gutter is the widest span in which nothing starts."""
    first = next(part.row for part in parts if part.title)
    lowest = max(left_titles, right_titles - 2 * _NARROWEST_COLUMN)
    starts = {
        part.left for part in parts if part.row >= first and lowest < part.left < right_titles
    }
    spans = pairwise([lowest, *sorted(starts), right_titles])
    return max(spans, key=lambda span: span[1] - span[0])[1] - 1


def _uncrossed(parts: list[_Part], gutter: float, margin: float) -> list[list[_Part]]:
    """The runs of lines in which no text runs across the gutter."""
    reach = margin + _OVERSHOOT * (gutter - margin)
    crossing = {
        part.row for part in parts if part.left < gutter and part.fragments[-1].right > reach
    }
    runs = groupby(parts, lambda part: part.row in crossing)
    return [list(run) for crossed, run in runs if not crossed]


def _tangle(band: list[_Part], gutter: float, opens_file: bool) -> list[_Part]:
    """The parts of a band that stand in two interleaved columns."""
    left = [part for part in band if part.left < gutter]
    right = [part for part in band if part.left >= gutter]
    if not (_heads_text(left) and _heads_text(right)):
        return []
    titles = [part for part in right if part.title]
    first, last = titles[0].row, band[-1].row
    # Dates set to the right of a one-column section are no part of the columns above or below it.
    above = [part.text for part in right if part.row < first]
    if sum(map(is_dated, above)) <= 0.3 * len(above) and (
        opens_file or any(len(text) > 50 for text in above)
    ):
        first = right[0].row
    for title in left:
        if title.title and title.row > titles[-1].row + 1:
            rest = [part for part in right if part.row >= title.row]
            if 2 * sum(is_dated(part.text) for part in rest) >= len(rest) or _is_rail(
                left, rest, title.row
            ):
                last = title.row - 1
                break
    tangle = [part for part in band if first <= part.row <= last]
    jumps = sum((one.left < gutter) != (other.left < gutter) for one, other in pairwise(tangle))
    return tangle if jumps > 1 else []


def _is_rail(left: list[_Part], right: list[_Part], start: int) -> bool:
    """Whether what follows a title on the left is dates, each on the line of an entry."""
    below = [part for part in left if part.row > start and not part.title]
    rows = {part.row for part in right}
    return bool(below) and is_dated(below[0].text) and below[0].row in rows


def _heads_text(side: list[_Part]) -> bool:
    """Whether a title has plainer text under it. In a rail it has a date or another label."""
    for before, title, below in zip([None, *side], side, side[1:], strict=False):
        if title.title and not below.title and below.row > title.row:
            alone = before is None or before.row < title.row
            one, other = title.fragments[0], below.fragments[0]
            capitals = title.text.isupper() > below.text.isupper()
            if alone and (one.size > other.size or one.bold > other.bold or capitals):
                return True
    return False


def _read_apart(lines: list[Line], tangle: list[_Part], gutter: float) -> list[Line]:
    first, last = tangle[0].row, tangle[-1].row
    ordered = lines[:first]
    unused = max(line.column for line in lines) + 1
    for column, on_right in enumerate((False, True), unused):
        side = (part for part in tangle if (part.left >= gutter) == on_right)
        for row, group in groupby(side, lambda part: part.row):
            line = lines[row]
            fragments = [fragment for part in group for fragment in part.fragments]
            opens = fragments[0] is line.fragments[0]
            fragments[0].apart = False
            bullet = take_marker(fragments) or (line.bullet and opens)
            ordered.append(
                replace(
                    line,
                    text=text_of(fragments),
                    fragments=fragments,
                    column=column,
                    bullet=bullet,
                    heading=line.heading and opens,
                )
            )
    return ordered + lines[last + 1 :]
