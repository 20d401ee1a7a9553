"""Word files in XML: DOCX, and the single-file forms that Word saves under the name .doc."""

import re
from collections.abc import Callable
from posixpath import join, normpath

from candidates.reading.document import Document, Line, UnreadableFile
from candidates.reading.links import contact_links
from candidates.reading.office.blocks import PAGE_MARGIN, Block, Look, Paragraph
from candidates.reading.office.order import fill
from candidates.reading.office.word_body import Walker
from candidates.reading.office.word_styles import Styles
from candidates.reading.sniffing import WORD_MAIN_PART
from candidates.reading.xml import Element, local_name, parse_xml, xml_part
from localisation.sentences import storable
from vocabulary.files.archive import Archive

_STYLES_PART = "word/styles.xml"
_MARGIN_PART = re.compile(r"word/(?:header|footer)\d*\.xml")
_RELATIONS_PART = re.compile(r"word/_rels/[^/]+\.rels")
_PART_MISSING = storable("A document that is embedded in the Word file could not be read.")
_NOTES_PART = re.compile(r"word/(?:foot|end)notes\.xml")


def read_docx(archive: Archive, read_part: Callable[[bytes], Document]) -> Document:
    """`read_part` reads a file that Word would merge into the text on opening (an altChunk)."""
    document = Document("docx")

    def source(name: str) -> bytes:
        data = archive.read(name)
        document.links += contact_links(data)
        return data

    def parts(pattern: re.Pattern[str]) -> list[Element]:
        names = sorted(filter(pattern.fullmatch, archive.names), key=_headers_first)
        return [parse_xml(source(name)) for name in names]

    def merged(key: str) -> list[Block]:
        targets = (
            normpath(join("/word", one.get("Target", ""))).lstrip("/")
            for part in map(parse_xml, relations)
            for one in part
            if one.get("Id") == key and one.get("Type", "").lower().endswith("/afchunk")
        )
        name = next(filter(archive.names.__contains__, targets), None)
        if name is None:
            document.warnings.append(_PART_MISSING)
            return []
        part = read_part(archive.read(name))
        document.hidden += part.hidden
        document.links += part.links
        document.warnings += part.warnings
        return [_as_paragraph(line) for line in part.lines]

    relations = [source(name) for name in archive.names if _RELATIONS_PART.fullmatch(name)]
    styles = None
    if _STYLES_PART in archive.names:
        styles = parse_xml(_without_table_formats(archive.read(_STYLES_PART)))
    main = parts(WORD_MAIN_PART)[0]
    _read(document, main, styles, parts(_MARGIN_PART), parts(_NOTES_PART), merged)
    describe(document, xml_part(archive, "docProps/core.xml"))
    return document


def _as_paragraph(line: Line) -> Paragraph:
    runs = [
        ("\t" * part.apart + part.text, Look(part.size, part.bold, part.italic))
        for part in line.fragments
    ]
    stops = [part.left - PAGE_MARGIN for part in line.fragments if part.apart]
    return Paragraph(runs, before=line.gap, stops=stops, bullet=line.bullet, heading=line.heading)


def read_word_xml(root: Element) -> Document:
    """Word 2003 XML, or a DOCX's parts laid end to end (Flat OPC)."""
    main = root if local_name(root) == "wordDocument" else next(root.iter("{*}document"), root)
    margins = list(root.iter("{*}hdr", "{*}ftr"))
    document = Document("docx")

    def merged(key: str) -> list[Block]:
        document.warnings.append(_PART_MISSING)
        return []

    return _read(document, main, next(root.iter("{*}styles"), None), margins, [], merged)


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
    document: Document,
    main: Element,
    styles: Element | None,
    margins: list[Element],
    notes: list[Element],
    merged: Callable[[str], list[Block]],
) -> Document:
    body = main.find("{*}body")
    if body is None:
        raise UnreadableFile(storable("The Word file is damaged: it has no body."))
    walker = Walker(Styles(styles, body.tag.removesuffix("body")), [main, *margins], merged)
    blocks = [block for part in (body, *notes) for block in walker.blocks(part, walker.ground)]
    return fill(document, blocks, [walker.blocks(part, walker.ground) for part in margins])


def describe(document: Document, properties: Element | None) -> None:
    """Dublin Core properties, which Word and OpenDocument share."""
    if properties is None:
        return
    found = {local_name(element): element.text or "" for element in properties.iter("{*}*")}
    for name, key in (("title", "Title"), ("creator", "Author"), ("subject", "Subject")):
        if found.get(name):
            document.metadata[key] = found[name]
    # A CV is edited for years after its file, or its template, was created.
    document.note_date(found.get("modified") or found.get("date") or "")
