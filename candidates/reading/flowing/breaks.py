"""Where the printed lines of a converted paragraph ended.

A converter pours neighbouring lines into one paragraph, and sets its indents so that Word breaks
them where they broke before. It leaves a second clue: each printed line begins a new run.
"""

import re
from collections.abc import Iterable

from candidates.reading.flowing.blocks import Look, Paragraph
from candidates.reading.flowing.paragraphs import next_stop
from candidates.reading.flowing.widths import letter_width
from candidates.reading.glyphs import MARKERS

Run = tuple[str, Look]

_BOLDER = 1.06
_FULL = 0.72  # of its room: a shorter line would have been given a break of its own
_OVERFULL = 1.15  # estimated widths are this uncertain
_WORDS = re.compile(r"\S+\s*|\s+")


def width_of(text: str, look: Look) -> float:
    return letter_width(text) * look.size * (_BOLDER if look.bold else 1)


def type_scale(paragraphs: Iterable[tuple[Paragraph, float]]) -> float:
    """How much wider than Helvetica the type is, going by the runs that fill their lines."""
    fits = sorted(
        (width - paragraph.indent - paragraph.right_indent) / width_of(text.rstrip(), look)
        for paragraph, width in paragraphs
        for text, look in paragraph.runs
        if len(text.rstrip()) > 24
    )
    fits = [fit for fit in fits if 0.75 < fit < 1.3]
    return min(fits[len(fits) // 8], 1.15) if len(fits) > 2 else 1.0


def printed_lines(
    paragraph: Paragraph, width: float, scale: float, by_runs: bool
) -> list[list[Run]]:
    """`by_runs` is whether the file keeps each printed line in runs of its own."""
    lines: list[list[Run]] = [[]]
    start, edge = paragraph.indent, width - paragraph.right_indent
    room = max(edge - start, 20.0)
    x = text_start = start + paragraph.first_line
    for text, look in paragraph.runs if by_runs else _words(paragraph.runs):
        line = lines[-1]
        if text == "\n":
            lines.append([])
            x = start
            continue
        if text == "\t":
            if by_runs and line and _is_past_stops(paragraph, text_start, line):
                lines.append([])
                x = start
            x = text_start = next_stop(paragraph.stops, x, text_start if lines[-1] else None)
            lines[-1].append((text, look))
            continue
        own = scale * width_of(text.rstrip(), look)
        if line and own and line[-1][0] != "\t":
            filled, reach = (x - start) / room, (x + own - start) / room
            if _opens_line(line[-1], (text, look), filled, reach) if by_runs else reach > 1.03:
                lines.append([])
                x = text_start = start
        if by_runs and own > _OVERFULL * room and " " in text.strip():  # retyped since
            *whole, (text, look) = _wrapped((text, look), room / scale)
            for run in whole:
                lines[-1].append(run)
                lines.append([])
                x = start
        lines[-1].append((text, look))
        x += scale * width_of(text, look)
    return lines


def _words(runs: list[Run]) -> list[Run]:
    groups: list[tuple[list[str], Look]] = []
    for text, look in runs:
        if groups and groups[-1][1] == look and not {text, groups[-1][0][-1]} & {"\t", "\n"}:
            groups[-1][0].append(text)
        else:
            groups.append(([text], look))
    return [(word, look) for texts, look in groups for word in _WORDS.findall("".join(texts))]


def _wrapped(run: Run, room: float) -> list[Run]:
    text, look = run
    lines, x = [""], 0.0
    for word in _WORDS.findall(text):
        if lines[-1] and x + width_of(word.rstrip(), look) > room:
            lines.append("")
            x = 0.0
        lines[-1] += word
        x += width_of(word, look)
    return [(line, look) for line in lines]


def _is_past_stops(paragraph: Paragraph, text_start: float, line: list[Run]) -> bool:
    """A tab after text that begins at the last stop indents the next line."""
    return bool(paragraph.stops) and line[-1][0] != "\t" and text_start >= paragraph.stops[-1]


def _opens_line(before: Run, run: Run, filled: float, reach: float) -> bool:
    """`filled` and `reach` are the shares of the line taken without this run and with it."""
    (above, above_look), (text, look) = before, run
    if text[0] in ",.;:)" or (text[0] == " " and reach < _OVERFULL):
        return False
    if reach > _OVERFULL:
        return filled > 0.3 or len(text) > 20
    if filled < _FULL:
        return reach > 1.05 and len(text) > 20 and len(above) > 3
    # Within one line, only a change of style would have begun a new run.
    if look == above_look and above[-1] == " " and len(above) > 3:
        return reach > 0.9
    return reach > (0.95 if text[0] in MARKERS or look.size != above_look.size else 1.06)
