"""Rows: the lines of a CV as this parser cuts and joins them, and their place in its text."""

import math
from typing import NamedTuple

from msgspec import Struct, structs

from candidates.parsing.document import Value
from candidates.reading.document import Fragment, Line
from vocabulary.text.dates.values import Dates
from vocabulary.text.spans import Span

PARAGRAPH_GAP = 4.0  # points; lines further apart than this are never one paragraph
CLEAR_GAP = 2.0  # a difference between two gaps that is not mere rounding
INDENT = 30.0  # further in than a bullet goes


class Style(NamedTuple):
    size: float
    bold: bool
    italic: bool


class Row(Struct, eq=False):
    text: str  # cells are parted by tabs
    styles: list[tuple[int, Style]]  # the offset at which each begins
    lefts: list[float]  # of each cell
    page: int = 0
    column: int = 0
    gap: float = 0.0
    bullet: bool = False
    wrapped: bool = False
    heading: bool = False
    tight: bool = False  # as close under the line above as only wrapped lines are
    room: float = math.inf  # blank space after its first cell, when another cell follows
    start: int = 0  # its offset in the CV's text
    dates: list[Dates] = []  # spans are relative to the row

    @property
    def style(self) -> Style:
        return self.styles[0][1]

    @property
    def left(self) -> float:
        return self.lefts[0]

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def style_at(self, offset: int) -> Style:
        found = self.style
        for start, style in self.styles:
            if start > offset:
                break
            found = style
        return found

    def value(self, start: int = 0, end: int | None = None, *, unsure: bool = False) -> Value:
        wording = self.text[start:end]
        start += self.start + len(wording) - len(wording.lstrip())
        wording = wording.strip()
        return Value(wording.replace("\t", " "), (start, start + len(wording)), unsure)

    def placed(self, dates: Dates) -> Dates:
        """The same dates, with their span in the CV's text."""
        return structs.replace(dates, span=(self.start + dates.span[0], self.start + dates.span[1]))

    def cut(self, start: int, end: int | None = None) -> "Row":
        """A part of the row. What stood before the row stays with its first part."""
        wording = self.text[start:end]
        start += len(wording) - len(wording.lstrip())
        wording = wording.strip()
        end = start + len(wording)
        styles = [(0, self.style_at(start))]
        styles += [(at - start, style) for at, style in self.styles if start < at < end]
        cell = self.text.count("\t", 0, start)
        part = structs.replace(self, text=wording, styles=styles, dates=[])
        part.lefts = self.lefts[cell : cell + wording.count("\t") + 1]
        part.wrapped = self.wrapped and end == len(self.text)
        if start:
            part.gap, part.bullet, part.heading = 0.0, False, False
        return part

    def extend(self, other: "Row", joint: str = " ") -> None:
        offset = len(self.text) + len(joint)
        for at, style in other.styles:
            if style != self.styles[-1][1]:
                self.styles.append((offset + at, style))
        self.text += joint + other.text
        self.lefts += other.lefts if joint == "\t" else other.lefts[1:]
        self.wrapped = other.wrapped


def row_of(line: Line) -> Row | None:
    text = line.text.replace("\xa0", " ").replace("\n", " ").strip()
    if not text:
        return None
    if "\t" in text:
        text = "\t".join(filter(None, map(str.strip, text.split("\t"))))
    styles, lefts, room = _geometry(line, text)
    return Row(
        text, styles, lefts, line.page, line.column, line.gap, line.bullet, line.wrapped,
        line.heading, room=room,
    )  # fmt: skip


def _style(fragment: Fragment) -> Style:
    return Style(round(fragment.size * 2) / 2, fragment.bold, fragment.italic)


def _geometry(line: Line, text: str) -> tuple[list[tuple[int, Style]], list[float], float]:
    if len(line.fragments) == 1 and "\t" not in text:
        return [(0, _style(line.fragments[0]))], [line.fragments[0].left], math.inf
    styles: list[tuple[int, Style]] = []
    lefts: list[float] = []
    position, right, room = 0, 0.0, math.inf
    for fragment in line.fragments:
        wording = fragment.text.replace("\xa0", " ").strip()
        if not wording:
            continue
        position = max(position, text.find(wording, position))
        style = _style(fragment)
        if not styles or style != styles[-1][1]:
            styles.append((position if styles else 0, style))
        if fragment.apart or not lefts:
            room = fragment.left - right if len(lefts) == 1 and right > lefts[0] else room
            lefts.append(fragment.left)
        right = fragment.right
        position += len(wording)
    cells = text.count("\t") + 1
    lefts = (lefts + (lefts[-1:] or [0.0]) * cells)[:cells]
    return styles or [(0, Style(0, False, False))], lefts, room


def lay_out(rows: list[Row]) -> str:
    """The text of these rows, each of which learns its place in it."""
    position = 0
    for row in rows:
        row.start = position
        position += len(row.text) + 1
    return "\n".join(row.text for row in rows)


def span_of(rows: list[Row]) -> Span:
    return rows[0].start, rows[-1].end


def passage(rows: list[Row], skip: int = 0) -> Value | None:
    """Neighbouring rows as one value, less the first `skip` characters."""
    if not rows:
        return None
    wording = "\n".join(row.text for row in rows)[skip:].lstrip(" \t\n.,:;)]|–—-")
    return Value(wording, (rows[-1].end - len(wording), rows[-1].end)) if wording else None


def body_style(rows: list[Row]) -> Style:
    """The style that most of the text is in."""
    lengths: dict[Style, int] = {}
    for row in rows:
        style = row.styles[-1][1]
        lengths[style] = lengths.get(style, 0) + len(row.text)
    return max(lengths, key=lengths.__getitem__, default=Style(0, False, False))
