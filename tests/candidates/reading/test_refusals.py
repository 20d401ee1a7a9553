import contextlib
import io
import zipfile
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from candidates.reading import limits
from candidates.reading.containers import read
from candidates.reading.document import UnreadableFile
from tests.archives import zipped
from tests.candidates.reading.files import Sheet, docx, para, saved
from tests.needs import need_ocr

OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
ENTITY = '<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "bb">]><a>&b;</a>'
FIXTURES = ["cv01.pdf", "cv10.pdf", "cv14.docx", "cv37.doc", "cv21.odt", "cv15.rtf", "cv02.txt"]


def pages(count):
    sheet = Sheet()
    for number in range(count):
        sheet.put(40, 300, f"Publication {number}").showPage()
    return sheet.getpdfdata()


def blank_pdf():
    sheet = Sheet()
    sheet.showPage()
    return sheet.getpdfdata()


REFUSED = {
    "empty": (lambda: b" \n", "empty"),
    "oversized": (lambda: b"a" * (limits.MAX_FILE_BYTES + 1), "limit of 25 MB"),
    "blank PDF": (blank_pdf, "blank"),
    "blank DOCX": (lambda: docx(para("")), "blank"),
    "cut PDF": (lambda: pages(2)[:700], "cut short"),
    "cut DOCX": (lambda: docx(para("Ana"))[:-40], "cut short"),
    "cut RTF": (lambda: rb"{\rtf1 Ana {\b Exem", "cut short"),
    "cut DOC": (lambda: OLE + bytes(600), "cut short"),
    "locked PDF": (lambda: Sheet(encrypt="secret").put(9, 9, "Ana").getpdfdata(), "password"),
    "locked Office": (lambda: OLE + "EncryptedPackage".encode("utf-16-le"), "password"),
    "locked ODT": (
        lambda: zipped({"META-INF/manifest.xml": "<m><file><encryption-data/></file></m>"}),
        "password",
    ),
    "too many pages": (lambda: pages(limits.MAX_PAGES + 1), "limit is 300"),
    "too many lines": (lambda: b"a\n" * (limits.MAX_LINES + 1), "more text than"),
    "ZIP bomb": (lambda: zipped({"word/document.xml": bytes(51 << 20)}), "unpacks to more"),
    "PDF bomb": (
        lambda: pages(1) + b"9 0 obj<<>>stream\n" + zlib.compress(bytes(51 << 20), 1),
        "unpacks to more",
    ),
    "crowded ZIP": (lambda: zipped(dict.fromkeys(map(str, range(5001)), "")), "5,000 files"),
    "entities": (ENTITY.encode, "entities"),
    "entities in UTF-16": (lambda: ENTITY.encode("utf-16"), "entities"),
    "entities in DOCX": (lambda: zipped({"word/document.xml": ENTITY}), "entities"),
    "deep XML": (lambda: docx("<w:sdt>" * 5000 + "</w:sdt>" * 5000), "nested deeper"),
    "deep HTML": (lambda: b"<div>" * 5000 + b"Ana", "nested deeper"),
    "deep RTF": (lambda: rb"{\rtf1" + b"{" * 5000, "nested deeper"),
    "deep JSON": (lambda: b'{"a":' * 5000 + b"1" + b"}" * 5000, "nested deeper"),
    "unknown": (lambda: bytes(range(256)) * 8, "kind of file"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_the_refusal_names_the_cause(name):
    make, cause = REFUSED[name]
    with pytest.raises(UnreadableFile, match=cause):
        read(make())


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_huge_picture_is_refused_unopened():
    need_ocr()
    with pytest.raises(UnreadableFile, match="megapixels"):
        read(saved(Image.new("1", (12_000, 12_000)), "PNG"))


def test_sixty_pages_are_ordinary():
    assert len(read(pages(60)).lines) == 60


@pytest.mark.parametrize("tags", ["<div>", "<div style='display:flex'><p>a</p>", "<table><tr><td>"])
def test_nesting_within_the_limit_is_read(tags):
    depth = (limits.MAX_NESTING - 5) // (3 if "table" in tags else 1)
    assert read(f"<html>{tags * depth}Ana".encode()).lines[-1].text.endswith("Ana")


def damage(data, edits):
    data = bytearray(data)
    for place, length, filling in edits:
        start = int(place * len(data))
        data[start : start + length] = filling
    return bytes(data)


EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.sampled_from([0, 1, 4, 300, 10**6]), st.binary(max_size=4)),
    min_size=1,
    max_size=4,
)


@pytest.mark.parametrize("name", FIXTURES)
@given(edits=EDITS, inside=st.booleans())
def test_damage_gives_lines_or_a_refusal(sample, name, edits, inside):
    data = (sample / "cvs" / name).read_bytes()
    if inside and data.startswith(b"PK"):  # past the checksums, which stop most damage early
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = [
                part for part in archive.namelist() if part.endswith(("ent.xml", "styles.xml"))
            ]
            data = zipped({part: damage(archive.read(part), edits) for part in parts})
    else:
        data = damage(data, edits)
    with pytest.MonkeyPatch.context() as patch, contextlib.suppress(UnreadableFile):
        patch.setenv("PATH", "")  # OCR of each wrecked page would take seconds
        for line in read(data).lines:
            assert line.text.encode().strip()
            assert line.text == "".join("\t" * part.apart + part.text for part in line.fragments)
