"""Puts a range back on one line where the page wrapped it in a way that no cell follows."""

import re

from msgspec import structs

from candidates.parsing.freeform.cells import LONGEST_DATE
from candidates.reading.document import Fragment, Line
from candidates.reading.glyphs import text_of
from vocabulary.text.dates import count_ranges, dates_in_line, is_broken_range

_FEWEST_PARTS, _MOST_PARTS = 3, 4  # a range in two parts is joined as any wrapped cell is
_MAY_BE_RANGE = re.compile(r"\d\d")
_REACH = 6  # lines; those beside the margin may be set closer than its own


def with_ranges_whole(lines: list[Line]) -> list[Line]:
    lines = [line for line in lines if line.fragments]
    for at in range(len(lines) - 1):
        if not lines[at].fragments:
            continue
        if parts := _parts_in_margin(lines, at):
            start, *beside = lines[at].fragments
            whole = structs.replace(start, text=_wording(lines, parts))
            lines[at] = _set_with(lines[at], [whole, *_opening(beside, apart=True)])
            for later in parts[1:]:
                rest = _opening(lines[later].fragments[1:], apart=False)
                lines[later] = _set_with(lines[later], rest)
        elif wording := _run_over(lines[at], lines[at + 1]):
            *before, start = lines[at].fragments
            lines[at] = _set_with(lines[at], [*before, structs.replace(start, text=wording)])
            lines[at + 1] = _set_with(lines[at + 1], [])
    return [line for line in lines if line.fragments]


def _set_with(line: Line, fragments: list[Fragment]) -> Line:
    return structs.replace(line, text=text_of(fragments), fragments=fragments)


def _opening(fragments: list[Fragment], *, apart: bool) -> list[Fragment]:
    return [structs.replace(one, apart=apart) for one in fragments[:1]] + fragments[1:]


def _run_over(upper: Line, lower: Line) -> str | None:
    """A range that was pushed to the right edge, and ends at the left of the next line."""
    start = upper.fragments[-1]
    if not start.apart or len(start.text) > LONGEST_DATE or len(lower.fragments) != 1:
        return None
    if lower.column != upper.column or lower.fragments[0].right >= start.left:
        return None
    link = " - " if lower.bullet else " "  # its dash then opens the line
    wording = start.text.strip() + link + lower.text.strip()
    is_open = lower.bullet or is_broken_range(start.text.strip(), lower.text.strip())
    return wording if is_open and _is_one_range(wording) else None


def _parts_in_margin(lines: list[Line], first: int) -> list[int]:
    """The lines from this one on whose openings, one under the other, are a range and no more."""
    opening = lines[first]
    if len(opening.fragments[0].text) > LONGEST_DATE:
        return []
    if count_ranges(opening.fragments[0].text):  # it is whole already
        return []
    parts = [first]
    for at, line in enumerate(lines[first + 1 : first + _REACH], first + 1):
        if line.column != opening.column or len(parts) == _MOST_PARTS:
            break
        if not line.fragments or line.fragments[0].left > opening.fragments[0].right:
            continue
        if len(line.fragments[0].text) > LONGEST_DATE:
            break
        parts.append(at)
        if len(parts) >= _FEWEST_PARTS and _is_one_range(_wording(lines, parts)):
            return parts
    return []


def _wording(lines: list[Line], parts: list[int]) -> str:
    return " ".join(lines[at].fragments[0].text.strip() for at in parts)


def _is_one_range(text: str) -> bool:
    found = dates_in_line(text) if _MAY_BE_RANGE.search(text) else []
    return any(
        one.text == text and one.is_range and len(one.periods) == 1 and not one.unsure
        for one in found
    )
