"""Rows: a CV's lines with what the page wrapped joined again, and their place in its text."""

import re

from msgspec import Struct, structs

from candidates.parsing.document import Value
from candidates.parsing.freeform.cells import Cell, Style, finishes_range
from vocabulary.text.dates import dates_in_line, mentions_date
from vocabulary.text.dates.values import Dates
from vocabulary.text.spans import Span
from vocabulary.text.stop_words import SMALL_WORDS

_LONGEST_ROW = 3000
_GAP = 3  # points; more parts two paragraphs
_ADDRESS_END = re.compile(r"(?:@|www\.|https?:|\w\.com/)\S*$")
_WHOLE_EMAIL = re.compile(r"@.*\.(?:com|org|net|edu|gov|info|dev|biz|(?P<country>[a-z]{2}))$")
_COUNTRY = re.compile(r"\.[a-z]{2}")
_LAST_LETTERS = re.compile(r"[a-z]?(?:\.[a-z]{2})?")  # "...@example.co" over "m.br"


class Row(Struct, eq=False):
    text: str  # cells are parted by tabs
    start: int  # its offset in the CV's text
    cells: list[int]
    style: Style
    left: float
    column: int
    gap: float
    bullet: bool
    wrapped: bool
    dates: list[Dates]  # with their spans in the CV's text

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def value(self, start: int = 0, end: int | None = None) -> Value:
        wording = self.text[start:end]
        start += self.start + len(wording) - len(wording.lstrip())
        wording = wording.strip()
        return Value(wording.replace("\t", " "), (start, start + len(wording)))

    def cut(self, start: int, end: int | None = None) -> "Row":
        first, last = self.value(start, end).span
        text = self.text[first - self.start : last - self.start]
        dates = [one for one in self.dates if first <= one.span[0] < last]
        return structs.replace(self, text=text, start=first, dates=dates)


def rows_of(
    cells: list[Cell], continues: list[bool], dates: list[list[Dates]], month_first: bool
) -> tuple[list[Row], list[int]]:
    """The rows, and the offset of each cell in their text."""
    lines: list[list[list[tuple[str, int]]]] = []  # of paragraphs, of joints and cells
    open_ends: dict[int, list[tuple[str, int]]] = {}
    for index, cell in enumerate(cells):
        if cell.first:
            lines.append([])
        # In a table, an end date stands beside its start, and is not the rest of its header.
        is_end = (
            not (cell.first or cell.ends_dates) and dates[index - 1] and mentions_date(cell.text)
        )
        goes_on = continues[index] and not (is_end and len(cell.text.split()) < 3)
        joint = _joint(cells[cell.above], cell, goes_on) if cell.above >= 0 else None
        paragraph = open_ends.pop(cell.above, None) if joint is not None else None
        if paragraph is None:
            lines[-1].append(paragraph := [])
        paragraph.append((joint or "" if paragraph else "", index))
        open_ends[index] = paragraph
    rows: list[Row] = []
    offsets, start = [0] * len(cells), 0
    for paragraphs in filter(None, lines):
        texts, found, position = [], [], start
        for paragraph in paragraphs:
            text, opening = "", position
            for joint, index in paragraph:
                offsets[index] = position + len(text) + len(joint)
                text += joint + cells[index].text
            own = dates[paragraph[0][1]]
            if len(paragraph) > 1 and any(dates[index] for _, index in paragraph):
                own = dates_in_line(text[:_LONGEST_ROW], month_first)
            found += [_moved(one, opening) for one in own]
            texts.append(text)
            position += len(text) + 1
        members = [index for paragraph in paragraphs for _, index in paragraph]
        first, wrapped = cells[members[0]], cells[members[-1]].line.wrapped
        line, style = first.line, first.styles[0][1]
        text = "\t".join(texts)
        rows.append(
            Row(
                text,
                start,
                members,
                style,
                first.left,
                line.column,
                line.gap,
                line.bullet,
                wrapped,
                found,
            )
        )
        start = position
    return rows, offsets


def _moved(dates: Dates, offset: int) -> Dates:
    return structs.replace(dates, span=(dates.span[0] + offset, dates.span[1] + offset))


def _joint(above: Cell, cell: Cell, continues: bool) -> str | None:
    # A range that wraps before its dash leaves a line that looks like a bullet.
    is_item = cell.line.bullet and cell.text == cell.line.text and not cell.ends_dates
    if " " not in cell.text and not cell.line.bullet and _splits_address(above, cell.text):
        return ""
    continues = continues or (cell.ends_dates and finishes_range(above.text, cell.text))
    if " " in above.text and above.styles[-1][1] == cell.styles[0][1] and cell.line.gap < _GAP:
        continues = continues or _ends_in_small_word(above.text)
    if not continues or is_item:
        return None
    return "" if above.text[-1] == "-" and above.text[-2:-1].isalpha() else " "


def _ends_in_small_word(text: str) -> bool:
    """As no name or sentence does: "Head of"."""
    last = text[-6:].rpartition(" ")[2]
    return 1 < len(last) < len(text) and last in SMALL_WORDS


def _splits_address(above: Cell, lower: str) -> bool:
    """Narrow columns break e-mail addresses and links in mid-word."""
    upper = above.text[-80:]
    if "@" in lower:
        last = upper[upper.rfind(" ") + 1 :]
        opens = last.islower() and "@" not in last and "/" not in last and not last.endswith(":")
        return opens and (lower[0] == "@" or (above.line.wrapped and last == upper))
    if (
        "@" in upper
        and upper.isupper()
        and lower.isupper()
        and not _WHOLE_EMAIL.search(upper.lower())
    ):
        upper, lower = upper.lower(), lower.lower()
    if not (lower.islower() or lower.isdigit()) or not _ADDRESS_END.search(upper):
        return False
    if whole := _WHOLE_EMAIL.search(upper):
        ending = _LAST_LETTERS if whole["country"] else _COUNTRY
        return bool(ending.fullmatch(lower))
    if "@" in upper:
        return "/" not in lower and not lower.isdigit() and "." in upper.rpartition("@")[2] + lower
    return above.line.wrapped and "." not in lower


def span_of(rows: list[Row]) -> Span:
    return rows[0].start, rows[-1].end


def passage(text: str, start: int, end: int) -> Value | None:
    """Running text, without the punctuation that parted it from what came before."""
    wording = text[start:end].lstrip(" \t\n.,:;)]|–—-")
    return Value(wording, (end - len(wording), end)) if wording else None
