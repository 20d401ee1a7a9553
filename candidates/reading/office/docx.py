"""Word files in XML: DOCX, and the single-file forms that Word saves under the name .doc."""

import datetime
import re

from candidates.reading.archive import Archive
from candidates.reading.document import Document, UnreadableFile
from candidates.reading.office.order import fill
from candidates.reading.office.word_body import Walker
from candidates.reading.office.word_styles import Styles
from candidates.reading.xml import Element, local_name, parse_xml

MAIN_PART = re.compile(r"word/document\d*\.xml")
_STYLES_PART = "word/styles.xml"
_MARGIN_PART = re.compile(r"word/(?:header|footer)\d*\.xml")
_NOTES_PART = re.compile(r"word/(?:foot|end)notes\.xml")


def read_docx(archive: Archive) -> Document:
    def parts(pattern: re.Pattern[str]) -> list[Element]:
        names = sorted(filter(pattern.fullmatch, set(archive.names)), key=_headers_first)
        return [parse_xml(archive.read(name)) for name in names]

    styles = None
    if _STYLES_PART in archive.names:
        styles = parse_xml(_without_table_formats(archive.read(_STYLES_PART)))
    document = _read(parts(MAIN_PART)[0], styles, parts(_MARGIN_PART), parts(_NOTES_PART))
    describe(document, archive.xml("docProps/core.xml"))
    return document


def read_word_xml(root: Element) -> Document:
    """Word 2003 XML, or a DOCX's parts laid end to end (Flat OPC)."""
    main = root if local_name(root) == "wordDocument" else next(root.iter("{*}document"), root)
    margins = list(root.iter("{*}hdr", "{*}ftr"))
    return _read(main, next(root.iter("{*}styles"), None), margins, [])


def _without_table_formats(styles: bytes) -> bytes:
    """Formats for a table's first row, bands and so on are often most of a file's XML.

    All that we need of them is whether they shade anything, so a bare mark of that stands in.
    """
    kept, *formats = styles.split(b"<w:tblStylePr ")
    parts = [kept]
    for chunk in formats:
        inside, closed, after = chunk.partition(b"</w:tblStylePr>")
        if not closed:
            return styles
        parts += [b'<w:shd w:val="solid"/>' if b"<w:shd " in inside else b"", after]
    return b"".join(parts)


def _headers_first(name: str) -> tuple[bool, str]:
    return "footer" in name, name


def _read(
    main: Element, styles: Element | None, margins: list[Element], notes: list[Element]
) -> Document:
    body = main.find("{*}body")
    if body is None:
        raise UnreadableFile("The Word file is damaged: it has no body.")
    walker = Walker(Styles(styles, body.tag.removesuffix("body")), [main, *margins])
    blocks = [block for part in (body, *notes) for block in walker.blocks(part, walker.ground)]
    return fill(Document("docx"), blocks, [walker.blocks(part, walker.ground) for part in margins])


def describe(document: Document, properties: Element | None) -> None:
    """Dublin Core properties, which Word and OpenDocument share."""
    if properties is None:
        return
    found = {local_name(element): element.text or "" for element in properties.iter("{*}*")}
    for name, key in (("title", "Title"), ("creator", "Author"), ("subject", "Subject")):
        if found.get(name):
            document.metadata[key] = found[name]
    # A CV is edited for years after its file, or its template, was created.
    stamp = found.get("modified") or found.get("date") or ""
    try:
        document.created = datetime.date.fromisoformat(stamp[:10])
    except ValueError:
        return
