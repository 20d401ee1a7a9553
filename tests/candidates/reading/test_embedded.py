"""What a file holds beside its own text: merged documents, links and wrapped data."""

import json

import pytest

from candidates.parsing.pipeline import parse_bytes
from candidates.reading.containers import read
from candidates.reading.document import UnreadableFile
from tests.archives import zipped
from tests.candidates.parsing.parsed import RECEIVED
from tests.candidates.reading.files import Sheet, docx, para, texts

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
RESUME = json.dumps(
    {"basics": {"name": "Ana Vale"}, "work": [{"name": "Alfa", "position": "Baker"}]}
)


def relation(kind, target):
    entry = f'<Relationship Id="r1" Type="{OFFICE}/{kind}" Target="{target}"/>'
    return {"word/_rels/document.xml.rels": f"<Relationships>{entry}</Relationships>"}


def merging(part, target="part.dat"):
    chunk = f'<w:altChunk xmlns:r="{OFFICE}" r:id="r1"/>'
    members = relation("aFChunk", target) | {"word/part.dat": part}
    return docx(para("Before"), chunk, para("After"), **members)


@pytest.mark.parametrize("target", ["part.dat", "/word/part.dat"])
@pytest.mark.parametrize(
    "part",
    [
        "<p>Formação</p><p hidden>Kafka</p>".encode(),
        "Formação".encode("utf-16"),
        rb"{\rtf1 Forma\'e7\'e3o\par}",
        b"MIME-Version: 1.0\nContent-Type: multipart/related; boundary=b\n\n--b\n"
        b"Content-Type: text/html\n\n<p>Forma&ccedil;&atilde;o</p>\n--b--",
        docx(para("Formação")),
    ],
    ids=["HTML", "text", "RTF", "MHTML", "DOCX"],
)
def test_a_document_that_word_merges_in_is_read_in_its_place(part, target):
    assert texts(read(merging(part, target))) == ["Before", "Formação", "After"]


def test_a_merged_document_that_is_missing_or_endless():
    assert "could not be read" in read(merging(b"x", "gone.html")).warnings[0]
    with pytest.raises(UnreadableFile, match="inside files"):
        read(merging(merging(merging(docx(para("Deep"))))))


def linking_pdf(address):
    sheet = Sheet().put(40, 100, "Ana Vale").put(40, 120, "Write to me")
    sheet.linkURL(address, (40, 700, 90, 730))
    return sheet.getpdfdata()


@pytest.mark.parametrize(
    "linking",
    [
        linking_pdf,
        lambda address: docx(para("Write to me"), **relation("hyperlink", address)),
        lambda address: f'<p><a href="{address}">Write to me</a></p>'.encode(),
        lambda address: (
            rb'{\rtf1{\field{\*\fldinst HYPERLINK "%s"}{\fldrslt Write}}}' % address.encode()
        ),
    ],
    ids=["PDF", "DOCX", "HTML", "RTF"],
)
def test_a_contact_that_is_only_a_link(linking):
    cv = parse_bytes(linking("mailto:ana%40example.org?subject=Hi"), received=RECEIVED).cv
    (address,) = cv.person.emails
    assert address.text == cv.text[slice(*address.span)] == "ana@example.org"
    cv = parse_bytes(linking("tel:+351912000111"), received=RECEIVED).cv
    assert [phone.text for phone in cv.person.phones] == ["+351912000111"]


def test_the_printed_address_wins_over_a_templates_link():
    page = b'<p>Ana Vale</p><p><a href="mailto:author@example.org">ana@example.org</a></p>'
    cv = parse_bytes(page, received=RECEIVED).cv
    assert [address.text for address in cv.person.emails] == ["ana@example.org"]


@pytest.mark.parametrize("data", [RESUME, json.dumps(json.loads(RESUME), indent=2)])
@pytest.mark.parametrize(
    "wrapping",
    [
        "```json\n%s\n```\n",
        "// my CV\n%s",
        "/* v2 */ %s",
        "Here is your CV:\n```\n%s\n```\nGood luck!",
        "export default %s;",
        "%s\n# end",
    ],
)
def test_json_is_read_whatever_stands_around_it(wrapping, data):
    cv = parse_bytes((wrapping % data).encode(), received=RECEIVED).cv
    assert (cv.format, cv.jobs[0].title.text) == ("jsonresume", "Baker")


def test_a_cv_that_quotes_json_is_still_text():
    text = 'Ana Vale\nWrote {"a": "b", "c": "d"} by hand\n' + "Baked bread every morning.\n" * 4
    assert read(text.encode()).container == "text"


def test_rtf_fonts_choose_their_code_page():
    fonts = rb"{\fonttbl{\f0\fnil\fcharset0 A;}{\f1\fswiss\fcharset238 B;}{\f2\fcharset128 C;}}"
    text = rb"{\f1 \'a3ukasz} Jos\'e9 \f2 \'8e\'52\'93c\plain  \'e7"
    assert texts(read(rb"{\rtf1\ansi\deff0" + fonts + text + b"}")) == ["Łukasz José 山田 ç"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_rtf_with_unescaped_accents_is_read_like_any_other(encoding):
    text = r"{\rtf1\ansi\ansicpg1252 João – Gest\'e3o, caf\u233é, AMANH\'c3\'bb}"
    assert texts(read(text.encode(encoding))) == ["João – Gestão, café, AMANHÃ»"]


def test_apple_pages_says_what_to_ask_for():
    with pytest.raises(UnreadableFile, match="exported as PDF"):
        read(zipped({"Index/Document.iwa": "x", "preview.jpg": "x"}))
