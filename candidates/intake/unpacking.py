"""Turn what was sent into single files, opening ZIPs and mails within limits."""

import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import IO, NamedTuple

from candidates.models.people import NAME_LENGTH
from candidates.reading import sniffing
from candidates.reading.containers import APPLE_DOCUMENT, open_mail
from candidates.reading.document import UnreadableFile
from candidates.reading.limits import MAX_FILE_BYTES, MEGABYTE
from localisation.sentences import storable
from vocabulary.files.archive import Archive, BadArchive

MAX_ZIP_BYTES = 2048 * MEGABYTE
MAX_INNER_ZIP_BYTES = 200 * MEGABYTE
MAX_ZIP_FILES = 50_000
MAX_DEPTH = 3
MAX_GROWTH = 100  # times its own size that a ZIP may unpack to

LETTER_NAME = "message.eml"  # of a mail's body, beside its attachments
_DOCUMENT_NAME = re.compile(r"\.(?:pdf|docx?|odt|rtf|txt)$", re.IGNORECASE)


class Sent(NamedTuple):
    name: str
    data: bytes = b""
    refusal: str = ""


@dataclass
class Allowance:
    """What one ZIP, with all the ZIPs inside it, may still unpack to."""

    files: int
    size: int


def unpack_all(files: Iterable[tuple[str, IO[bytes]]]) -> Iterator[Sent]:
    for name, source in files:
        yield from unpack(name, source)


def unpack(name: str, source: IO[bytes]) -> Iterator[Sent]:
    if sniffing.is_clutter(name):
        return
    size = source.seek(0, io.SEEK_END)
    allowance = Allowance(MAX_ZIP_FILES, MAX_FILE_BYTES + MAX_GROWTH * size)
    for sent in _unpack(name, source, allowance, depth=1):
        yield sent._replace(name=clean_name(sent.name))


def clean_name(name: str) -> str:
    """Composed as people type it, without characters that hide or reorder text."""
    composed = unicodedata.normalize("NFC", name.replace("\\", "/"))
    shown = "".join(char for char in composed if unicodedata.category(char)[0] != "C")
    return shown.strip()[-NAME_LENGTH:] or "unnamed"


def _too_large(name: str, limit: int) -> Sent:
    return Sent(
        name, refusal=storable("The file is larger than %(count)s MB.", count=limit // MEGABYTE)
    )


def _unpack(name: str, source: IO[bytes], allowance: Allowance, depth: int) -> Iterator[Sent]:
    if bundle := sniffing.APPLE_BUNDLE.match(name):  # a folder that is one document
        if name[bundle.end() + 1 :] in sniffing.APPLE_INDEX:
            yield Sent(bundle[0], refusal=APPLE_DOCUMENT)
        return
    size = source.seek(0, io.SEEK_END)
    source.seek(0)
    data = source.read(MAX_FILE_BYTES + 1)
    whole = Sent(name, data) if size <= MAX_FILE_BYTES else _too_large(name, MAX_FILE_BYTES)
    kind = sniffing.file_kind(data)
    if kind == "zip" and size > MAX_ZIP_BYTES:
        yield _too_large(name, MAX_ZIP_BYTES)
    elif kind == "zip":
        yield from _zip(whole, source, allowance, depth)
    elif kind == "mail" and not whole.refusal and depth <= MAX_DEPTH:
        yield from _mail(whole, allowance, depth)
    else:
        yield whole


def _mail(whole: Sent, allowance: Allowance, depth: int) -> Iterator[Sent]:
    try:
        mail = open_mail(whole.data)
    except UnreadableFile as error:
        yield Sent(whole.name, refusal=str(error))
        return
    for one in mail.attachments:
        name = f"{whole.name}/{one.name.replace('/', '_')}"
        yield from _unpack(name, io.BytesIO(one.data), allowance, depth + 1)
    if not mail.attachments:
        yield whole
    elif mail.body.strip():
        yield Sent(f"{whole.name}/{LETTER_NAME}", mail.letter())


def _zip(whole: Sent, source: IO[bytes], allowance: Allowance, depth: int) -> Iterator[Sent]:
    name = whole.name
    is_named_zip = PurePosixPath(name).suffix.lower() in (".zip", "")
    try:
        archive = Archive(source, MAX_ZIP_FILES, allowance.size)
    except BadArchive as error:
        yield Sent(name, refusal=str(error)) if is_named_zip else whole
        return
    # A ZIP under some program's own ending is that program's document, unless it holds CVs.
    holds_files = is_named_zip or any(map(_DOCUMENT_NAME.search, archive.names))
    if not holds_files or sniffing.zip_kind(archive) != "batch":
        yield whole
        return
    members = [member for member in archive.members if not sniffing.is_clutter(member.name)]
    size = sum(member.size for member in members if member.size <= _limit(member.name))
    if not members:
        yield Sent(name, refusal=storable("The ZIP holds no files."))
    elif depth > MAX_DEPTH:
        yield Sent(
            name, refusal=storable("ZIPs may be nested only %(count)s deep.", count=MAX_DEPTH)
        )
    elif len(members) > allowance.files:
        yield Sent(
            name, refusal=storable("A ZIP may hold at most %(count)s files.", count=MAX_ZIP_FILES)
        )
    elif size > allowance.size:
        yield Sent(
            name,
            refusal=storable("The ZIP unpacks to over %(count)s times its size.", count=MAX_GROWTH),
        )
    else:
        allowance.files -= len(members)
        allowance.size -= size
        for member in members:
            path = f"{name}/{member.name}"
            if member.size > _limit(path):
                yield _too_large(path, _limit(path))
                continue
            try:
                content = io.BytesIO(archive.read(member))
            except BadArchive as error:
                yield Sent(path, refusal=str(error))
            else:
                yield from _unpack(path, content, allowance, depth + 1)


def _limit(name: str) -> int:
    return MAX_INNER_ZIP_BYTES if name.lower().endswith(".zip") else MAX_FILE_BYTES
