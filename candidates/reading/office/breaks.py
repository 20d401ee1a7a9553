"""Where the printed lines of a converted paragraph ended.

A converter pours neighbouring lines into one paragraph, and sets its indents so that Word breaks
them where they broke before. Some leave a second clue: each printed line begins a new run.
"""

import math
from collections.abc import Iterable

from candidates.reading.glyphs import MARKERS, clean
from candidates.reading.office.blocks import Look, Paragraph, Run
from candidates.reading.office.paragraphs import next_stop
from candidates.reading.office.widths import letter_width

_BOLDER = 1.06
_FULL = 0.72  # of its room: a shorter line would have been given a break of its own
_OVERFULL = 1.15  # estimated widths are this uncertain
_LEAST_ROOM = 20.0
_CONTROLS = ("\t", "\n")
_SEPARATORS = "·→•|–—-"


def width_of(text: str, look: Look) -> float:
    return letter_width(text) * look.size * (_BOLDER if look.bold else 1)


def type_scale(paragraphs: Iterable[tuple[Paragraph, float]]) -> float:
    """How much wider than Helvetica the type is, going by the runs that fill their lines."""
    fits = sorted(
        (width - paragraph.indent - paragraph.right_indent) / width_of(text.rstrip(), look)
        for paragraph, width in paragraphs
        for text, look in paragraph.runs
        if len(text.rstrip()) > 24 and look.size > 0
    )
    fits = [fit for fit in fits if 0.75 < fit < 1.3]
    return min(fits[len(fits) // 8], 1.15) if len(fits) > 2 else 1.0


def printed_lines(
    paragraph: Paragraph, width: float, scale: float, traced: bool
) -> list[list[Run]]:
    """`traced` is whether each line has runs of its own. If not, running text is kept whole."""
    lines: list[list[Run]] = [[]]
    edge = width - paragraph.right_indent
    x = start = paragraph.indent + paragraph.first_line
    runs = [("•" if _is_symbol(text) else text, look) for text, look in paragraph.runs if text]
    for unit in _unbroken(runs) if traced else _passages(runs):
        line, text = lines[-1], unit[0][0]
        own = scale * _width(unit)
        if text == "\t":
            breaks = (
                bool(line)
                and line[-1][0] != "\t"
                and _is_past_stops(paragraph.stops, start, x, edge)
            )
            breaks &= traced or x > edge - (1 - _FULL) * width
        elif text == "\n" or not line or line[-1][0] == "\t":
            breaks = text == "\n"
        else:
            room = max(edge - start, _LEAST_ROOM)
            filled, reach = (x - start) / room, (x + own - start) / room
            breaks = _opens_line(line[-1], unit, filled, reach)
            if not traced:
                breaks &= (filled > _FULL or start > edge - 0.3 * width) and not text[0].islower()
        if breaks:
            lines.append(line := [])
            x = start = paragraph.indent
        if text == "\t":
            x = start = next_stop(paragraph.stops, x, start if line else None)
            if traced and paragraph.stops:
                x = start = min(x, paragraph.stops[-1])
        else:
            x += own + scale * width_of(" " * unit[-1][0].endswith(" "), unit[-1][1])
        if text != "\n":
            line += unit
    return lines


def _is_symbol(text: str) -> bool:
    return len(text) == 1 and text >= "\ue000" and clean(text) == "•"


def line_count(runs: list[Run], paragraph: Paragraph, width: float) -> int:
    """How many printed lines a part that is kept whole takes."""
    room = max(width - paragraph.indent - paragraph.right_indent, _LEAST_ROOM)
    return max(math.ceil(_width(runs) / room - _OVERFULL + 1), 1) if runs else 1


def _passages(runs: list[Run]) -> list[list[Run]]:
    """Where runs say nothing of lines, only a change of style or a list marker hints at one."""
    units: list[list[Run]] = []
    for text, look in runs:
        above, above_look = units[-1][-1] if units else ("\n", look)
        restyled = look.style != above_look.style and above[-1] == " " and text[0] != " "
        if above in _CONTROLS or text in _CONTROLS or restyled or text[0] in MARKERS:
            units.append([])
        units[-1].append((text, look))
    return units


def _width(unit: list[Run]) -> float:
    *whole, (last, look) = unit
    return sum([width_of(*run) for run in whole]) + width_of(last.rstrip(), look)


def _unbroken(runs: list[Run]) -> list[list[Run]]:
    """The stretches that no printed line ended in."""
    units: list[list[Run]] = []
    for text, look in runs:
        above, above_look = units[-1][-1] if units else ("\n", look)
        may_open = above[-1] == " " or look == above_look or text[0] in MARKERS
        if above in _CONTROLS or text in _CONTROLS or (may_open and text[0] != " "):
            units.append([])
        units[-1].append((text, look))
    return units


def _is_past_stops(stops: list[float], tabbed: float, x: float, edge: float) -> bool:
    """A tab that has no stop left to go to indents the next line."""
    if not stops or x < stops[-1]:
        return False
    return x > (stops[-1] + edge) / 2 or stops[-1] <= tabbed + (x - tabbed) / (_OVERFULL + 0.1)


def _opens_line(before: Run, unit: list[Run], filled: float, reach: float) -> bool:
    """`filled` and `reach` are the shares of the line taken without this unit and with it."""
    (above, above_look), (text, look) = before, unit[0]
    length = sum([len(run[0]) for run in unit])
    if text[0] in ",.;:)" or (text[0] == " " and reach < _OVERFULL):
        return False
    if text in MARKERS and above[-1] != " " and len(above) > 20 and length == 1:
        return True
    if reach > _OVERFULL:
        return filled > 0.3 or length > 20
    # Within one line, only a change of style would have begun a new run.
    needless = look == above_look and above[-1] == " " and len(above) > 3
    if filled < _FULL:
        return reach > 1.05 and (needless or (length > 20 and len(above) > 3))
    if text[0] in _SEPARATORS and above[-1] == " ":
        return reach > 1.06
    if needless:
        return reach > 0.9
    return reach > (0.95 if text[0] in MARKERS or look.size != above_look.size else 1.06)
