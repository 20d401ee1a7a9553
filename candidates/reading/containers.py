"""The one way in: bytes to a Document, with the container told by its content.

Each reader is imported when its kind of file first comes, which keeps a cold start short.
"""

import re
from itertools import accumulate

from candidates.reading import limits, plain
from candidates.reading.archive import Archive
from candidates.reading.document import Document, UnreadableFile
from candidates.reading.xml import local_name, parse_xml

_OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_IMAGE = re.compile(
    rb"\x89PNG\r\n|\xff\xd8\xff|II\*\0|MM\0\*|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0\0\0\0", re.DOTALL
)
_PDF = re.compile(rb"%PDF-\d\.\d")
_HTML = re.compile(
    r"<(?:!doctype html|html|head|body|meta|div|p|h[1-6]|table|span|section|ul|br"
    r"|style|link|font|center|b|main)[\s>/]",
    re.I,
)
_XML = re.compile(r"<(?:\?xml|!--|!DOCTYPE|[A-Za-z][\w:.-]*(?:>\s*<|\s+[\w:.-]+\s*=))")
_JSON = re.compile(r'\{\s*"|\[\s*[{\[]')
_JSON_MARK = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]')
_FIRST_TAG = re.compile(r"<[A-Za-z][\w:.-]*[\s>/]")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_MIME = re.compile(r"(?im)^content-type:\s*multipart/related")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_FEW_CHARACTERS = 120
_CLUTTER = re.compile(r"(?:^|/)(?:__MACOSX/|\.|Thumbs\.db$|desktop\.ini$)|/$")


def read(data: bytes) -> Document:
    if len(data) > limits.MAX_FILE_BYTES:
        raise UnreadableFile(
            f"The file is larger than the limit of {limits.MAX_FILE_BYTES // limits.MEGABYTE} MB."
        )
    if not data.strip():
        raise UnreadableFile("The file is empty.")
    document = _read(data)
    if sum([len(line.text) for line in document.lines]) > limits.MAX_CHARACTERS:
        raise UnreadableFile(limits.TOO_MUCH_TEXT)
    document.hidden = [text.strip() for text in document.hidden if re.search(r"\w\w", text)]
    if not document.lines:
        document.lines, document.margins = document.margins, []
    if not document.lines and not document.payloads:
        cause = "all of its text is hidden" if document.hidden else "it holds no text"
        raise UnreadableFile(f"The document is blank: {cause}.")
    return document


def _read(data: bytes) -> Document:
    if data.startswith(b"PK\x03\x04"):
        return _read_zip(data)
    if data.startswith(b"%PDF") or _PDF.search(data, 0, 1024):
        from candidates.reading.pdf.reader import read_pdf

        return read_pdf(data)
    if data.startswith(_OLE):
        from candidates.reading.office.doc import read_doc

        return read_doc(data) or _read_other(data)
    if data[:64].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{\\rt"):
        from candidates.reading.office.rtf import read_rtf

        return read_rtf(data)
    if _IMAGE.match(data):
        from candidates.reading.image import read_images

        return read_images([data])
    return _read_characters(data)


def _read_zip(data: bytes) -> Document:
    from candidates.reading.office.docx import MAIN_PART, read_docx

    archive = Archive(data)
    if any(map(MAIN_PART.fullmatch, archive.names)):
        return _with_pictures(read_docx(archive), archive)
    if "content.xml" in archive.names or "META-INF/manifest.xml" in archive.names:
        from candidates.reading.office.odt import read_odt

        document = read_odt(archive)
        return _with_pictures(document, archive) if document else _read_other(data)
    members = [name for name in archive.names if not _CLUTTER.search(name)]
    if len(members) == 1 and members[0].lower().endswith(".xml"):
        payload = archive.read(members[0])
        parse_xml(payload)
        return Document("zip", payloads=[payload])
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


def _read_characters(data: bytes) -> Document:
    text = plain.decode(data)
    opening = text[:4096].lstrip()
    if len(_CONTROL.findall(opening)) > 0.02 * len(opening) + 1:
        return _read_other(data)
    if _is_html(opening):
        from candidates.reading.office.html import read_html

        return read_html(text)
    if _XML.match(opening):
        return _read_xml(data)
    if _JSON.match(opening):
        _refuse_deep_json(text)
        return Document("json", payloads=[text.encode()])
    if _MIME.search(opening):
        from candidates.reading.office.html import read_web_archive

        return read_web_archive(data)
    return plain.read_text(text)


def _is_html(opening: str) -> bool:
    """Told by the first element, since XHTML opens like any XML."""
    if not opening.startswith("<"):
        return False
    first = _FIRST_TAG.search(_COMMENT.sub("", opening))
    return bool(_HTML.match(opening) or (first and _HTML.match(first[0])))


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
