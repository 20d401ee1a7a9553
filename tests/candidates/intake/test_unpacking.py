import io
import struct
import unicodedata
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from candidates.intake import unpacking
from candidates.reading.limits import MAX_FILE_BYTES
from tests.archives import zipped

NAME = "currículo – versão 2.pdf"


def unpack(data, name="batch.zip"):
    return list(unpacking.unpack(name, io.BytesIO(data)))


def zip_with_raw_name(raw, extra=b""):
    """As other programs write it: the name's bytes, with no flag that says what they are."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        info = zipfile.ZipInfo("x" * len(raw))
        info.extra = extra
        archive.writestr(info, "text")
    return buffer.getvalue().replace(b"x" * len(raw), raw)


def unicode_path(name):
    return struct.pack("<HHBI", 0x7075, 5 + len(name.encode()), 1, 0) + name.encode()


@pytest.mark.parametrize(
    ("archive", "name"),
    [
        (zipped({NAME: "text"}), NAME),
        (zip_with_raw_name(unicodedata.normalize("NFD", NAME).encode()), NAME),
        (zip_with_raw_name("CVs\\versão João.pdf".encode("cp850")), "CVs/versão João.pdf"),
        (zip_with_raw_name(b"curr_culo.pdf", unicode_path(NAME)), NAME),
    ],
    ids=["flagged", "macOS", "Windows", "Unicode field"],
)
def test_names_come_out_intact(archive, name):
    assert unpack(archive) == [(f"batch.zip/{name}", b"text", "")]


def test_clutter_is_ignored():
    files = ["a/cv.txt", "__MACOSX/a/._cv.txt", "a/Thumbs.db", "a/.DS_Store", "a/~$cv.docx", "b/"]
    assert [sent.name for sent in unpack(zipped(dict.fromkeys(files, "x")))] == [
        "batch.zip/a/cv.txt"
    ]


@pytest.mark.parametrize(
    "members",
    [
        {"curriculo.xml": '<?xml version="1.0"?><CURRICULO-VITAE/>'},
        {"[Content_Types].xml": "<Types/>", "xl/workbook.xml": "<workbook/>"},
    ],
)
def test_a_document_that_is_a_zip_stays_whole(members):
    data = zipped(members)
    assert unpack(data) == [("batch.zip", data, "")]


def test_nesting_is_limited():
    data = b"text"
    for depth in range(1, 5):
        data = zipped({"inner.zip": data})
        (sent,) = unpack(data)
        assert sent.data == b"text" if depth <= 3 else "nested" in sent.refusal


def test_a_zip_that_unpacks_to_too_much_is_refused_whole():
    (sent,) = unpack(zipped({f"{n}.txt": bytes(MAX_FILE_BYTES // 2) for n in range(4)}))
    assert "times its size" in sent.refusal


def test_an_oversized_member_fails_alone():
    large, small = unpack(zipped({"large.txt": bytes(MAX_FILE_BYTES + 1), "small.txt": "text"}))
    assert "larger than" in large.refusal
    assert small.data == b"text"


def test_damaged_locked_and_empty_zips_say_so():
    data = zipped({"cv.txt": "text"})
    locked = bytearray(data)
    locked[data.index(b"PK\x01\x02") + 8] |= 1
    assert "damaged" in unpack(data[:-30])[0].refusal
    assert "password" in unpack(bytes(locked))[0].refusal
    assert "no files" in unpack(zipped({}))[0].refusal


@given(st.lists(st.tuples(st.integers(0, 400), st.integers(0, 255)), min_size=1, max_size=6))
def test_any_damage_is_accounted_for(changes):
    data = bytearray(zipped({"a.txt": "one " * 20, "b.zip": zipped({"c.txt": "two"})}))
    for position, byte in changes:
        data[position % len(data)] = byte
    assert unpack(bytes(data))


def test_only_true_archives_are_unpacked():
    pages = {"Index/Document.iwa": "x", "preview.jpg": "x", "Metadata/Properties.plist": "x"}
    drawing = zipped({"document.json": "{}", "previews/preview.png": "x"})
    for name, data in (("cv.pages", zipped(pages)), ("cv.zip", zipped(pages)), ("a.fig", drawing)):
        assert unpack(data, name) == [(name, data, "")]
    folder = {f"cv.pages/{name}": data for name, data in pages.items()}
    refused, text = unpack(zipped(folder | {"b.txt": "text"}))
    assert (refused.name, text.data) == ("batch.zip/cv.pages", b"text")
    assert "Apple Pages" in refused.refusal
