"""Turn what was sent into single files, opening ZIPs within limits."""

import io
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import IO, NamedTuple

from candidates.models.people import NAME_LENGTH
from candidates.parsing.pipeline import is_single_cv_zip
from candidates.reading.limits import MAX_FILE_BYTES, MEGABYTE

MAX_ZIP_BYTES = 2048 * MEGABYTE
MAX_INNER_ZIP_BYTES = 200 * MEGABYTE
MAX_ZIP_FILES = 50_000
MAX_ZIP_DEPTH = 3
MAX_GROWTH = 100  # times its own size that a ZIP may unpack to

CLUTTER = {"thumbs.db", "desktop.ini", ".ds_store"}
PACKAGE_MARKS = {"[Content_Types].xml", "mimetype"}  # of office files, which are ZIPs too
ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
ZIP_ERRORS = (
    zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError, OverflowError,
    NotImplementedError,
)  # fmt: skip
ENCRYPTED_FLAG, UTF8_FLAG = 0x1, 0x800
UNICODE_PATH_FIELD = 0x7075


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
    if is_clutter(name):
        return
    size = source.seek(0, io.SEEK_END)
    allowance = Allowance(MAX_ZIP_FILES, MAX_FILE_BYTES + MAX_GROWTH * size)
    for sent in _unpack(name, source, size, allowance, depth=1):
        yield sent._replace(name=clean_name(sent.name))


def is_clutter(name: str) -> bool:
    parts = name.replace("\\", "/").lower().split("/")
    return "__macosx" in parts or parts[-1] in CLUTTER or parts[-1].startswith(("._", "~$"))


def clean_name(name: str) -> str:
    """Composed as people type it, without characters that hide or reorder text."""
    composed = unicodedata.normalize("NFC", name.replace("\\", "/"))
    shown = "".join(char for char in composed if unicodedata.category(char)[0] != "C")
    return shown.strip()[-NAME_LENGTH:] or "unnamed"


def _too_large(name: str, limit: int) -> Sent:
    return Sent(name, refusal=f"The file is larger than {limit // MEGABYTE:,} MB.")


def _unpack(
    name: str, source: IO[bytes], size: int, allowance: Allowance, depth: int
) -> Iterator[Sent]:
    source.seek(0)
    data = source.read(MAX_FILE_BYTES + 1)
    whole = Sent(name, data) if size <= MAX_FILE_BYTES else _too_large(name, MAX_FILE_BYTES)
    if not data.startswith(ZIP_STARTS):
        yield whole
        return
    if size > MAX_ZIP_BYTES:
        yield _too_large(name, MAX_ZIP_BYTES)
        return
    try:
        archive = zipfile.ZipFile(source)
    except ZIP_ERRORS:
        damaged = Sent(name, refusal="The ZIP is damaged or incomplete.")
        yield damaged if name.lower().endswith(".zip") else whole
        return
    with archive:
        if PACKAGE_MARKS & set(archive.namelist()) or (whole.data and is_single_cv_zip(data)):
            yield whole
        else:
            yield from _members(name, archive, allowance, depth)


def _members(
    name: str, archive: zipfile.ZipFile, allowance: Allowance, depth: int
) -> Iterator[Sent]:
    named = [(_member_name(info), info) for info in archive.infolist()]
    members = [
        (f"{name}/{inner}", info)
        for inner, info in named
        if not inner.endswith(("/", "\\")) and not is_clutter(inner)
    ]
    size = sum(info.file_size for path, info in members if info.file_size <= _limit(path))
    if not members:
        yield Sent(name, refusal="The ZIP holds no files.")
    elif depth > MAX_ZIP_DEPTH:
        yield Sent(name, refusal=f"ZIPs may be nested only {MAX_ZIP_DEPTH} deep.")
    elif len(members) > allowance.files:
        yield Sent(name, refusal=f"A ZIP may hold at most {MAX_ZIP_FILES:,} files.")
    elif size > allowance.size:
        yield Sent(name, refusal=f"The ZIP unpacks to over {MAX_GROWTH} times its size.")
    else:
        allowance.files -= len(members)
        allowance.size -= size
        for path, info in members:
            content = _read_member(path, archive, info)
            if content.refusal:
                yield content
            else:
                data = content.data
                yield from _unpack(path, io.BytesIO(data), len(data), allowance, depth + 1)


def _limit(name: str) -> int:
    return MAX_INNER_ZIP_BYTES if name.lower().endswith(".zip") else MAX_FILE_BYTES


def _read_member(name: str, archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Sent:
    if info.flag_bits & ENCRYPTED_FLAG:
        return Sent(
            name, refusal="The ZIP is locked with a password. Unpack it and send the files."
        )
    if info.file_size > _limit(name):
        return _too_large(name, _limit(name))
    # Python puts no bound on what the other methods unpack in one step.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return Sent(name, refusal="The ZIP uses unusual compression. Unpack it and send the files.")
    try:
        with archive.open(info) as member:
            return Sent(name, member.read(info.file_size + 1))
    except ZIP_ERRORS:
        return Sent(name, refusal="This part of the ZIP is damaged.")


def _member_name(info: zipfile.ZipInfo) -> str:
    """Without the flag, macOS still writes UTF-8, and Windows writes its DOS code page."""
    if info.flag_bits & UTF8_FLAG:
        return info.filename
    extra = info.extra
    while len(extra) >= 4:
        field, length = struct.unpack_from("<HH", extra)
        if field == UNICODE_PATH_FIELD and length > 5:
            return extra[9 : 4 + length].decode(errors="replace")
        extra = extra[4 + length :]
    raw = info.orig_filename.encode("cp437")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp850")
