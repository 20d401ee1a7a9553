import io
import sys

import numpy as np
import pypdf
import pytest
from PIL import Image
from pypdf.generic import DecodedStreamObject, NameObject
from reportlab.lib.utils import ImageReader

from candidates.reading.containers import read
from candidates.reading.document import UnreadableFile
from tests.candidates.reading.files import (
    HEIGHT,
    WIDTH,
    Sheet,
    docx,
    para,
    picture_of,
    saved,
    texts,
)
from tests.needs import need_ocr

LINES = ["Formação em Informática", "Linux, SQL", "Expérience de développement"]


def printed():
    sheet = Sheet()
    for row, line in enumerate(LINES):
        sheet.put(60, 200 + 20 * row, line, 12)
    return sheet


def scanned(sheet=None):
    sheet = sheet or Sheet()
    sheet.drawImage(ImageReader(picture_of(printed())), 0, 0, WIDTH, HEIGHT)
    return sheet.getpdfdata()


def garbled():
    """It is drawn correctly, but its font maps every letter to a private code."""
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(printed().getpdfdata()))
    mapping = DecodedStreamObject()
    mapping.set_data(b"begincmap 1 beginbfrange <21> <FF> <E021> endbfrange endcmap")
    for font in writer.pages[0]["/Resources"]["/Font"].values():
        font.get_object()[NameObject("/ToUnicode")] = writer._add_object(mapping)
    data = io.BytesIO()
    writer.write(data)
    return data.getvalue()


def photo():
    return saved(picture_of(printed()), "PNG")


def pasted_into_word():
    return docx(para(""), **{"word/media/image1.png": photo()})


WITHOUT_TEXT = [scanned, garbled, photo, pasted_into_word]


@pytest.mark.parametrize("make", WITHOUT_TEXT)
def test_pictures_of_text_are_read_and_marked(make):
    need_ocr()
    document = read(make())
    assert (texts(document), document.ocr) == (LINES, True)


@pytest.mark.parametrize("make", WITHOUT_TEXT)
def test_without_its_library_the_message_says_how_to_get_it(make, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(UnreadableFile, match="needs onnxruntime"):
        read(make())


def test_a_scanned_page_that_cannot_be_read_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    sheet = printed()
    sheet.showPage()
    document = read(scanned(sheet))
    assert texts(document) == LINES
    assert document.warnings[0].startswith("Page 2 was not read")


@pytest.mark.parametrize("white", [4095, 65535])
def test_a_scan_of_sixteen_bits(white):
    need_ocr()
    grey = np.asarray(picture_of(printed()).convert("L")) / 255
    scan = Image.fromarray((white * (0.1 + 0.9 * grey)).astype(np.uint16))
    assert texts(read(saved(scan, "TIFF"))) == LINES


@pytest.mark.parametrize("angle", [2, 90, 180, 270])
def test_a_page_that_lay_askew_or_turned(angle):
    need_ocr()
    turned = picture_of(printed()).convert("L").rotate(angle, expand=True, fillcolor=255)
    document = read(saved(turned, "PNG"))
    assert (texts(document), document.warnings) == (LINES, [])
