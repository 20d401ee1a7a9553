"""A guard against small PDFs that unpack to gigabytes, which PDFium would do without limit."""

import re
import zlib

from candidates.reading import limits
from candidates.reading.document import UnreadableFile

_STREAM = re.compile(rb"stream\r?\n(?=[\x08\x18\x28\x38\x48\x58\x68\x78])")
_DICTIONARY_REACH = 1000
_PICTURE = re.compile(rb"/Subtype\s*/Image")
_STEP = 16_384
_MOST_LAYERS = 4


def refuse_bombs(data: bytes) -> None:
    """Pictures are left out: they are large by nature, and only unpacked for OCR."""
    allowance = limits.MAX_UNPACKED_BYTES
    view, done = memoryview(data), 0
    for found in _STREAM.finditer(data):
        start = found.end()
        opening = data[max(start - _DICTIONARY_REACH, 0) : start].rpartition(b"obj")[2]
        if start < done or _PICTURE.search(opening):
            continue
        content, used = _inflate(view[start:], allowance)
        done = start + used
        for _ in range(min(opening.count(b"/Fl"), _MOST_LAYERS) - 1):
            content = _inflate(memoryview(content), allowance)[0]
        allowance -= len(content)


def _inflate(packed: memoryview, allowance: int) -> tuple[bytes, int]:
    inflater, parts, used = zlib.decompressobj(), [], 0
    while used < len(packed) and not inflater.eof:
        try:
            parts.append(inflater.decompress(packed[used : used + _STEP]))
        except zlib.error:
            break  # not packed this way, or damaged: PDFium will judge
        used += _STEP
        allowance -= len(parts[-1])
        if allowance < 0:
            raise UnreadableFile(limits.TOO_LARGE_UNPACKED)
    return b"".join(parts), min(used, len(packed)) - len(inflater.unused_data)
