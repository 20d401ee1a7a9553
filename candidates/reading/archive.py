"""ZIP containers, unpacked within limits."""

import io
import lzma
import zipfile
import zlib

from candidates.reading import limits
from candidates.reading.document import UnreadableFile
from candidates.reading.xml import Element, parse_xml

_DAMAGED = "The file is damaged or cut short: its ZIP container cannot be opened."
_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    ValueError,
    NotImplementedError,
)


class Archive:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _FAULTS as error:
            raise UnreadableFile(_DAMAGED) from error
        self.names = self._zip.namelist()
        self._allowance = limits.MAX_UNPACKED_BYTES
        if len(self.names) > limits.MAX_ZIP_MEMBERS:
            raise UnreadableFile(
                f"The ZIP holds more than the limit of {limits.MAX_ZIP_MEMBERS:,} files."
            )

    def read(self, name: str) -> bytes:
        member = self._zip.getinfo(name)
        if member.flag_bits & 1:
            raise UnreadableFile(limits.LOCKED)
        self._allowance -= member.file_size
        if self._allowance < 0:
            raise UnreadableFile(limits.TOO_LARGE_UNPACKED)
        # Only these two methods stop unpacking at the size asked for.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise UnreadableFile("The ZIP uses an unusual compression method. Save it again.")
        try:
            with self._zip.open(member) as stream:
                return stream.read(member.file_size + 1)
        except _FAULTS as error:
            raise UnreadableFile(_DAMAGED) from error

    def xml(self, name: str) -> Element | None:
        return parse_xml(self.read(name)) if name in self.names else None
