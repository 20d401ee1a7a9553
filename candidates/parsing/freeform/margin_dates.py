"""Puts a range back on one line where a narrow margin wrapped it over three or four."""

from msgspec import structs

from candidates.parsing.freeform.cells import LONGEST_DATE
from candidates.reading.document import Line
from candidates.reading.glyphs import text_of
from vocabulary.text.dates import count_ranges, dates_in_line

_FEWEST_PARTS, _MOST_PARTS = 3, 4  # a range in two parts is joined as any wrapped cell is
_REACH = 6  # lines; those beside the margin may be set closer than its own


def with_ranges_whole(lines: list[Line]) -> list[Line]:
    lines = list(lines)
    for at in range(len(lines) - _FEWEST_PARTS + 1):
        if not (parts := _parts_of_range(lines, at)):
            continue
        start, *beside = lines[at].fragments
        whole = structs.replace(start, text=_wording(lines, parts))
        fragments = [whole, *(structs.replace(one, apart=True) for one in beside[:1]), *beside[1:]]
        lines[at] = structs.replace(lines[at], text=text_of(fragments), fragments=fragments)
        for later in parts[1:]:
            rest = lines[later].fragments[1:]
            rest[:1] = [structs.replace(one, apart=False) for one in rest[:1]]
            lines[later] = structs.replace(lines[later], text=text_of(rest), fragments=rest)
    return [line for line in lines if line.fragments]


def _parts_of_range(lines: list[Line], first: int) -> list[int]:
    """The lines from this one on whose openings, one under the other, are a range and no more."""
    opening = lines[first]
    if not opening.fragments or len(opening.fragments[0].text) > LONGEST_DATE:
        return []
    parts = [first]
    for at, line in enumerate(lines[first + 1 : first + _REACH], first + 1):
        if line.column != opening.column or not line.fragments or len(parts) == _MOST_PARTS:
            break
        if line.fragments[0].left > opening.fragments[0].right:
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
    found = dates_in_line(text) if count_ranges(text) == 1 else []
    return any(one.text == text and len(one.periods) == 1 and not one.unsure for one in found)
