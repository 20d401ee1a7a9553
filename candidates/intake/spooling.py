"""Hold all the files of a large request in one temporary file.

Django would keep a file open for each, and a system often allows a process only 1,024 or 256.
"""

import io
import os
import tempfile
import weakref
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.core.files.uploadhandler import FileUploadHandler


class _Spool:
    """It lasts as long as any of its parts."""

    def __init__(self) -> None:
        self.file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self.file.close)


class _Part(io.RawIOBase):
    def __init__(self, spool: _Spool, start: int, size: int) -> None:
        self._spool: _Spool | None = spool
        self._start, self._size, self._position = start, size, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = max(0, (0, self._position, self._size)[whence] + offset)
        return self._position

    def readinto(self, buffer: Any) -> int:
        assert self._spool
        length = max(0, min(len(buffer), self._size - self._position))
        data = os.pread(self._spool.file.fileno(), length, self._start + self._position)
        buffer[: len(data)] = data
        self._position += len(data)
        return len(data)

    def close(self) -> None:
        self._spool = None
        super().close()


class SpoolingUploadHandler(FileUploadHandler):
    _spool: _Spool | None = None

    def receive_data_chunk(self, raw_data: bytes, start: int) -> None:
        self._opened().file.write(raw_data)

    def file_complete(self, file_size: int) -> UploadedFile:
        spool = self._opened()
        spool.file.flush()
        part = io.BufferedReader(_Part(spool, spool.file.tell() - file_size, file_size))
        return UploadedFile(part, self.file_name, self.content_type, file_size, self.charset)

    def upload_complete(self) -> None:
        self._spool = None

    def _opened(self) -> _Spool:
        self._spool = self._spool or _Spool()
        return self._spool
