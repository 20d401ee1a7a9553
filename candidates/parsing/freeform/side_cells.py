"""Cells at the side of an entry that run over several lines: dates, labels, headings, titles."""

import math
import re
from itertools import pairwise

from candidates.parsing.freeform import cues
from candidates.parsing.freeform.headings import heading_kind, is_one_heading
from candidates.parsing.freeform.labels import LABELS, label_kind
from candidates.parsing.freeform.outline import is_range
from candidates.parsing.freeform.rows import PARAGRAPH_GAP, Row
from candidates.parsing.freeform.words import CONNECTORS, ends_open, words_of
from vocabulary.text.dates import find_dates
from vocabulary.text.dates.points import LAST_YEAR

_OPEN_RANGE = re.compile(r"(?:\d\s?[-–—]|\d (?:to|a|à|au|até)|^(?:since|desde|depuis))$", re.I)
_HALF_OF_PRESENT = re.compile(r"\d.* (?:o|ao|à|ce|en|the|till|to|até)$", re.I)
_RANGE_END = re.compile(r"(?:[-–—]|(?:to|a|à|au|até) )", re.I)
_LABEL_OPENINGS = frozenset(
    " ".join(words[:length])
    for words in map(str.split, LABELS)
    for length in range(3, len(words) + 1)
)
_LETTER_WIDTH = 0.55  # of the type size
_CELL_PADDING = 22
_WIDEST_RAIL = 200


def restore_range_dashes(rows: list[Row]) -> None:
    """A range that wraps before its dash leaves a line that looks like a bullet."""
    for above, row in pairwise(rows):
        lower = row.text.partition("\t")[0]
        if row.bullet and len(lower) < 20 and row.gap <= PARAGRAPH_GAP:
            upper = above.text.partition("\t")[0]
            if upper[-1].isdigit() and completes_dates(upper, f"- {lower}"):
                row.text, row.bullet = f"- {row.text}", False
                row.styles[1:] = [(at + 2, style) for at, style in row.styles[1:]]


def mark_wrapped_rails(rows: list[Row]) -> None:
    """A rail that ends in dates is narrow, so the lines above them in one style are one name."""
    for index, (row, following) in enumerate(pairwise(rows)):
        if following.left < row.left + 40 or len(row.text) > 40 or not find_dates(row.text):
            continue
        for at in range(index - 1, max(-1, index - 9), -1):
            above, below = rows[at], rows[at + 1]
            if abs(above.left - row.left) > 12 or below.gap > PARAGRAPH_GAP or len(above.text) > 30:
                break
            above.wrapped |= above.style == below.style and (
                above.style.bold or ends_open(above.text)
            )


def mend_rail(above: Row, row: Row) -> Row | None:
    """Moves a wrapped outer cell up to its beginning. Returns what is left of the row."""
    upper, lower = above.text.split("\t"), row.text.split("\t")
    if abs(above.left - row.left) < 60 and _goes_on(above, upper[0], row, lower[0]):
        shorter = (len(upper[0]) - len(lower[0])) * row.style.size * _LETTER_WIDTH
        room = above.room + shorter
        _replace(above, len(upper[0]), row.cut(0, len(lower[0])))
        above.room = room
        if len(lower) == 1:
            return None
        rest = row.cut(len(lower[0]))
        rest.bullet = row.bullet
        return mend_rail(above, rest)
    if len(lower) > 1 and _stacks_dates(above, upper, row, lower):
        _replace(above, len(upper[0]), row.cut(0, len(lower[0])))
        return row.cut(len(lower[0]))
    if len(lower) > 1 and _beside_description(above, upper[0], row, lower):
        _replace(above, len(upper[0]), row.cut(0, len(lower[0])), "\t")
        rest = row.cut(len(lower[0]))
        rest.bullet = row.bullet
        return rest
    if len(upper) > 2 and len(lower) == 1 and (end := _inner_cell_end(above, upper, row)):
        _replace(above, end, row)
        return None
    if completes_dates(upper[-1], lower[-1]):
        cut = len(row.text) - len(lower[-1])
        above.extend(row.cut(cut))
        return row.cut(0, cut) if cut else None
    return row


def _inner_cell_end(above: Row, cells: list[str], row: Row) -> int:
    """Where the inner cell ends that this row goes on with; 0 if there is none."""
    end = len(cells[0])
    for cell, left in zip(cells[1:-1], above.lefts[1:], strict=False):
        end += len(cell) + 1
        under = abs(left - row.left) < 3 and above.style_at(end - 1) == row.style
        if under and cell and not row.bullet and row.gap <= PARAGRAPH_GAP:
            words = words_of(row.text)
            name = len(words) < 5 and not (row.gap or cues.wordiness(row.text, words))
            name = name and len(cells) > 3 and not cues.is_place(row.text, words)
            opens = name or row.text.partition(" ")[0] in CONNECTORS
            return end if opens or ends_open(cell) or completes_dates(cell, row.text) else 0
    return 0


def _replace(row: Row, offset: int, addition: Row, joint: str = " ") -> None:
    """Inserts the addition at the end of a cell."""
    head, tail = row.cut(0, offset), row.cut(offset)
    head.extend(addition, joint)
    head.extend(tail, "\t")
    row.text, row.styles, row.lefts, row.room = head.text, head.styles, head.lefts, math.inf


def _goes_on(above: Row, upper: str, row: Row, lower: str) -> bool:
    if completes_dates(upper, lower):
        return True
    if upper.endswith(" &") and above.style == row.style and row.gap <= PARAGRAPH_GAP:
        return True
    if (
        above.style_at(len(upper) - 1) != row.style
        or row.bullet
        or row.gap > PARAGRAPH_GAP
        or len(upper) > 200
    ):
        return False
    if is_one_heading(upper, lower) or " ".join(words_of(f"{upper} {lower}")) in _LABEL_OPENINGS:
        return True
    unfinished = ends_open(upper) or (above.style.bold and lower[:2].islower())
    next_word = len(lower.split(" ", 1)[0]) + 1
    if above.room < next_word * row.style.size * _LETTER_WIDTH + _CELL_PADDING and row.gap < 1:
        if label_kind(upper) or heading_kind(upper) or find_dates(upper):
            return False
        if row.tight and "\t" not in row.text:
            return not find_dates(lower)
        unfinished = unfinished or row.style.bold or " at " in upper or "," in upper
    return unfinished and len(upper) > 20 and not find_dates(lower)


def _beside_description(above: Row, upper: str, row: Row, lower: list[str]) -> bool:
    """A town, an employer or dates in the rail, level with the text of the entry above."""
    if row.gap > PARAGRAPH_GAP or len(lower[0]) > 35 or above.text.count("\t") > 3:
        return False
    if abs(above.left - row.left) > 40 or row.lefts[1] - row.left > _WIDEST_RAIL:
        return False
    if ":" in lower[0] or label_kind(lower[0]) or heading_kind(lower[0]):
        return False
    if any(map(is_range, find_dates(lower[1]))) and not row.bullet:
        return False
    in_rail = above.text[: above.text.rfind("\t")]
    if bool(find_dates(in_rail)) == bool(find_dates(lower[0])):
        return False
    runs_on = above.wrapped and above.styles[-1][1] == row.styles[-1][1] and len(lower) == 2
    return (row.bullet and not above.bullet) or runs_on or lower[1][:2].islower()


def ends_in_month(upper: str, lower: str) -> bool:
    """Whether the upper line may end in a month whose year opens the lower."""
    return upper[-1].isalpha() and lower.removeprefix("de ")[:4].isdigit()


def completes_dates(upper: str, lower: str) -> bool:
    if len(upper) > 32 or len(lower) > 28:
        return False
    broken = _OPEN_RANGE.search(upper) or _RANGE_END.match(lower) or ends_in_month(upper, lower)
    if not (broken or (lower.isalpha() and _HALF_OF_PRESENT.search(upper))):
        return False
    # A very narrow rail takes three or four lines, so the range may still lack its end.
    unfinished = lower[-1].isalpha() or lower[-1] in "-–—"
    return _is_one_range(f"{upper} {lower}") or (
        unfinished and _is_one_range(f"{upper} {lower} {LAST_YEAR}")
    )


def _is_one_range(both: str) -> bool:
    found = find_dates(both)
    if len(found) != 1 or found[0].unsure or len(found[0].periods) != 1:
        return False
    return len(found[0].text) > len(both) - 4


def _stacks_dates(above: Row, upper: list[str], row: Row, lower: list[str]) -> bool:
    """A start beside the title and an end beside the employer, with no dash between them."""
    if row.gap > PARAGRAPH_GAP or not upper[0][-4:].isdigit() or len(lower[0]) > 20:
        return False
    if not lower[0][-4:].isdigit():  # "Present" can only be the end of the date above it
        return _is_one_range(f"{upper[0]} {lower[0]}") and not find_dates(lower[0])
    if above.styles[-1][1] == row.styles[-1][1] and "," in upper[1] + lower[1]:
        return False
    roles = [
        max(score(text, words_of(text))[0] for score in (cues.job_cues, cues.education_cues))
        for text in (upper[1], lower[1])
    ]
    return min(roles) < cues.LIKELY <= max(roles) and _is_one_range(f"{upper[0]} {lower[0]}")
