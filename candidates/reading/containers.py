"""The one way in: bytes to a Document.

Each reader is imported when its kind of file first comes, which keeps a cold start short.
"""

import re
from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING

from candidates.reading import limits, plain, sniffing
from candidates.reading.document import Document, UnreadableFile
from candidates.reading.links import contact_links
from candidates.reading.xml import local_name, parse_xml
from localisation.sentences import storable
from vocabulary.files.archive import Archive, BadArchive
from vocabulary.files.decoding import decode
from vocabulary.text.email_addresses import addresses_in

if TYPE_CHECKING:
    from candidates.reading.mail import Mail

APPLE_DOCUMENT = storable(
    "Apple Pages, Keynote and Numbers files cannot be read. Ask for it exported as PDF or Word."
)
_JSON_MARK = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]')
_FEW_CHARACTERS = 120
_SHORT_MAIL = 400  # characters: a question or a greeting, with its signature


def read(data: bytes) -> Document:
    if len(data) > limits.MAX_FILE_BYTES:
        raise UnreadableFile(limits.TOO_LARGE)
    if not data.strip():
        raise UnreadableFile(storable("The file is empty."))
    try:
        document = _read(data)
    except BadArchive as error:
        raise UnreadableFile(str(error)) from error
    if sum([len(line.text) for line in document.lines]) > limits.MAX_CHARACTERS:
        raise UnreadableFile(limits.TOO_MUCH_TEXT)
    document.hidden = [text.strip() for text in document.hidden if re.search(r"\w\w", text)]
    if not document.lines:
        document.lines, document.margins = document.margins, []
    if not (document.lines or document.payloads or document.attachments):
        if document.hidden:
            raise UnreadableFile(storable("The document is blank: all of its text is hidden."))
        raise UnreadableFile(storable("The document is blank: it holds no text."))
    return document


def open_mail(data: bytes) -> "Mail":
    from candidates.reading import mail, outlook

    return (outlook if data.startswith(sniffing.OLE) else mail).read_message(data)


def _read(data: bytes, depth: int = 0) -> Document:
    """`depth` counts the files that this one is inside."""
    if depth > limits.MAX_EMBEDDING:
        raise UnreadableFile(
            storable(
                "It holds files inside files, over %(count)s deep.", count=limits.MAX_EMBEDDING
            )
        )
    match sniffing.file_kind(data):
        case "zip":
            return _read_zip(data, depth)
        case "mail":
            return _read_mail(data)
        case "pdf":
            from candidates.reading.pdf.reader import read_pdf

            return read_pdf(data)
        case "image":
            from candidates.reading.image import read_images

            return read_images([data])
        case "ole":
            from candidates.reading.office.doc import read_doc

            return read_doc(data) or _read_other(data)
        case "rtf":
            from candidates.reading.office.rtf import read_rtf

            document = read_rtf(data)
        case _:
            document = _read_characters(data)
    document.links = contact_links(data)
    return document


def _read_zip(data: bytes, depth: int) -> Document:
    archive = Archive(data, limits.MAX_ZIP_MEMBERS, limits.MAX_UNPACKED_BYTES)
    match sniffing.zip_kind(archive):
        case "docx":
            from candidates.reading.office.docx import read_docx

            return _with_pictures(read_docx(archive, partial(_read, depth=depth + 1)), archive)
        case "odf":
            from candidates.reading.office.odt import read_odt

            if document := read_odt(archive):
                return _with_pictures(document, archive)
        case "xml":
            (name,) = (name for name in archive.names if not sniffing.is_clutter(name))
            return _read_xml(archive.read(name))
        case "iwork":
            raise UnreadableFile(APPLE_DOCUMENT)
        case "batch":
            raise UnreadableFile(
                storable("It is a ZIP of several files, and no document. Unpack it first.")
            )
    return _read_other(data)


def _with_pictures(document: Document, archive: Archive) -> Document:
    """A document with next to no text may be a scan pasted into it."""
    names = [name for name in archive.names if name.startswith(("word/media/", "Pictures/"))]
    if not names or sum([len(line.text) for line in document.lines]) > _FEW_CHARACTERS:
        return document
    from candidates.reading.image import is_picture, read_images

    names.sort(key=lambda name: (len(name), name))
    if pictures := list(filter(is_picture, map(archive.read, names))):
        scan = read_images(pictures)
        document.lines += scan.lines
        document.warnings += scan.warnings
        document.ocr = bool(scan.lines)
    return document


def _read_mail(data: bytes) -> Document:
    from candidates.reading.office.html import read_html

    mail = open_mail(data)
    document = read_html(mail.body) if mail.is_html else plain.read_text(mail.body)
    document.attachments = [one.data for one in mail.attachments]
    is_note = bool(mail.sender) and sum(len(line.text) for line in document.lines) < _SHORT_MAIL
    document.is_letter = mail.is_letter or is_note
    if document.is_letter:
        document.heading = "\n".join(" ".join(one.split()) for one in (mail.sender, mail.subject))
    if not mail.is_letter:
        document.links = [f"mailto:{one}" for one in addresses_in(mail.sender)]
    return document


def _read_characters(data: bytes) -> Document:
    kind, text = sniffing.text_kind(whole := decode(data))
    match kind:
        case "html":
            from candidates.reading.office.html import read_html

            return read_html(text)
        case "xml":  # which states its own encoding
            return _read_xml(data if text == whole else text.encode())
        case "json":
            _refuse_deep_json(text)
            return Document("json", payloads=[text.encode()])
        case "plain":
            return plain.read_text(text)
    return _read_other(data)


def _refuse_deep_json(text: str) -> None:
    marks = (found[0] for found in _JSON_MARK.finditer(text))
    depths = accumulate((mark in "[{") - (mark in "]}") for mark in marks)
    for count, depth in enumerate(depths):
        if depth > limits.MAX_NESTING:
            raise UnreadableFile(limits.TOO_DEEP)
        if count > limits.MAX_ELEMENTS:
            raise UnreadableFile(limits.TOO_MANY_ELEMENTS)


def _read_xml(data: bytes) -> Document:
    root = parse_xml(data)
    if local_name(root) in ("wordDocument", "package"):
        from candidates.reading.office.docx import read_word_xml

        return read_word_xml(root)
    if root.tag.endswith("xmlns:office:1.0}document"):
        from candidates.reading.office.odt import read_flat_odt

        return read_flat_odt(root) or _read_other(data)
    return Document("xml", payloads=[data])


def _read_other(data: bytes) -> Document:
    from candidates.reading.tika import read_with_tika

    return read_with_tika(data)
