"""Cells: the parts of a line between wide gaps, which are what the model labels."""

import re
from typing import NamedTuple

from msgspec import Struct

from candidates.reading.document import Fragment, Line

_RULE = re.compile(r"[-=_*~.#─━═•· \t]+")
_SPACED_LETTERS = re.compile(r"[^\W\d_](?:[ \t]+[^\W\d_]){5,}")
_LETTER_WIDTH = 0.45  # of the type size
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


def cells_of(lines: list[Line]) -> list[Cell]:
    cells: list[Cell] = []
    recent: list[range] = []
    for line in lines:
        if _RULE.fullmatch(line.text):
            continue
        if cells and cells[-1].line.column != line.column:
            recent = []
        own = _cut(line)
        for cell in own:
            cell.above = _above(cell, cells, recent, alone=len(own) == 1)
        if own:
            recent = [range(len(cells), len(cells) + len(own)), *recent[: _MOST_LINES_UP - 1]]
            cells += own
    return cells


def _style(fragment: Fragment) -> Style:
    return Style(round(fragment.size * 2) / 2, fragment.bold, fragment.italic)


def _cut(line: Line) -> list[Cell]:
    groups: list[list[Fragment]] = []
    for fragment in line.fragments:
        if fragment.apart or not groups:
            groups.append([])
        groups[-1].append(fragment)
    if line.text[1:2] == " " and _SPACED_LETTERS.fullmatch(line.text):
        words = re.split(r"\t| {2,}", line.text)
        text = " ".join(word.replace(" ", "") for word in words) if words[1:] else line.text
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
