"""Sets labelled text as the lines that reading a PDF, a Word file or plain text would give."""

import re
from itertools import groupby, zip_longest
from random import Random

from msgspec import Struct

from candidates.parsing.freeform.cells import Style
from candidates.parsing.freeform.labels import Field, Opens
from candidates.reading.document import Document, Fragment, Line
from candidates.reading.glyphs import text_of

_WORD = re.compile(r"\S+\s*|\s+")


class Entry(Struct, eq=False):
    opens: Opens  # at whichever of its fields is read first


class Run(Struct):
    text: str
    style: Style
    field: Field = Field.BODY
    opens: Opens = Opens.FIELD
    entry: Entry | None = None


class Text(Struct):
    """A paragraph, in its own stretch of the column's width."""

    runs: list[Run]
    left: float = 0.0
    right: float | None = None
    align: float = 0.0  # 0.5 if centred, 1 if set to the right
    bullet: bool = False
    heading: bool = False


class Band(Struct):
    """Stacks of paragraphs that stand side by side."""

    stacks: list[list[Text]]
    gap: float = 0.0
    drop: int = 0  # lines by which the first stack starts below the others
    section: str | None = None  # where it is not that of its heading


class SetCell(Struct, eq=False):
    """One line of a paragraph."""

    runs: list[Run]
    text: Text
    full: bool
    before: "SetCell | None"  # the paragraph's previous line
    section: str


class Page:
    def __init__(self, random: Random, medium: str) -> None:
        self.random, self.medium = random, medium
        self.document = Document(medium, printed=medium == "pdf")
        self.cells: list[SetCell] = []
        self.wraps = medium == "pdf" or random.random() < (0.3 if medium == "text" else 0.12)
        self.letter = random.uniform(0.44, 0.54)  # of the type size
        self.loses_bullets = random.random() < 0.12
        self.loses_gaps = random.random() < 0.1
        self.loses_tabs = random.random() < (0.3 if medium == "text" else 0.04)
        self.jitter = random.choice((0, 0, 0, 1.5))
        self.hang = random.choice((0, 0, 0, 4, 9, -9))  # of the later lines of a list item
        self.ragged = random.choice((0,) * 10 + (0.1, 0.4))  # the share of lines in another size
        self.strays: list[Run] = []  # a side column's lines, which reading left among the others
        self.column, self.left, self.width = -1, 0.0, 0.0

    def open_column(self, left: float, width: float) -> None:
        self.column, self.left, self.width = self.column + 1, left, width

    def add(self, band: Band, section: str) -> None:
        section = band.section or section
        stacks = [
            [cell for text in stack for cell in self._wrapped(text, section)]
            for stack in band.stacks
        ]
        level = zip_longest([None] * band.drop + stacks[0], *stacks[1:])
        rows = [[cell for cell in row if cell] for row in level if any(row)]
        if len(stacks) == 2 and len(stacks[0]) > 2 and self.random.random() < 0.3:
            rows = [[cell] for stack in stacks for cell in stack]  # read one after the other
        for index, row in enumerate(rows):
            if self.strays and self.random.random() < 0.6:
                row = self._with_stray(row)
            if len(row) > 1 and self.random.random() < 0.03:  # not quite level
                self._line(row[:1], 0 if index else band.gap)
                self._line(row[1:], 0)
            else:
                self._line(row, 0 if index else band.gap)

    def _with_stray(self, row: list[SetCell]) -> list[SetCell]:
        left = self.width + 20 if self.hang else -150
        run = self.strays.pop()
        stray = SetCell([run], Text([run], left, left + 130), False, None, row[0].section)
        if self.random.random() < 0.35:
            self._line([stray], 0)
            return row
        return [*row, stray] if self.hang else [stray, *row]

    def _span(self, text: Text) -> float:
        return (text.right or self.width) - text.left

    def _wrapped(self, text: Text, section: str) -> list[SetCell]:
        room = self._span(text) if self.wraps else 1e6
        lines: list[list[Run]] = [[]]
        used = 0.0
        for run in text.runs:
            opens, size = run.opens, self._style(run.style).size * self.letter
            whole = used + len(run.text) * size <= room and "\n" not in run.text
            for word in [run.text] if whole else _WORD.findall(run.text):
                length = len(word.rstrip()) * size
                if used and used + length > room and lines[-1][-1].text[-1] == " " and length:
                    lines.append([])
                    used = 0.0
                if word:
                    lines[-1].append(
                        Run(word.replace("\n", " "), run.style, run.field, opens, run.entry)
                    )
                used += len(word) * size + room * word.endswith("\n")
                opens = Opens.NOTHING if any(map(str.isalnum, word)) else opens
        cells: list[SetCell] = []
        for runs in lines:
            if any(map(str.isalnum, "".join(run.text for run in runs))):
                full = self.wraps and (runs is not lines[-1] or used > room - 45)
                cells.append(SetCell(runs, text, full, cells[-1] if cells else None, section))
        return cells

    def _style(self, style: Style) -> Style:
        return Style(10, False, False) if self.medium == "text" else style

    def _line(self, row: list[SetCell], gap: float) -> None:
        random = self.random
        if len(row) > 1 and self.loses_tabs and not any(cell.before for cell in row):
            runs = [run for cell in row for run in (*cell.runs, Run(" ", cell.runs[-1].style))]
            row = [SetCell(runs, row[0].text, False, None, row[0].section)]
        fragments: list[Fragment] = []
        odd = self.medium != "text" and random.random() < self.ragged
        larger = random.choice((-1, -0.5, 0.5, 1, 2)) * odd
        for cell in row:
            own = []
            x = 0.0
            for style, runs in groupby(cell.runs, lambda run: self._style(run.style)):
                wording = "".join(run.text for run in runs)
                width = len(wording) * style.size * self.letter
                own.append(Fragment(wording, x, x + width, style.size + larger, *style[1:]))
                x += width
            own[-1].text = own[-1].text.rstrip()
            own[0].apart = bool(fragments)
            span = self._span(cell.text)
            left = self.left + cell.text.left + cell.text.align * max(0, span - x)
            left = max(left, fragments[-1].right + 10) if fragments else left
            left += random.uniform(0, self.jitter) + self.hang * bool(
                cell.before and cell.text.bullet
            )
            for fragment in own:
                fragment.left = left + min(fragment.left, span)
                fragment.right = left + min(fragment.right, span) + 1
            fragments += own
        if self.medium == "text":
            gap = 12.0 if gap > 5 else 0.0
        elif self.medium == "pdf" and random.random() < 0.15:
            gap += random.uniform(0, 2.5)
        bullet = any(cell.text.bullet and not cell.before for cell in row)
        line = Line(text_of(fragments), fragments, 0, self.column, 0 if self.loses_gaps else gap)
        line.bullet = (bullet and not self.loses_bullets) or random.random() < 0.004
        if self.medium == "pdf" or (self.medium == "text" and self.wraps):
            line.wrapped = row[-1].full != (random.random() < 0.06)
        elif self.medium == "text":
            line.wrapped = len(line.text) > 200 and random.random() < 0.3
        line.heading = row[0].text.heading
        if self.document.lines:
            turns = self.medium == "pdf" and random.random() < 0.012
            line.page = self.document.lines[-1].page + turns
            line.gap *= not turns and self.document.lines[-1].column == self.column
        self.document.lines.append(line)
        self.cells += row
