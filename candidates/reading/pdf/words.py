"""The words of one PDF page, with their places and styles.

PDFium is asked about the two ends of each word and about each text object, never about each letter.
"""

import ctypes
import math
import re
from collections.abc import Container
from ctypes import byref
from itertools import islice
from typing import Any, NamedTuple

import pypdfium2.raw as raw

from candidates.reading.colours import TINY_POINTS, WHITE, Colour, alike
from candidates.reading.layout.pieces import Style, Word
from candidates.reading.pdf import fonts, native
from candidates.reading.pdf.characters import LINE_END_HYPHEN, page_characters
from candidates.reading.pdf.spaces import DrawnSpaces
from candidates.reading.pdf.tracking import Tracking

Box = tuple[float, float, float, float]  # left, bottom, right, top, in the page's own space

SLANTED = 4  # after the four quarter turns
_WORD = re.compile(f"[^ \r\n\t\xa0{LINE_END_HYPHEN}]+{LINE_END_HYPHEN}?")
_LONGEST_SPREAD = 80  # parts of a letter-spaced line
_STROKED = (1, 2, 5, 6)
_UNPAINTED = (3, 7)


class Ink(NamedTuple):
    """How a text object is painted."""

    style: Style
    turn: int
    icons: bool
    colour: Colour
    pale: bool  # it cannot be seen on white paper
    unpainted: bool
    ordinary: bool  # upright, dark, legible letters
    invisible: bool = False  # it is lost in a shape of its own colour, or under a later one


Painted = tuple[float, float, float, int, int | None, Ink]  # y, left, right, index, object, ink


class Mark(NamedTuple):
    """A word that needs a closer look before it is read."""

    position: int  # where it stands among the ordinary words
    text: str
    x: float
    y: float
    end: Box  # of its last letter
    ink: Ink


class PageText:
    def __init__(
        self, textpage: Any, box: Box, turns: dict[int | None, int], invisible: Container[int] = ()
    ) -> None:
        """`invisible` holds the indices at which words start that are known not to show."""
        self.textpage = textpage
        self._page = native.handle(textpage)
        self._box = box
        self._spaces = DrawnSpaces(self._page, turns)
        self.text = page_characters(textpage)
        self._fonts: dict[int | None, fonts.Font] = {}
        self._inks: dict[tuple[Any, ...], Ink] = {}
        self._object = ctypes.c_void_p()
        # One buffer for the matrix and the colour, so that its bytes can key the cache of inks.
        self._paint = (ctypes.c_float * 10)()
        self._matrix = byref(self._paint)
        self._channels = [byref(self._paint, offset) for offset in (24, 28, 32, 36)]
        self._paint_bytes = memoryview(self._paint).cast("B")
        self.words: list[Word] = []
        self.marks: list[Mark] = []
        self.painted: list[Painted] = []
        self._measure(invisible)

    def unmapped_share(self) -> float:
        """The share of letters, in a sample, for which the fonts give no Unicode value."""
        step = max(len(self.text) // 40, 1)
        sample = [at for at in range(0, len(self.text), step) if not self.text[at].isspace()]
        return sum(native.char_unmapped(self._page, at) == 1 for at in sample) / max(len(sample), 1)

    def drop_icon_labels(self) -> bool:
        """Remove the ActualText that opens with an icon, and say whether there was any.

        PDFium gives it to the icon, in place of the words that are printed beside it.
        """
        dropped = False
        for _, _, _, start, address, ink in self.painted:
            if ink.icons and native.char_object(self._page, start + 1) == address:
                owner = ctypes.cast(address or 0, raw.FPDF_PAGEOBJECT)
                for index in range(raw.FPDFPageObj_CountMarks(owner)):
                    mark = raw.FPDFPageObj_GetMark(owner, index)
                    dropped |= bool(raw.FPDFPageObjMark_RemoveParam(owner, mark, b"ActualText"))
        return dropped

    def _measure(self, invisible: Container[int]) -> None:
        page, text, words, marks = self._page, self.text, self.words, self.marks
        origin, box = (ctypes.c_double * 2)(), (ctypes.c_float * 4)()
        x_pointer, y_pointer, box_pointer = byref(origin), byref(origin, 8), byref(box)
        point, edges = memoryview(origin).cast("B").cast("d"), memoryview(box).cast("B").cast("f")
        char_origin, char_box, char_object = native.char_origin, native.char_box, native.char_object
        page_left, page_bottom, page_right, page_top = self._box
        owner: int | None = -1
        note = self.painted.append
        tracking = Tracking(page, text)
        last_ink, last_right, last_y = None, 0.0, 0.0
        owned_until = 0  # the text up to here is known to be in the object `owner`
        pending = [found.span() for found in _WORD.finditer(text)][::-1]
        while pending:
            start, end = pending.pop()
            if start >= owned_until:
                if (address := char_object(page, start)) != owner:
                    owner = address
                    ink = self._ink(address, start)
                    style, ordinary = ink.style, ink.ordinary
                    size = style[0]
                elif char_object(page, (line_end := text.find("\r", start)) - 1) == owner:
                    owned_until = line_end
            char_origin(page, start, x_pointer, y_pointer)
            x, y = point
            word = text[start:end]
            opens = y != last_y or ink is not last_ink or x - last_right > size
            if opens and not (ink.turn or ink.icons) and tracking.may_start_at(start, size):
                reach = self._same_ink_until(end, pending, ink, y)
                if reach > end and (spelled := tracking.respell(start, reach, size)):
                    word, end = spelled
                    while pending and pending[-1][0] < end:
                        if (rest := pending.pop()[1]) > end:
                            pending.append((end, rest))
            spans_objects = end > owned_until and char_object(page, end - 1) != owner
            if spans_objects and len(word) == end - start and " " not in word and not ink.turn:
                word = self._spaces.restore(word, start, owner)
            char_box(page, end - 1, box_pointer)
            left, top, right, bottom = edges
            if end - start > 1 and not ink.turn:
                astray = not (
                    bottom - size < y < top and x <= right < x + 1.8 * size * (end - start)
                )
                if (astray or ink.icons) and (cut := self._first_break(start, end)) < end:
                    pending += [(cut, end), (start, cut)]
                    continue
            # On sparse pages PDFium may take the text for vertical, and break after every letter.
            glued = y == last_y and abs(x - last_right) < 0.1 * size and text[start - 1] != " "
            last_ink, last_right, last_y = ink, right, y
            if word[-1] == LINE_END_HYPHEN:
                word = word[:-1] + "-"
            note((y, x, right, start, owner, ink))
            if start in invisible:
                if glued and marks and marks[-1].position == len(words) and marks[-1].ink.invisible:
                    word = marks.pop().text + word
                lost = ink._replace(invisible=True)
                marks.append(Mark(len(words), word, x, y, (left, bottom, right, top), lost))
            elif ordinary and page_bottom <= y <= page_top and page_left < right and x < page_right:
                if glued and words and not (marks and marks[-1].position == len(words)):
                    first = words.pop()
                    words.append((first[0] + word, first[1], right - page_left, *first[3:]))
                else:
                    words.append((word, x - page_left, right - page_left, page_top - y, style))
            elif glued and marks and marks[-1].position == len(words) and marks[-1].ink is ink:
                word = marks[-1].text + word
                marks[-1] = marks[-1]._replace(text=word, end=(left, bottom, right, top))
            else:
                marks.append(Mark(len(words), word, x, y, (left, bottom, right, top), ink))

    def _same_ink_until(
        self, end: int, pending: list[tuple[int, int]], ink: Ink, line: float
    ) -> int:
        """How far the line goes on in one weight and colour. Small capitals vary in size."""
        x, y = ctypes.c_double(), ctypes.c_double()
        for start, following_end in islice(reversed(pending), _LONGEST_SPREAD):
            native.char_origin(self._page, start, byref(x), byref(y))
            if abs(y.value - line) > 1:
                break
            other = self._ink(native.char_object(self._page, start), start)
            if other[1:] != ink[1:] or other.style[1:] != ink.style[1:]:
                break
            end = following_end
        return end

    def _first_break(self, start: int, end: int) -> int:
        """Where the first text object of a word ends: an icon, or text from another place."""
        owner = native.char_object(self._page, start)
        changes = (
            at for at in range(start + 1, end) if native.char_object(self._page, at) != owner
        )
        return next(changes, end)

    def _ink(self, address: int | None, index: int) -> Ink:
        owner = self._object
        owner.value = address
        native.char_matrix(self._page, index, self._matrix)
        known = native.fill_colour(owner, *self._channels)
        paint = self._paint_bytes.tobytes()
        font, mode = native.text_font(owner), native.text_mode(owner)
        size = native.char_size(self._page, index)
        key = (font, size, mode, known, paint[:16], paint[24:])
        return self._inks.get(key) or self._inks.setdefault(
            key, self._new_ink(font, size, mode, known, index)
        )

    def _new_ink(self, address: int | None, size: float, mode: int, known: bool, index: int) -> Ink:
        if address not in self._fonts:
            self._fonts[address] = fonts.describe(address)
        font = self._fonts[address]
        a, b, c, d = self._paint[:4]
        red, green, blue, alpha = self._paint_bytes[24:].cast("I") if known else (0, 0, 0, 255)
        advance = math.hypot(a, b)
        angle = math.degrees(math.atan2(b, a)) + (180 if size < 0 else 0)
        size = abs(size * (a * d - b * c)) / advance if advance else 0.0
        if size < TINY_POINTS:  # bitmap fonts carry their scale in their glyphs
            box = raw.FS_RECTF()
            native.char_box(self._page, index, byref(box))
            height = abs(box.top - box.bottom)
            size = max(height, 9.0) if height > 2 * size and height > TINY_POINTS else size
        if not (math.isfinite(size) and math.isfinite(angle)):
            size = angle = 0.0
        turn = round(angle / 90) % 4 if abs((angle + 45) % 90 - 45) < 10 else SLANTED
        leaning = abs(a * c + b * d) > 0.15 * abs(a * d - b * c)
        style = (max(round(size, 1), 0.1), font.bold or mode == 2, font.italic or leaning)
        colour = (red, green, blue)
        unpainted = mode in _UNPAINTED or (alpha < 8 and mode not in _STROKED)
        pale = mode not in _STROKED and alike(colour, WHITE)
        ordinary = not (turn or font.icons or pale or unpainted or size < TINY_POINTS)
        return Ink(style, turn, font.icons, colour, pale, unpainted, ordinary)
