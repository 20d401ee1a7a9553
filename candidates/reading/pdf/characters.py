"""A page's characters as they were printed, with one code for each of PDFium's indices."""

import ctypes
import re
import unicodedata
from typing import Any

import pypdfium2.raw as raw

from candidates.reading import limits
from candidates.reading.document import UnreadableFile
from candidates.reading.glyphs import ACCENTS
from candidates.reading.pdf import native

LINE_END_HYPHEN = "\x02"  # PDFium puts no line break after it

_NOTHING = "\u200b"  # keeps the index of an accent that has joined its letter
_DOUBTFUL = re.compile(f"[\x02\ufffe\xad{''.join(ACCENTS)}]")


def page_characters(textpage: Any) -> str:
    text = _as_stored(textpage)
    if not (doubtful := [found.start() for found in _DOUBTFUL.finditer(text)]):
        return text
    characters = list(text)
    for at in doubtful:
        if text[at] in ACCENTS:
            _join_accent(textpage, characters, at)
        elif text[at] == "\xad":  # many fonts give their only hyphen this code
            left, right = _ink_edges(textpage, at)
            characters[at] = "-" if right > left else _NOTHING
        else:  # PDFium uses these codes for glyphs that have no text, too
            characters[at] = LINE_END_HYPHEN if raw.FPDFText_IsHyphen(textpage, at) else "\ufffd"
    return "".join(characters)


def _as_stored(textpage: Any) -> str:
    count = raw.FPDFText_CountChars(textpage)
    if count > limits.MAX_CHARACTERS:
        raise UnreadableFile(limits.TOO_MUCH_TEXT)
    if count <= 0:
        return ""
    buffer = (ctypes.c_ushort * (2 * count + 1))()
    written = raw.FPDFText_GetText(textpage, 0, count, buffer) - 1
    text = bytes(buffer)[: 2 * max(written, 0)].decode("utf-16-le", "surrogatepass")
    if len(text) == written == count:
        return text
    page = native.handle(textpage)  # some characters were left out, or took two codes
    return "".join([chr(min(native.char_code(page, at), 0x10FFFF)) for at in range(count)])


def _join_accent(textpage: Any, characters: list[str], at: int) -> None:
    """An accent drawn by itself, before or after its letter, belongs to the one that it is on."""
    middle = sum(_ink_edges(textpage, at)) / 2
    for near in (at + 1, at - 1, at + 2, at - 2):
        if 0 <= near < len(characters) and characters[near].isalpha():
            left, right = _ink_edges(textpage, near)
            letter = characters[near].replace("ı", "i") + ACCENTS[characters[at]]
            letter = unicodedata.normalize("NFC", letter)
            if left <= middle <= right and len(letter) == 1:
                characters[near] = letter
                opens_word = at == 0 or characters[at - 1].isspace()
                characters[at] = " " if opens_word and near > at else _NOTHING
                return


def _ink_edges(textpage: Any, at: int) -> tuple[float, float]:
    left, right, bottom, top = (ctypes.c_double() for _ in range(4))
    raw.FPDFText_GetCharBox(textpage, at, left, right, bottom, top)
    return left.value, right.value
