"""A PDF or a scan as it looks: a picture of each page, and where its words stand.

All of it reads a stranger's file, so it runs in the sandbox.
"""

import ctypes
import io
from collections.abc import Iterator
from contextlib import closing
from itertools import islice

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from msgspec import Struct
from PIL.Image import Image

from candidates.reading import limits, ocr, sniffing
from candidates.reading.document import UnreadableFile
from candidates.reading.image import pictured_pages
from candidates.reading.pdf import native
from candidates.reading.pdf.reader import opened, rendered
from vocabulary.text.tokens import WORD

MOST_PAGES = limits.MAX_OCR_PAGES
SHOWN_PIXELS = 2_400_000  # A4 at 1,300 across
LONGEST_SIDE = 8000
_GRID = 100_000  # PDFium converts positions to whole pixels, so it is given this many


class PageArea(Struct, array_like=True, frozen=True):
    """Its edges are shares of the page's width and height, from the top left."""

    page: int
    left: float
    top: float
    right: float
    bottom: float


class PrintedWord(Struct, array_like=True):
    text: str
    box: PageArea


class Pages(Struct):
    count: int
    sizes: list[tuple[float, float]]  # of the first MOST_PAGES
    words: list[PrintedWord]  # of the text layer, in the file's own order


def has_pages(data: bytes) -> bool:
    """The start of the file is enough."""
    return sniffing.file_kind(data) in ("pdf", "image")


def survey(data: bytes) -> Pages:
    if not _is_pdf(data):
        pictures = islice(pictured_pages(data), MOST_PAGES + 1)
        sizes = [(float(picture.width), float(picture.height)) for picture in pictures]
        return Pages(len(sizes), sizes[:MOST_PAGES], [])
    with opened(data) as pdf:
        pages = Pages(len(pdf), [], [])
        for number in range(min(len(pdf), MOST_PAGES)):
            with closing(pdf[number]) as page:
                pages.sizes.append(page.get_size())
                pages.words += _text_layer(page, number)
        return pages


def page_as_jpeg(data: bytes, number: int) -> bytes:
    """Empty if there is no such page."""
    output = io.BytesIO()
    if picture := _picture(data, number, SHOWN_PIXELS):
        picture.save(output, "JPEG", quality=80)
    return output.getvalue()


def recognised_words(data: bytes, number: int) -> list[PrintedWord]:
    """What OCR sees on one page. Words share out their line's length by their letters."""
    if not ocr.available():
        raise UnreadableFile(ocr.INSTALL)
    if not (picture := _picture(data, number, ocr.PAGE_PIXELS)):
        return []
    words = []
    for text, corners in ocr.seen_lines(picture.convert("L")):
        start, end, _, below = corners / picture.size
        for word in WORD.finditer(text):
            upper = [start + (end - start) * edge / len(text) for edge in word.span()]
            xs, ys = zip(*upper, *(point + below - start for point in upper), strict=True)
            edges = (round(float(edge), 4) for edge in (min(xs), min(ys), max(xs), max(ys)))
            words.append(PrintedWord(word[0], PageArea(number, *edges)))
    return words


def _is_pdf(data: bytes) -> bool:
    return sniffing.file_kind(data) == "pdf"


def _picture(data: bytes, number: int, pixels: int) -> Image | None:
    if number >= MOST_PAGES:
        return None
    if not _is_pdf(data):
        return next(islice(pictured_pages(data), number, None), None)
    with opened(data) as pdf:
        if number >= len(pdf):
            return None
        with closing(pdf[number]) as page:
            return rendered(page, pixels, LONGEST_SIDE, "RGB")


def _text_layer(page: pdfium.PdfPage, number: int) -> Iterator[PrintedWord]:
    with closing(page.get_textpage()) as layer:
        handle, rectangle = native.handle(layer.raw), raw.FS_RECTF()
        codes = (native.char_code(handle, at) for at in range(layer.count_chars()))
        text = "".join(chr(code) if code <= 0x10FFFF else " " for code in codes)
        x, y = ctypes.c_int(), ctypes.c_int()

        def shown_at(across: float, up: float) -> tuple[float, float]:
            """PDFium knows how the page is turned and cropped."""
            raw.FPDF_PageToDevice(page.raw, 0, 0, _GRID, _GRID, 0, across, up, x, y)
            return x.value / _GRID, y.value / _GRID

        for word in WORD.finditer(text):
            corners = []
            for at in {word.start(), word.end() - 1}:
                native.char_box(handle, at, ctypes.byref(rectangle))
                corners += [(rectangle.left, rectangle.top), (rectangle.right, rectangle.bottom)]
            across, up = zip(*corners, strict=True)
            xs, ys = zip(
                shown_at(min(across), max(up)), shown_at(max(across), min(up)), strict=True
            )
            yield PrintedWord(word[0], PageArea(number, min(xs), min(ys), max(xs), max(ys)))
