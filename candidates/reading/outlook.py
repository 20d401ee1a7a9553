"""Outlook's .msg files, in which each property of the message is a stream of an OLE container."""

import io
from collections.abc import Iterator
from typing import Any

import olefile

from candidates.reading.document import UnreadableFile
from candidates.reading.mail import DAMAGED, Attachment, Mail
from vocabulary.files.decoding import decode

_PROPERTY, _ATTACHMENT = "__substg1.0_", "__attach_version1.0_"
_SUBJECT, _SENDER, _BODY, _HTML_BODY = "0037", "0C1A", "1000", "1013"
_SENDER_ADDRESS, _SENDER_SMTP_ADDRESS = "0C1F", "5D01"
_CONTENT, _SHORT_NAME, _NAME, _CONTENT_ID = "3701", "3704", "3707", "3712"
_BINARY, _UNICODE, _EIGHT_BIT, _MESSAGE = "0102", "001F", "001E", "000D"
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".emz", ".wmz")


def is_message(data: bytes) -> bool:
    try:
        return any(one.name.startswith(_PROPERTY) for one in _open(data).root.kids)
    except Exception:  # olefile raises many kinds
        return "WordDocument".encode("utf-16-le") not in data


def read_message(data: bytes) -> Mail:
    try:
        message = _open(data)
        sizes = [entry.size for entry in message.direntries if entry]
        if sum(sizes) > 2 * len(data):  # its streams share sectors, or run in circles
            raise UnreadableFile(DAMAGED)
        address = _text(message, _SENDER_SMTP_ADDRESS) or _text(message, _SENDER_ADDRESS)
        sender = _text(message, _SENDER) + (f" <{address}>" if "@" in address else "")
        subject = _text(message, _SUBJECT)
        page = decode(_bytes(message, _PROPERTY + _HTML_BODY + _BINARY))
        body, attachments = page or _text(message, _BODY), list(_attachments(message, message.root))
    except Exception as error:
        raise UnreadableFile(DAMAGED) from error
    return Mail(sender, subject, body, bool(page), attachments)


def _open(data: bytes) -> olefile.OleFileIO:
    return olefile.OleFileIO(io.BytesIO(data))


def _attachments(message: olefile.OleFileIO, storage: Any, path: str = "") -> Iterator[Attachment]:
    for entry in storage.kids:
        if not entry.name.startswith(_ATTACHMENT):
            continue
        folder = f"{path}{entry.name}/"
        for inner in entry.kids:
            if inner.name == _PROPERTY + _CONTENT + _MESSAGE:  # a forwarded mail
                yield from _attachments(message, inner, f"{folder}{inner.name}/")
            elif inner.name == _PROPERTY + _CONTENT + _BINARY:
                name = _text(message, _NAME, folder) or _text(message, _SHORT_NAME, folder)
                is_inline = name.lower().endswith(_PICTURES) and _text(message, _CONTENT_ID, folder)
                content = _bytes(message, folder + inner.name)
                yield Attachment(name or "attachment", content, bool(is_inline))


def _bytes(message: olefile.OleFileIO, path: str) -> bytes:
    return message.openstream(path).read() if message.exists(path) else b""


def _text(message: olefile.OleFileIO, tag: str, folder: str = "") -> str:
    path = folder + _PROPERTY + tag
    text = _bytes(message, path + _UNICODE).decode("utf-16-le", "replace")
    return (text or decode(_bytes(message, path + _EIGHT_BIT))).rstrip("\0")
