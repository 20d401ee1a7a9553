"""A mail, as its body and the files attached to it. A web archive (MHTML) is a mail too."""

import email
import html
import re
from collections.abc import Iterator
from email.errors import MessageError, MissingHeaderBodySeparatorDefect, StartBoundaryNotFoundDefect
from email.header import Header, decode_header
from email.message import Message
from email.mime.text import MIMEText

from msgspec import Struct

from candidates.reading import limits
from candidates.reading.document import UnreadableFile
from localisation.sentences import storable
from vocabulary.files.decoding import decode

DAMAGED = storable("The mail is damaged or cut short. Save its attachments, and send those.")

_LETTER_MARK = "X-Attachments-Removed"
_NO_DOCUMENT = re.compile(r"\.(?:p7[sm]|asc|ics|vcf)$", re.IGNORECASE)
_LARGEST_LOGO = 100_000  # bytes; a photo of a page is larger
_LOST_PART = (StartBoundaryNotFoundDefect, MissingHeaderBodySeparatorDefect)
_PAGE_END = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)


class Attachment(Struct):
    name: str
    data: bytes
    is_inline_picture: bool = False


class Mail(Struct):
    sender: str
    subject: str
    body: str
    is_html: bool
    attachments: list[Attachment]
    is_letter: bool = False  # it came with attachments

    def __post_init__(self) -> None:
        if len(self.attachments) > limits.MAX_ZIP_MEMBERS:
            raise UnreadableFile(
                storable("The mail holds over %(count)s attachments.", count=limits.MAX_ZIP_MEMBERS)
            )
        self.attachments = [
            one
            for one in self.attachments
            if not _NO_DOCUMENT.search(one.name)
            and not (one.is_inline_picture and len(one.data) < _LARGEST_LOGO)
        ]
        self.is_letter |= bool(self.attachments)

    def letter(self) -> bytes:
        """The mail without its attachments, which may be other people's CVs."""
        message = MIMEText(self.body, "html" if self.is_html else "plain", "utf-8")
        for name, value in (("From", self.sender), ("Subject", self.subject)):
            message[name] = Header(" ".join(value.split())).encode()
        message[_LETTER_MARK] = str(len(self.attachments))
        return message.as_bytes()


def read_message(data: bytes) -> Mail:
    try:
        message = email.message_from_bytes(data.lstrip(b"\xef\xbb\xbf \t\r\n"))
        bodies = list(_bodies(message))
        attached = [part for part in message.walk() if _is_attached(part)]
        sender, subject = (_header(message.get(name, "")) for name in ("From", "Subject"))
        attachments = [_attachment(part) for part in attached]
    except (RecursionError, MessageError, ValueError) as error:
        raise UnreadableFile(DAMAGED) from error
    if any(isinstance(one, _LOST_PART) for part in message.walk() for one in part.defects):
        raise UnreadableFile(DAMAGED)
    is_html = any(part.get_content_subtype() == "html" for part in bodies)
    body = "\n".join(_text(part, is_html) for part in bodies)
    return Mail(sender, subject, body, is_html, attachments, _LETTER_MARK in message)


def _is_attached(part: Message) -> bool:
    is_marked = part.get_filename() or part.get_content_disposition() == "attachment"
    is_file = part.get_content_maintype() == "application" and "Content-Location" not in part
    return not part.is_multipart() and bool(is_marked or is_file)


def _bodies(part: Message) -> Iterator[Message]:
    """Apple Mail cuts the body at each attachment, and a forwarded mail brings its own."""
    if not part.is_multipart():
        if part.get_content_type() in ("text/plain", "text/html") and not _is_attached(part):
            yield part
        return
    inner = [list(_bodies(one)) for one in part.get_payload() if isinstance(one, Message)]
    inner = [bodies for bodies in inner if bodies]
    chosen = {"alternative": inner[-1:], "related": inner[:1]}
    for bodies in chosen.get(part.get_content_subtype(), inner):
        yield from bodies


def _content(part: Message) -> bytes:
    content = part.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""


def _text(part: Message, as_html: bool) -> str:
    text = decode(_content(part), part.get_content_charset("utf-8"))
    if part.get_content_subtype() == "html":
        return _PAGE_END.sub("", text)
    return f"<pre>{html.escape(text)}</pre>" if as_html else text


def _attachment(part: Message) -> Attachment:
    is_inline = part.get_content_disposition() != "attachment" or "Content-ID" in part
    is_picture = part.get_content_maintype() == "image"
    name = _header(part.get_filename() or "attachment")
    return Attachment(name, _content(part), is_inline and is_picture)


def _header(value: str) -> str:
    return "".join(
        piece if isinstance(piece, str) else decode(piece, charset or "utf-8")
        for piece, charset in decode_header(value)
    )
