"""Plain text, where spaces and tabs make the columns."""

import re

from candidates.reading import limits
from candidates.reading.document import Document, Fragment, Line, UnreadableFile
from candidates.reading.glyphs import MARKERS, clean
from candidates.reading.layout.margins import drop_page_lines
from candidates.reading.layout.order import reading_order
from candidates.reading.layout.pieces import Piece

_SIZE = 10.0
_ADVANCE = 6.0
_LONGEST_TITLE = 140
_LEADING = 12.0
_PIECE = re.compile(f"(?:[-*{MARKERS}] +)?\\S+(?: {{1,2}}\\S+)*")
_SPREAD_OUT = re.compile(r"[^\W\d] [^\W\d](?:  ?[^\s\d]){4,}")  # "A N A  R E I S"
_RULE = re.compile(r"\s*([-=_~*─═━#+|])(?:[-=_~*─═━#+| ]){2,}")
_BORDER = re.compile(r"[│┃║]|(?<=  )\||\|(?=  )|^\||\|$")
_MARKED_TITLE = re.compile(r"#{1,6} +(.+?)[ #]*|(?:={2,}|-{3,}|\*{3,}) *(\w.*?) *[-=*]{2,}")
_EMPHASIS = re.compile(r"\*\*(.+?)\*\*")


def read_text(text: str) -> Document:
    document = Document("text")
    document.lines = drop_page_lines(_lines(text), document.margins)
    return document


def _lines(text: str) -> list[Line]:
    if len(text) > limits.MAX_CHARACTERS:
        raise UnreadableFile(limits.TOO_MUCH_TEXT)
    rows = text.replace("\r\r\n", "\n").splitlines()
    if len(rows) > limits.MAX_LINES:
        raise UnreadableFile(limits.TOO_MUCH_TEXT)
    pieces: list[Piece] = []
    base = 0.0
    for row in rows:
        if _RULE.fullmatch(row):
            if pieces and pieces[-1].base == base and len(pieces[-1].text) < 50:
                underlined = abs(len(row.strip()) - len(pieces[-1].text)) <= 2
                pieces[-1].heading |= underlined
            continue
        base += _LEADING
        row = _BORDER.sub(" ", clean(row.replace("\t", "  \t").expandtabs()).rstrip())
        title = _MARKED_TITLE.fullmatch(row.strip()) if len(row) < _LONGEST_TITLE else None
        for found in _PIECE.finditer(title[1] or title[2] if title else row):
            left, right = found.start() * _ADVANCE, found.end() * _ADVANCE
            words = " ".join(found[0].split())
            if "  " in found[0] and _SPREAD_OUT.fullmatch(found[0]):
                words = " ".join(word.replace(" ", "") for word in found[0].split("  "))
            bold = bool(title) or _EMPHASIS.fullmatch(words) is not None
            words = _EMPHASIS.sub(r"\1", words)
            fragments = [Fragment(words, left, right, _SIZE, bold)]
            pieces.append(
                Piece(words, fragments, left, right, base, _SIZE, len(pieces), heading=bool(title))
            )
    return reading_order([pieces])
