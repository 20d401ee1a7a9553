"""A PDF file: its pages, attachments and metadata, with OCR for pages that have no usable text."""

import ctypes
import math
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from candidates.reading import limits, ocr
from candidates.reading.document import Document, UnreadableFile
from candidates.reading.layout.lines import column_lines
from candidates.reading.layout.order import arrange
from candidates.reading.links import contact_links
from candidates.reading.pdf.fonts import name_drawn_fonts
from candidates.reading.pdf.page import PageContent, read_page
from candidates.reading.pdf.streams import refuse_bombs
from localisation.sentences import storable, storable_plural

if TYPE_CHECKING:
    from PIL.Image import Image

# PDFium crashes when two threads are inside it, even with different documents.
PDFIUM_LOCK = threading.RLock()

_DAMAGED = storable("The PDF is damaged or cut short. Ask for the file again.")
_LOST_LETTERS = storable(
    "The PDF's text lacks some letters. They are guessed from a dictionary, or shown as “?”."
)
_GARBLED = (
    storable("The PDF has an unreadable text layer."),
    storable("the PDF has an unreadable text layer there."),
)
_PICTURED = (
    storable("The PDF is a scan or a picture."),
    storable("the PDF is a scan or a picture there."),
)
_OCR_STOPS = storable("OCR stops after %(count)s pages.", count=limits.MAX_OCR_PAGES)
_METADATA = ("Title", "Author", "Subject", "Creator", "Producer", "CreationDate", "ModDate")
_MOST_ATTACHMENTS = 20
_MOST_ANNOTATIONS = 500
_LONGEST_LINK = 512


def read_pdf(data: bytes) -> Document:
    refuse_bombs(data)
    document = Document("pdf", printed=True)
    with opened(name_drawn_fonts(data)) as pdf:
        if len(pdf) > limits.MAX_PAGES:
            raise UnreadableFile(
                storable(
                    "The PDF has %(count)s pages; the limit is %(limit)d.",
                    count=len(pdf),
                    limit=limits.MAX_PAGES,
                )
            )
        contents = list(_pages(pdf, document.links))
        _read_metadata(pdf, document)
        document.payloads = list(_attachments(pdf))
    if b"%%EOF" not in data.rstrip(b"\0 \r\n")[-2048:]:
        document.warnings.append(
            storable("The PDF seems to be cut short, so its end may be missing.")
        )
    _recognise_unread(data, contents, document)
    document.lines, document.margins = arrange([content.page for content in contents])
    if any(content.lost_letters and not content.garbled for content in contents):
        document.warnings.append(_LOST_LETTERS)
    for content in contents:
        document.hidden += content.hidden
        document.ocr |= content.recognised
        for aside in content.asides:
            column = document.lines[-1].column + 1 if document.lines else 0
            document.lines += column_lines(aside.pieces, column)
    return document


@contextmanager
def opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    with PDFIUM_LOCK:
        try:
            with closing(pdfium.PdfDocument(data)) as pdf:
                pdf.init_forms()  # draws the values that a form holds with no appearance
                yield pdf
        except pdfium.PdfiumError as error:
            locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
            raise UnreadableFile(limits.LOCKED if locked else _DAMAGED) from error


def _pages(pdf: pdfium.PdfDocument, links: list[str]) -> Iterator[PageContent]:
    characters = 0
    for number in range(len(pdf)):
        with closing(_load_page(pdf, number, links)) as page:
            content = read_page(page.raw, page.get_bbox(), number)
        characters += content.characters
        if characters > limits.MAX_CHARACTERS:
            raise UnreadableFile(limits.TOO_MUCH_TEXT)
        yield content


def _load_page(pdf: pdfium.PdfDocument, number: int, links: list[str]) -> pdfium.PdfPage:
    """What was typed into form fields or added as a note is first made part of the page."""
    page, typed = pdf[number], False
    address = ctypes.create_string_buffer(_LONGEST_LINK)
    for index in range(min(raw.FPDFPage_GetAnnotCount(page), _MOST_ANNOTATIONS)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        kind = raw.FPDFAnnot_GetSubtype(annotation)
        typed |= kind in (raw.FPDF_ANNOT_WIDGET, raw.FPDF_ANNOT_FREETEXT)
        if kind == raw.FPDF_ANNOT_LINK:
            action = raw.FPDFLink_GetAction(raw.FPDFAnnot_GetLink(annotation))
            if 0 < raw.FPDFAction_GetURIPath(pdf, action, address, len(address)) <= len(address):
                links += contact_links(address.value)
        raw.FPDFPage_CloseAnnot(annotation)
    if not typed:
        return page
    raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
    page.close()
    return pdf[number]


def _read_metadata(pdf: pdfium.PdfDocument, document: Document) -> None:
    for key in _METADATA:
        try:
            if value := pdf.get_metadata_value(key):
                document.metadata[key] = value
        except UnicodeDecodeError:
            continue
    document.note_date(document.metadata.get("CreationDate", "").removeprefix("D:")[:8])


def _attachments(pdf: pdfium.PdfDocument) -> Iterator[bytes]:
    for index in range(min(pdf.count_attachments(), _MOST_ATTACHMENTS)):
        try:
            data = pdf.get_attachment(index).get_data()
        except pdfium.PdfiumError:
            continue  # the pages are still there to be read
        if bytes(data[:64]).lstrip(b"\xef\xbb\xbf \t\r\n")[:1] in (b"<", b"{"):
            yield bytes(data)


def _recognise_unread(data: bytes, contents: list[PageContent], document: Document) -> None:
    """Replace pages without usable text by what OCR sees, or say that they were not read."""
    unread = [number for number, page in enumerate(contents) if page.garbled or page.pictured]
    if not unread:
        return
    garbled = any(content.garbled for content in contents)
    cause, cause_there = _GARBLED if garbled else _PICTURED
    for content in contents:
        if content.garbled:
            content.page.pieces, content.asides, content.hidden = [], [], []
    if not ocr.available():
        if len(unread) == len(contents) and not document.payloads:
            raise UnreadableFile(f"{cause} {ocr.INSTALL}")
        document.warnings.append(f"{_not_read(unread, cause_there)} {ocr.INSTALL}")
        return
    if skipped := unread[limits.MAX_OCR_PAGES :]:
        document.warnings.append(_not_read(skipped, _OCR_STOPS))
    for number in unread[: limits.MAX_OCR_PAGES]:
        content = contents[number]
        with opened(data) as pdf, closing(pdf[number]) as page:
            image = rendered(page, ocr.PAGE_PIXELS, ocr.LONGEST_SIDE, "L")
        seen = ocr.recognise(image, number, document.warnings)
        if _length(seen) > 1.2 * _length(content.page):
            content.page, content.asides, content.recognised = seen, [], True
        elif content.garbled:
            document.warnings.append(_not_read([number], cause_there))


def _length(page: ocr.Page) -> int:
    return sum(len(piece.text) for piece in page.pieces)


def _not_read(numbers: list[int], cause: str) -> str:
    return storable_plural(
        "Page %(pages)s was not read: %(phrase)s",
        "Pages %(pages)s were not read: %(phrase)s",
        len(numbers),
        pages=", ".join(str(number + 1) for number in numbers),
        phrase=cause,
    )


def rendered(page: pdfium.PdfPage, pixels: int, longest_side: int, mode: str) -> "Image":
    """A picture of about this many pixels, in PIL's `mode`."""
    width, height = page.get_size()
    scale = min(math.sqrt(pixels / max(width * height, 1)), longest_side / max(width, height, 1))
    with closing(page.render(scale=scale, grayscale=mode == "L")) as bitmap:
        return bitmap.to_pil().convert(mode)
