"""What kind of file some bytes are. Their name never decides."""

import re
from typing import Literal

from vocabulary.files import archive
from vocabulary.files.archive import Archive

FileKind = Literal["zip", "mail", "pdf", "ole", "rtf", "image", "text"]
ZipKind = Literal["docx", "odf", "xml", "iwork", "package", "batch"]
TextKind = Literal["binary", "html", "xml", "json", "plain"]

OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
WORD_MAIN_PART = re.compile(r"word/document\d*\.xml")
# Pages also saves a document as a folder, "CV.pages/Index.zip".
APPLE_BUNDLE = re.compile(r".*?\.(?:pages|key|numbers)(?=/)", re.IGNORECASE)
APPLE_INDEX = ("Index/Document.iwa", "Index.zip", "buildVersionHistory.plist")

_IMAGE = re.compile(
    rb"\x89PNG\r\n|\xff\xd8\xff|II\*\0|MM\0\*|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0\0\0\0", re.DOTALL
)
_PDF = re.compile(rb"%PDF-\d\.\d")
_MAIL_HEADERS = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*+(?:(?:From |[\w.-]++:|[ \t])[^\r\n]*+(?>\r\n?|\n))*?"
    rb"(?:MIME-Version|Message-ID|Received|Content-Type):",
    re.IGNORECASE,
)
_OUTLOOK_STREAM = "__substg1.0_".encode("utf-16-le")
_PACKAGE_PARTS = {"[Content_Types].xml", "mimetype", "META-INF/MANIFEST.MF", "AndroidManifest.xml"}
_SYSTEM_FILES = {"thumbs.db", "desktop.ini", ".ds_store", "__macosx"}

_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")
_HTML = re.compile(
    r"<(?:!doctype html|html|head|body|meta|div|p|h[1-6]|table|span|section|ul|br"
    r"|style|link|font|center|b|main)[\s>/]",
    re.I,
)
_FIRST_TAG = re.compile(r"<[A-Za-z][\w:.-]*[\s>/]")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_XML = re.compile(r"<(?:\?xml|!--|!DOCTYPE|[A-Za-z][\w:.-]*(?:>\s*<|\s+[\w:.-]+\s*=))")
_JSON = re.compile(r'\{\s*"|\[\s*[{\[]')
_JSON_OBJECT = re.compile(r'\{\s*"[^"\n]{1,60}"\s*:')
_JSON_MEMBER = re.compile(r'"\s*:\s*["\[{]')
_FENCE = re.compile(r"^ {0,3}(?:```|~~~).*\n?", re.MULTILINE)
_LONGEST_REMARK = 500  # characters around data that was copied from a chat or a script


def file_kind(data: bytes) -> FileKind:
    if data.startswith(archive.SIGNATURES):
        return "zip"
    if data.startswith(OLE):
        return "mail" if _OUTLOOK_STREAM in data and _is_outlook_message(data) else "ole"
    if _MAIL_HEADERS.match(data, 0, 65_536):
        return "mail"
    if data.startswith(b"%PDF") or _PDF.search(data, 0, 1024):
        return "pdf"
    if data[:64].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{\\rt"):
        return "rtf"
    return "image" if _IMAGE.match(data) else "text"


def _is_outlook_message(data: bytes) -> bool:
    """A message may hold a Word file, and a Word file a message, so the top level decides."""
    from candidates.reading.outlook import is_message

    return is_message(data)


def zip_kind(opened: Archive) -> ZipKind:
    """Many kinds of document are ZIPs. Only a batch is a folder of separate files."""
    names = [name for name in opened.names if not is_clutter(name)]
    if any(map(WORD_MAIN_PART.fullmatch, names)):
        return "docx"
    if "content.xml" in names or "META-INF/manifest.xml" in names:
        return "odf"
    if any(index in names for index in APPLE_INDEX):
        return "iwork"
    if names and all(map(APPLE_BUNDLE.match, names)):
        return "iwork"
    if _PACKAGE_PARTS.intersection(names):
        return "package"
    return "xml" if len(names) == 1 and names[0].lower().endswith(".xml") else "batch"


def text_kind(text: str) -> tuple[TextKind, str]:
    """The kind, and the text less the code fence or the remarks around it."""
    opening = text[:4096]
    if len(_CONTROL.findall(opening)) > 0.02 * len(opening) + 1:
        return "binary", text
    if "```" in opening or "~~~" in opening:
        before, *parts = _FENCE.split(text)
        if len(parts) == 2 and len(before) + len(parts[1]) < _LONGEST_REMARK:
            kind, inside = text_kind(parts[0])
            return (kind, inside) if kind != "plain" else (kind, before + "".join(parts))
    opening = opening.lstrip()
    if opening.startswith("<"):
        # XHTML opens like any XML, so the first element decides.
        first = _FIRST_TAG.search(_COMMENT.sub("", opening))
        if _HTML.match(opening) or (first and _HTML.match(first[0])):
            return "html", text
    if not opening.startswith("[") and (data := _json_within(text)):
        return "json", data
    if _XML.match(opening):
        return "xml", text
    return "json" if _JSON.match(opening) else "plain", text


def _json_within(text: str) -> str:
    """An object that is most of the text, as after "// my CV" or "export default"."""
    start, end = _JSON_OBJECT.search(text, 0, _LONGEST_REMARK), text.rfind("}") + 1
    data = text[start.start() : end] if start else ""
    around = len(text) - len(data)
    is_all = around < min(2 * _LONGEST_REMARK, 2 * len(data))
    return data if is_all and len(_JSON_MEMBER.findall(data, 0, 4096)) >= 2 else ""


def is_clutter(path: str) -> bool:
    """Whether the system or an editor, and not a person, put a file in its folder."""
    parts = path.replace("\\", "/").lower().split("/")
    return not _SYSTEM_FILES.isdisjoint(parts) or parts[-1].startswith(("._", ".~", "~$"))
