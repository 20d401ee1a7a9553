"""ZIP files from strangers, unpacked within limits."""

import io
import struct
import zipfile
import zlib
from typing import IO, NamedTuple

from localisation.sentences import storable
from vocabulary.files.decoding import decode

SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")

_DAMAGED = storable("The file is damaged or cut short: its ZIP container cannot be opened.")
_FAULTS = (
    zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError, OverflowError,
    NotImplementedError,
)  # fmt: skip
_ENCRYPTED_FLAG, _UTF8_FLAG = 0x1, 0x800
_UNICODE_PATH_FIELD = 0x7075


class BadArchive(Exception):
    """The message names the cause, in words for a user."""


class Member(NamedTuple):
    name: str
    size: int
    entry: zipfile.ZipInfo


class Archive:
    def __init__(self, source: bytes | IO[bytes], most_files: int, most_bytes: int) -> None:
        """`most_bytes` bounds all that is read from it, together."""
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)
        except _FAULTS as error:
            raise BadArchive(_DAMAGED) from error
        entries = self._zip.infolist()
        if len(entries) > most_files:
            raise BadArchive(
                storable("The ZIP holds more than the limit of %(count)s files.", count=most_files)
            )
        self.members = [
            Member(name, entry.file_size, entry)
            for entry in entries
            if not (name := _name_of(entry).replace("\\", "/")).endswith("/")
        ]
        self.names = {member.name: member for member in self.members}
        self._most_bytes = self._bytes_left = most_bytes

    def read(self, member: Member | str) -> bytes:
        _, size, entry = self.names[member] if isinstance(member, str) else member
        if entry.flag_bits & _ENCRYPTED_FLAG:
            raise BadArchive(
                storable("The ZIP is protected by a password. Unpack it and send the files.")
            )
        self._bytes_left -= size
        if self._bytes_left < 0:
            raise BadArchive(too_large_unpacked(self._most_bytes))
        # Only these two methods stop unpacking at the size asked for.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadArchive(
                storable("The ZIP uses unusual compression. Unpack it and send the files.")
            )
        try:
            with self._zip.open(entry) as stream:
                return stream.read(size + 1)
        except _FAULTS as error:
            raise BadArchive(_DAMAGED) from error


def too_large_unpacked(most_bytes: int) -> str:
    return storable(
        "The file unpacks to more than the limit of %(count)s MB.", count=most_bytes // 2**20
    )


def _name_of(entry: zipfile.ZipInfo) -> str:
    """Without the flag, macOS still writes UTF-8, and Windows writes its DOS code page."""
    if entry.flag_bits & _UTF8_FLAG or (entry.filename.isascii() and not entry.extra):
        return entry.filename
    extra = entry.extra
    while len(extra) >= 4:
        field, length = struct.unpack_from("<HH", extra)
        if field == _UNICODE_PATH_FIELD and length > 5:
            return extra[9 : 4 + length].decode(errors="replace")
        extra = extra[4 + length :]
    if entry.filename.isascii():
        return entry.filename
    return decode(entry.orig_filename.encode("cp437"), "utf-8", "cp850")
