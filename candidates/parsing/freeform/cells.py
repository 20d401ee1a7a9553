"""Cells: the parts of a line between wide gaps, which are what the model labels."""

import re
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from candidates.reading.document import Fragment, Line
from vocabulary.text.dates import is_broken_range

_RULE = re.compile(r"[-=_*~.#─━═•· \t]+")
_SPACED_LETTERS = re.compile(r"[^\W\d_](?:[ \t]+(?:[^\W\d_]|[.'’-])){5,}")
_LETTER_WIDTH = 0.45  # of the type size
LONGEST_DATE = 22  # characters
_MOST_LINES_UP = 4
_MOST_ABREAST = 12
_SLACK = 30.0  # points by which a wrapped line may hang out


class Style(NamedTuple):
    size: float
    bold: bool
    italic: bool


class Cell(Struct, eq=False):
    text: str
    styles: list[tuple[int, Style]]  # the offset at which each begins
    left: float
    right: float
    line: Line
    first: bool  # in its line
    above: int = -1  # the cell over it, of which it may be the rest
    ends_dates: bool = False  # a date or a range may run on into it from that cell


def cells_of(lines: list[Line]) -> list[Cell]:
    cells: list[Cell] = []
    recent: list[range] = []
    crowded = {
        at + one for at, pair in enumerate(pairwise(lines)) if _crowds(*pair) for one in (0, 1)
    }
    for number, line in enumerate(lines):
        if _RULE.fullmatch(line.text):
            continue
        if cells and cells[-1].line.column != line.column:
            recent = []
        own = _cut(line, after_dates=number in crowded)
        for place, cell in enumerate(own):
            cell.above = _above(cell, cells, recent, alone=len(own) == 1)
            # In plain text a tab's width is unknown, so the cells of one column may not overlap.
            if place and own[0].ends_dates and len(own) == len(recent[0]):
                cell.above = cell.above if cell.above in recent[0] else recent[0][place]
            if cell.above >= 0:
                cell.ends_dates = is_broken_range(cells[cell.above].text, cell.text, stacked=True)
        if own:
            recent = [range(len(cells), len(cells) + len(own)), *recent[: _MOST_LINES_UP - 1]]
            cells += own
    return cells


def _style(fragment: Fragment) -> Style:
    return Style(round(fragment.size * 2) / 2, fragment.bold, fragment.italic)


def _crowds(upper: Line, lower: Line) -> bool:
    """Whether a range wraps in a margin so narrow that no gap parts it from the entry's head."""
    if len(upper.fragments) < 2 or not lower.fragments or upper.fragments[1].apart:
        return False
    start, end = upper.fragments[0].text.rstrip(), lower.fragments[0].text.rstrip()
    return len(start) <= LONGEST_DATE and finishes_range(start, end)


def finishes_range(upper: str, lower: str) -> bool:
    """Whether the lower text is no more than the end of a range that the upper leaves open."""
    return len(lower) <= LONGEST_DATE and lower[-1:].isalnum() and is_broken_range(upper, lower)


def _cut(line: Line, *, after_dates: bool) -> list[Cell]:
    groups: list[list[Fragment]] = []
    for number, fragment in enumerate(line.fragments):
        if fragment.apart or not groups or (after_dates and number == 1):
            groups.append([])
        groups[-1].append(fragment)
    if line.text[1:2] == " " and _SPACED_LETTERS.fullmatch(line.text):
        words = re.split(r"\t| {2,}", line.text)
        text = " ".join(word.replace(" ", "") for word in words)
        first, last = line.fragments[0], line.fragments[-1]
        return [Cell(text, [(0, _style(first))], first.left, last.right, line, True)]
    cells: list[Cell] = []
    for group in groups:
        text, styles = "", [(0, _style(group[0]))]
        for fragment in group:
            if text and fragment.text.strip() and (style := _style(fragment)) != styles[-1][1]:
                styles.append((len(text), style))
            text += fragment.text if text else fragment.text.lstrip()
        if text := text.replace("\xa0", " ").replace("\n", " ").replace("\t", " ").rstrip():
            left, right = group[0].left, group[-1].right
            if right <= left:
                right = left + _LETTER_WIDTH * group[0].size * len(text)
            cells.append(Cell(text, styles, left, right, line, not cells))
    return cells


def _above(cell: Cell, cells: list[Cell], recent: list[range], *, alone: bool) -> int:
    for line in recent:
        if alone and len(line) == 1 and cell.left < cells[line[0]].right + _SLACK:
            if cell.right > cells[line[0]].left - _SLACK:
                return line[0]
            continue
        over = [
            (abs(cells[index].left - cell.left), index)
            for index in line[:_MOST_ABREAST]
            if cells[index].left < cell.right and cell.left < cells[index].right
        ]
        if over:
            return min(over)[1]
    return -1
