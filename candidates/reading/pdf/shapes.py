"""What a page draws besides text: backgrounds, pictures and list markers."""

import ctypes
from collections.abc import Iterator
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from candidates.reading.colours import Colour, alike
from candidates.reading.pdf import native
from candidates.reading.pdf.words import Box

_DEEPEST_FORM = 16
_MOST_OBJECTS = 50_000


class Shape(NamedTuple):
    kind: int
    box: Box
    handle: Any
    texts_before: int  # how many text objects the page has drawn by then


class Drawing:
    def __init__(self, page: Any) -> None:
        self._left = _MOST_OBJECTS  # a budget of work; once it is spent, all text is visible
        self.turns: dict[int | None, int] = {}  # of each text object, by its address
        count = raw.FPDFPage_CountObjects(page)
        self.shapes = list(self._walk(native.handle(page), native.page_object, count, None, 0))
        self._fills: dict[int, Colour | None] = {}

    def _walk(
        self, parent: Any, child: Any, count: int, matrix: pdfium.PdfMatrix | None, depth: int
    ) -> Iterator[Shape]:
        edges = (ctypes.c_float * 4)()
        pointers = [ctypes.byref(edges, offset) for offset in (0, 4, 8, 12)]
        object_type, text = native.object_type, raw.FPDF_PAGEOBJ_TEXT
        turns = self.turns
        count = min(count, self._left)
        self._left -= count
        for index in range(count):
            item = child(parent, index)
            kind = object_type(item)
            if kind == text:
                turns[item.value] = len(turns)
            elif kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
                form, own = ctypes.cast(item, raw.FPDF_PAGEOBJECT), raw.FS_MATRIX()
                raw.FPDFPageObj_GetMatrix(form, own)
                inner = pdfium.PdfMatrix.from_raw(own)
                inner = inner.multiply(matrix) if matrix else inner
                inside = max(raw.FPDFFormObj_CountObjects(form), 0)
                yield from self._walk(item, native.form_object, inside, inner, depth + 1)
            elif native.object_bounds(item, *pointers):
                left, bottom, right, top = edges[:]
                box = (left, bottom, right, top)
                yield Shape(kind, matrix.on_rect(*box) if matrix else box, item, len(turns))

    def _under(self, x: float, y: float) -> Iterator[Shape]:
        self._left -= len(self.shapes) // 100
        for shape in self.shapes if self._left > 0 else ():
            left, bottom, right, top = shape.box
            if left <= x <= right and bottom <= y <= top:
                yield shape

    def sets_off(self, x: float, y: float, colour: Colour) -> bool:
        """Whether something at this point could make text of this colour visible."""
        for shape in self._under(x, y):
            if shape.kind != raw.FPDF_PAGEOBJ_PATH:
                return True
            if shape.handle.value not in self._fills:
                self._fills[shape.handle.value] = _paint(shape, colour)
            fill = self._fills[shape.handle.value]
            if fill is not None and not alike(fill, colour):
                return True
        return self._left <= 0

    def shows_letters(self, x: float, y: float) -> bool:
        """Whether a picture or an outline here may show the words that unpainted text repeats."""
        return (
            any(
                shape.kind != raw.FPDF_PAGEOBJ_PATH
                or raw.FPDFPath_CountSegments(_object(shape)) > 20
                for shape in self._under(x, y)
            )
            or self._left <= 0
        )

    def panels(self) -> Iterator[tuple[Shape, Colour]]:
        """Opaque filled shapes that are large enough to hold a word, with their colours."""
        values = (ctypes.c_uint * 6)()
        pointers = [ctypes.byref(values, 4 * index) for index in range(6)]
        for shape in self.shapes:
            left, bottom, right, top = shape.box
            if top - bottom > 4 and right - left > 10 and shape.kind == raw.FPDF_PAGEOBJ_PATH:
                native.draw_mode(shape.handle, *pointers[4:])
                if values[4] and native.fill_colour(shape.handle, *pointers[:4]):
                    red, green, blue, alpha = values[:4]
                    if alpha > 250:
                        yield shape, (red, green, blue)

    def picture_area(self) -> float:
        boxes = [shape.box for shape in self.shapes if shape.kind == raw.FPDF_PAGEOBJ_IMAGE]
        return sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)

    def dots(self) -> Iterator[Box]:
        """Small round or square shapes, which may be list markers."""
        for shape in self.shapes:
            left, bottom, right, top = shape.box
            if 1.5 < right - left < 6.6 and abs(right - left - top + bottom) < 1:
                yield shape.box


def _object(shape: Shape) -> Any:
    return ctypes.cast(shape.handle, raw.FPDF_PAGEOBJECT)


def _paint(shape: Shape, text: Colour) -> Colour | None:
    """The colour that a path lays down, by its fill or by a stroke broad enough to write on."""
    path = _object(shape)
    filled, stroked, width = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
    raw.FPDFPath_GetDrawMode(path, filled, stroked)
    raw.FPDFPageObj_GetStrokeWidth(path, width)
    if not filled.value and not (stroked.value and width.value > 5):
        return None
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    read = raw.FPDFPageObj_GetFillColor if filled.value else raw.FPDFPageObj_GetStrokeColor
    if not read(path, red, green, blue, alpha):
        return 255 - text[0], 255 - text[1], 255 - text[2]  # a pattern: assume that it contrasts
    return (red.value, green.value, blue.value) if alpha.value else None
