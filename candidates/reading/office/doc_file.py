"""The structures of a binary Word file (97 to 2003), as [MS-DOC] describes them."""

import struct
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache

import olefile

from candidates.reading import limits
from candidates.reading.document import UnreadableFile

Properties = dict[int, bytes]  # each operand, by the code of its property (a "sprm")

# Offsets in the file's header of the places of its tables.
SECTIONS, HEADERS, SHAPES, HEADER_SHAPES = 0xCA, 0xF2, 0x1DA, 0x1E2
BOXES, HEADER_BOXES = 0x25A, 0x26A
_STYLES, _RUNS, _PARAGRAPHS, _PIECES = 0xA2, 0xFA, 0x102, 0x1A2
_FLAGS, _STORY_LENGTHS = 0x0A, 0x4C
_ENCRYPTED, _SECOND_TABLE, _ONE_BYTE = 0x100, 0x200, 1 << 30
_STORIES = (
    "body",
    "footnotes",
    "headers",
    "macros",
    "comments",
    "endnotes",
    "boxes",
    "header boxes",
)
_PAGE = 512

ROW_CELLS, OUTLINE_LEVEL = 0xD608, 0x2640
_CHARACTER_STYLE, _STORED_APART = 0x4A30, 0x6646
_SWITCHES = (0x0835, 0x0836, 0x083C, 0x0800)  # bold, italic, hidden, deleted
_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, 0, 3)  # 0 where the operand opens with its own size
_LONGEST_CHAIN = 20


def short(data: bytes, at: int = 0) -> int:
    return struct.unpack_from("<H", data, at)[0]


def _listed(data: bytes, size: int) -> list[tuple[int, int, bytes]]:
    """A list of places followed by a record for each: start, end and record."""
    count = max(len(data) - 4, 0) // (4 + size)
    places, first = struct.unpack_from(f"<{count + 1}I", data or bytes(4)), 4 * count + 4
    return [
        (places[at], places[at + 1], data[first + at * size : first + (at + 1) * size])
        for at in range(count)
    ]


def _properties(data: bytes) -> Properties:
    found, at = {}, 0
    while at + 2 < len(data):
        code, at = short(data, at), at + 2
        if code == ROW_CELLS:
            size, at = short(data, at) - 1, at + 2
        elif not (size := _OPERAND_SIZES[code >> 13]):
            size, at = data[at], at + 1
        found[code], at = data[at : at + size], at + max(size, 0)
    return found


def _applied(base: Properties, changes: Properties) -> Properties:
    """A switch of 0x80 keeps the value of the base, and one of 0x81 turns it."""
    result = base | changes
    for code in _SWITCHES:
        if (value := changes.get(code, b"\0")[0]) > 1:
            result[code] = bytes([value & 1 ^ base.get(code, b"\0")[0]])
    return result


class WordFile:
    """Places in the text are counted in characters, and those of its formats in bytes."""

    def __init__(self, file: olefile.OleFileIO) -> None:
        self._main = file.openstream("WordDocument").read()
        flags = short(self._main, _FLAGS)
        if flags & _ENCRYPTED:
            raise UnreadableFile(limits.LOCKED)
        self._table = file.openstream("1Table" if flags & _SECOND_TABLE else "0Table").read()
        self._apart = file.openstream("Data").read() if file.exists("Data") else b""
        self.stories, end = {}, 0
        for at, length in enumerate(struct.unpack_from("<8I", self._main, _STORY_LENGTHS)):
            self.stories[_STORIES[at]] = range(end, end := end + length)
        self._styles = list(self._style_sheet())
        self._pieces = list(self._piece_table())
        if self._pieces[-1][1] > limits.MAX_CHARACTERS:
            raise UnreadableFile(limits.TOO_MUCH_TEXT)
        self.text = "".join([self._decoded(*piece) for piece in self._pieces])
        self._runs = sorted(self._formats(_RUNS, 1))
        self._paragraphs = sorted(self._formats(_PARAGRAPHS, 13))
        self._style = cache(self._inherited)

    def records(self, table: int, size: int) -> list[tuple[int, int, bytes]]:
        return _listed(self._part(table), size)

    def section(self, record: bytes) -> Properties:
        (at,) = struct.unpack_from("<i", record, 2)
        return {} if at < 0 else _properties(self._main[at + 2 : at + 2 + short(self._main, at)])

    def paragraph(self, mark: int) -> tuple[Properties, Properties]:
        """The properties of the paragraph that ends here, and those that its runs start from."""
        stored = self._format_at(self._paragraphs, mark)[1]
        own = _properties(stored[2:])
        if _STORED_APART in own:
            at = int.from_bytes(own[_STORED_APART], "little")
            own = _properties(self._apart[at + 2 : at + 2 + short(self._apart, at)])
        inherited, base = self._style(short(stored) if stored else 0)
        return inherited | own, base

    def runs(self, start: int, end: int, base: Properties) -> Iterator[tuple[range, Properties]]:
        while start < end:
            until, stored = self._format_at(self._runs, start)
            own, styled = _properties(stored), base
            if _CHARACTER_STYLE in own:
                styled = base | self._style(short(own[_CHARACTER_STYLE]))[1]
            yield range(start, start := min(until, end)), _applied(styled, own)

    def _part(self, table: int) -> bytes:
        start, length = struct.unpack_from("<II", self._main, table)
        return self._table[start : start + length]

    def _piece_table(self) -> Iterator[tuple[int, int, int, int]]:
        """Each stretch of text, with the byte at which it starts and the bytes to a character."""
        data, at = self._part(_PIECES), 0
        while data[at] == 1:  # formats left by a quick save
            at += 3 + short(data, at + 1)
        for start, end, record in _listed(data[at + 5 :], 8):
            (place,) = struct.unpack_from("<I", record, 2)
            yield (
                (start, end, place % _ONE_BYTE // 2, 1)
                if place & _ONE_BYTE
                else (start, end, place, 2)
            )

    def _decoded(self, start: int, end: int, place: int, width: int) -> str:
        codes = struct.unpack_from(f"<{end - start}{'BH'[width - 1]}", self._main, place)
        # A pair of surrogates stays two characters, as the file counts it.
        return bytes(codes).decode("cp1252", "replace") if width == 1 else "".join(map(chr, codes))

    def _formats(self, table: int, size: int) -> Iterator[tuple[int, bytes]]:
        """The byte at which each run or paragraph ends, with its stored properties."""
        for number in {int.from_bytes(record, "little") for *_, record in self.records(table, 4)}:
            page = self._main[number * _PAGE : (number + 1) * _PAGE]
            for _, end, record in _listed(page[: 4 + page[_PAGE - 1] * (4 + size)], size):
                at = 2 * record[0]
                if not at:
                    yield end, b""
                elif table == _RUNS:
                    yield end, page[at + 1 : at + 1 + page[at]]
                elif page[at]:
                    yield end, page[at + 1 : at + 2 * page[at]]
                else:
                    yield end, page[at + 2 : at + 2 + 2 * page[at + 1]]

    def _format_at(self, formats: list[tuple[int, bytes]], character: int) -> tuple[int, bytes]:
        """The character before which the format ends, and its stored properties."""
        piece = bisect_right(self._pieces, character, key=lambda piece: piece[1])
        start, end, place, width = self._pieces[piece]
        at = bisect_right(formats, place + (character - start) * width, key=lambda one: one[0])
        if at == len(formats):
            return end, b""
        until = start + (formats[at][0] - place) // width
        return max(min(until, end), character + 1), formats[at][1]

    def _style_sheet(self) -> Iterator[tuple[int, Properties, Properties]]:
        """For each style, the one that it is based on, and its paragraph and run properties."""
        sheet = self._part(_STYLES)
        at = 2 + short(sheet)
        for _ in range(short(sheet, 2)):
            style = sheet[at + 2 : at + 2 + short(sheet, at)]
            at += 2 + len(style) + len(style) % 2
            if not style or (kind := short(style, 2) & 15) > 2:  # a table's or a list's
                yield -1, {}, {}
                continue
            start = short(sheet, 4)
            start += 4 + 2 * short(style, start)  # past its name
            paragraph = {}
            if kind == 1:
                paragraph = _properties(style[start + 4 : start + 2 + short(style, start)])
                start += 2 + (short(style, start) + 1) // 2 * 2
            if 1 <= short(style) & 0xFFF <= 9:  # the built-in headings
                paragraph[OUTLINE_LEVEL] = b"\0"
            run = _properties(style[start + 2 : start + 2 + short(style, start)])
            yield short(style, 2) >> 4, paragraph, run

    def _inherited(self, number: int, depth: int = 0) -> tuple[Properties, Properties]:
        if not 0 <= number < len(self._styles) or depth > _LONGEST_CHAIN:
            return {}, {}
        base, paragraph, run = self._styles[number]
        base_paragraph, base_run = self._inherited(base, depth + 1)
        return base_paragraph | paragraph, _applied(base_run, run)
