"""The look that each paragraph of a binary Word file takes from its style.

office-oxide reports only direct formatting. The structures read here are those of [MS-DOC].
"""

import io
import re
import struct
from collections.abc import Iterator

import olefile
from msgspec.structs import replace

from candidates.reading import limits
from candidates.reading.office.blocks import Look

_FLAGS, _STYLE_SHEET, _PARAGRAPH_PAGES = 0x0A, 0xA2, 0x102  # offsets in the file's header
_PAGE = 512
_SWITCHES = {0x0835: "bold", 0x0836: "italic"}
_HALF_POINTS = 0x4A43
_OPERAND_SIZES = (1, 1, 2, 4, 2, 2, 0, 3)  # 0 where the operand opens with its own size
_LONGEST_CHAIN = 20
_KEY_BYTES = 400


def key_of(text: bytes) -> bytes:
    """A paragraph's opening, the same whether it is stored in one byte a letter or in two.

    Fields lose their codes.
    """
    return re.sub(rb"\x13[^\x14\x15]*|[^0-9A-Za-z]", b"", text[:_KEY_BYTES])[:60]


def styled_looks(data: bytes) -> dict[bytes, Look]:
    """By each paragraph's `key_of`. Empty if the styles are damaged, since the text may not be."""
    try:
        with olefile.OleFileIO(io.BytesIO(data)) as file:
            main = file.openstream("WordDocument").read()
            table = file.openstream(f"{_short(main, _FLAGS) >> 9 & 1}Table").read()
        styles = list(_styles(_part(main, table, _STYLE_SHEET)))
        used = dict(_paragraphs(main, _part(main, table, _PARAGRAPH_PAGES)))
        looks = {style: _look(styles, style) for style in set(used.values())}
    except (OSError, ValueError, IndexError, struct.error):
        return {}
    return {key: looks[style] for key, style in used.items()}


def _short(data: bytes, at: int) -> int:
    return struct.unpack_from("<H", data, at)[0]


def _part(main: bytes, table: bytes, at: int) -> bytes:
    start, length = struct.unpack_from("<II", main, at)
    return table[start : start + length]


def _styles(sheet: bytes) -> Iterator[tuple[int, bytes]]:
    """For each style, the one that it is based on and its character properties."""
    at = 2 + _short(sheet, 0)
    for _ in range(_short(sheet, 2)):
        style = sheet[at + 2 : at + 2 + _short(sheet, at)]
        at += 2 + len(style) + len(style) % 2
        if not style or _short(style, 2) & 15 != 1:  # not a paragraph's
            yield -1, b""
            continue
        start = _short(sheet, 4)
        start += 4 + 2 * _short(style, start)  # past its name
        start += 2 + (_short(style, start) + 1) // 2 * 2  # past its paragraph properties
        yield _short(style, 2) >> 4, style[start + 2 : start + 2 + _short(style, start)]


def _look(styles: list[tuple[int, bytes]], number: int, depth: int = 0) -> Look:
    if not 0 <= number < len(styles) or depth > _LONGEST_CHAIN:
        return Look(size=10.0)
    base, properties = styles[number]
    look, at = _look(styles, base, depth + 1), 0
    while at + 2 < len(properties):
        code, value = _short(properties, at), properties[at + 2]
        if name := _SWITCHES.get(code):  # 0x80 keeps the base's value, and 0x81 turns it
            look = replace(look, **{name: bool(value & 1) != (value > 1 and getattr(look, name))})
        elif code == _HALF_POINTS:
            look = replace(look, size=max(_short(properties, at + 2) / 2, 4))
        at += 2 + (_OPERAND_SIZES[code >> 13] or 1 + value)
    return look


def _paragraphs(main: bytes, index: bytes) -> Iterator[tuple[bytes, int]]:
    """Each paragraph's key, and the number of its style."""
    count = min((len(index) - 4) // 8, limits.MAX_LINES // 10)
    for number in struct.unpack_from(f"<{count}I", index, len(index) - 4 * count):
        page = main[number * _PAGE : (number + 1) * _PAGE]
        edges = struct.unpack_from(f"<{page[-1] + 1}I", page)
        for run in range(page[-1]):
            at = 2 * page[4 * len(edges) + 13 * run]
            text = main[edges[run] : min(edges[run + 1], edges[run] + _KEY_BYTES)]
            yield key_of(text), _short(page, at + (1 if page[at] else 2)) if at else 0
