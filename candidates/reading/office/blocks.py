"""The paragraphs, tables and boxes that every flowing format is first read into."""

import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from candidates.reading.colours import TINY_POINTS, WHITE, Colour, alike

PAGE_MARGIN = 57.0
TEXT_WIDTH = 481.0
LIST_INDENT = 18.0
USUAL_SIZE = 11.0


class Look(Struct, frozen=True):
    size: float = USUAL_SIZE
    bold: bool = False
    italic: bool = False
    concealed: bool = False
    colour: Colour | None = None
    background: Colour | None = None
    backdrop: bool = False  # a picture or a shape of unknown colour may lie behind it

    @property
    def style(self) -> tuple[float, bool, bool]:
        return self.size, self.bold, self.italic

    def is_hidden(self) -> bool:
        if self.concealed or self.size < TINY_POINTS:
            return True
        if self.colour is None or self.backdrop:
            return False
        return alike(self.colour, self.background or WHITE)


Run = tuple[str, Look]


class Paragraph(Struct):
    runs: list[Run] = []  # a tab is "\t" and a line break "\n"
    indent: float = 0.0
    before: float = 0.0
    after: float = 0.0
    stops: list[float] = []
    bullet: bool = False
    heading: bool = False
    right_indent: float = 0.0
    first_line: float = 0.0
    align: float = 0.0  # 0.5 if centred, 1 if set to the right
    leading: float = 0.0  # the height of each line, if it is fixed
    spacing: float = 1.0  # or else as a multiple of the usual
    mark_size: float = USUAL_SIZE  # gives an empty paragraph its height
    opens_page: bool = False
    traced: bool = False  # it has no style, and is measured out as converters from PDF do it

    def add(self, text: str, look: Look) -> None:
        self.runs.append((text, look))


class Cell(Struct):
    blocks: list["Block"]
    width: float = 0.0  # in points, or 0 if the file does not say
    span: int = 1
    continued: bool = False  # the lower part of a cell merged downwards
    depth: int = 1  # in rows, where the file leaves those parts out


class Table(Struct):
    rows: list[list[Cell]]
    indent: float = 0.0
    marked: bool = True  # False for things that are only set side by side
    heights: list[float] = []  # the least height of each row, negated where it is exact


class Section(Struct):
    """Where a column of one of Word's sections begins, against the one before it."""

    opens: Literal["page", "below", "beside"]
    top: float  # the page's margin
    height: float  # the page's


class TextBox(Struct):
    """A text box or frame. It has a place if the file pins it to the page."""

    blocks: list["Block"]
    left: float | None = None
    top: float | None = None
    width: float = 0.0
    page: int = 0
    in_flow: bool = False  # only a stretch of the main text with other margins
    section: Section | None = None
    drop: float | None = None  # below the top of its paragraph, if it moves with that


Block = Paragraph | Table | TextBox

_LENGTH = re.compile(r"\s*(-?\d{0,6}\.?\d{1,12})\d*\s*([a-z%]*)")
_POINTS = {"pt": 1, "px": 0.75, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "pc": 12, "": 0.75}


def paragraphs_in(blocks: list[Block]) -> Iterator[Paragraph]:
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block
        elif isinstance(block, TextBox):
            yield from paragraphs_in(block.blocks)
        else:
            for row in block.rows:
                for cell in row:
                    yield from paragraphs_in(cell.blocks)


def with_continued_cells(rows: list[list[Cell]]) -> list[list[Cell]]:
    """Puts in the lower parts of merged cells, without which the others would shift to the left."""
    reaching: dict[int, tuple[int, int]] = {}  # by column: the row at which a cell ends, its span
    for number, row in enumerate(rows):
        column = index = 0
        while index < len(row) or reaching.get(column, (0, 0))[0] > number:
            until, span = reaching.get(column, (0, 0))
            if until > number:
                row.insert(index, Cell([], span=span, continued=True))
            else:
                reaching[column] = number + row[index].depth, row[index].span
            column, index = column + row[index].span, index + 1
    return rows


def points(length: str | None, relative_to: float = USUAL_SIZE) -> float | None:
    """A length as CSS and OpenDocument write it."""
    found = _LENGTH.match(length or "")
    if not found:
        return None
    units = _POINTS | {"em": relative_to, "%": relative_to / 100, "rem": 12}
    return float(found[1]) * units[found[2]] if found[2] in units else None
