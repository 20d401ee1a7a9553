"""Binary Word files (97 to 2003), written out as Word's XML and then read like a DOCX."""

import io
import re
import struct
from bisect import bisect_right
from collections import defaultdict
from xml.sax.saxutils import escape

import olefile

from candidates.reading import limits
from candidates.reading.document import Document, UnreadableFile
from candidates.reading.links import contact_links
from candidates.reading.office import doc_file, doc_markup
from candidates.reading.office.doc_file import Properties, WordFile
from candidates.reading.office.doc_markup import number
from candidates.reading.office.docx import read_word_xml
from candidates.reading.xml import parse_xml
from localisation.sentences import storable

_DAMAGED = storable("The Word file is damaged or cut short. Ask for the file again.")
_OTHER_KINDS = ("Workbook", "PowerPoint Document", "__substg1", "CONTENTS")
_WORD_95 = b"\xdc\xa5"
_SHAPE = b"\x0a\xf0\x08\0\0\0"  # an OfficeArtFSP record
_SHAPES_IN_EVERY_FILE = 2
_NOTE_SEPARATORS = 6  # the stories that come before the headers
_DEEPEST_TABLE = 10

_IN_TABLE, _DEPTH, _ENDS_ROW, _ENDS_INNER_CELL, _ENDS_INNER_ROW = (
    0x2416,
    0x6649,
    0x2417,
    0x244B,
    0x244C,
)
_DELETED, _SYMBOL = 0x0800, 0x6A09
_PARAGRAPH_END = re.compile("[\r\x07\x0c]")
_CONTROL = re.compile("([\x00-\x1f\ufffe\uffff])")
_FIELD_START, _FIELD_RESULT, _FIELD_END, _ANCHOR = "\x13", "\x14", "\x15", "\x08"
_CHARACTERS = {
    "\t": "<tab/>",
    "\x0b": "<br/>",
    "\x0c": '<br type="page"/>',
    "\x0e": '<br type="column"/>',
    "\x1e": "<noBreakHyphen/>",
}


def read_doc(data: bytes) -> Document | None:
    """None for other Office files in the same kind of container, and for those of Word 95."""
    if _names(data, "EncryptedPackage"):
        raise UnreadableFile(limits.LOCKED)
    if not _names(data, "WordDocument") and any(_names(data, name) for name in _OTHER_KINDS):
        return None
    try:
        with olefile.OleFileIO(io.BytesIO(data)) as container:
            if container.openstream("WordDocument").read(2) == _WORD_95:
                return None
            file, saved = WordFile(container), container.get_metadata().last_saved_time
        markup = _Writer(file).document(data.count(_SHAPE) > _SHAPES_IN_EVERY_FILE)
    except (OSError, ValueError, IndexError, OverflowError, struct.error) as error:
        raise UnreadableFile(_DAMAGED) from error
    paired = markup.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    document = read_word_xml(parse_xml(paired.encode()))
    document.container = "doc"
    document.links = contact_links(file.text.encode(errors="ignore"))
    if saved and str(saved) > "1990":  # a date that was never set reads as 1601
        document.note_date(str(saved))
    return document


def _names(data: bytes, stream: str) -> bool:
    return stream.encode("utf-16-le") in data


class _Writer:
    def __init__(self, file: WordFile) -> None:
        self._file = file
        self._fields: list[bool] = []  # whether each open field is still in its code
        self._sections: dict[int, str] = {}  # by the place of the last character
        self._shapes: dict[int, str] = {}  # by the place of the anchor

    def document(self, painted: bool) -> str:
        """`painted` is whether the page may have a colour."""
        file, stories = self._file, self._file.stories
        loose = self._add_shapes(doc_file.SHAPES, "body", doc_file.BOXES, "boxes")
        margins = self._add_shapes(
            doc_file.HEADER_SHAPES, "headers", doc_file.HEADER_BOXES, "header boxes"
        )
        margins += [
            self._story(stories["headers"][start:end])
            for start, end, _ in file.records(doc_file.HEADERS, 0)[_NOTE_SEPARATORS:]
        ]
        for _, end, record in file.records(doc_file.SECTIONS, 12):
            last = min(end, len(stories["body"])) - 1
            self._sections[last] = doc_markup.section_properties(file.section(record))
        parts = [self._story(stories[name]) for name in ("body", "footnotes", "endnotes")]
        body = "".join(parts + loose)
        background = '<background color="unknown"/>' * painted
        running = "".join([f"<hdr>{margin}</hdr>" for margin in margins])
        return f"<wordDocument>{background}<body>{body}</body>{running}</wordDocument>"

    def _add_shapes(self, shape_table: int, story: str, box_table: int, boxes: str) -> list[str]:
        """Notes each shape under its anchor, and returns the text boxes that have none."""
        file = self._file
        shapes = sorted(
            (int.from_bytes(record[:4], "little"), file.stories[story].start + start, record)
            for start, _, record in file.records(shape_table, 26)
        )
        held: dict[int, list[str]] = defaultdict(list)
        for start, end, record in file.records(box_table, 22)[:-1]:
            is_spare, identifier = struct.unpack_from("<H4xI", record, 8)
            if not is_spare:  # the shapes in a group are numbered after it
                owner = bisect_right(shapes, identifier, key=lambda shape: shape[0]) - 1
                held[owner].append(self._story(file.stories[boxes][start:end]))
        for index, (_, anchor, record) in enumerate(shapes):
            self._shapes[anchor] = doc_markup.shape(record, held[index])
        return held[-1]

    def _story(self, places: range) -> str:
        self._fields = []
        levels: list[list[str]] = [[]]  # the story, then the open cell of each depth of table
        cells: dict[int, list[str]] = defaultdict(list)
        start = places.start
        for found in _PARAGRAPH_END.finditer(self._file.text, start, places.stop):
            mark = found.start()
            if found[0] == "\x0c" and mark not in self._sections:
                continue  # a page break
            own, base = self._file.paragraph(mark)
            depth = max(min(number(own, _DEPTH, number(own, _IN_TABLE)), _DEEPEST_TABLE), 0)
            _close_levels(levels, cells, depth)
            levels += [[] for _ in range(depth + 1 - len(levels))]
            if depth and number(own, _ENDS_ROW if depth == 1 else _ENDS_INNER_ROW):
                _add_row(levels[depth - 1], doc_markup.row(cells.pop(depth, []), own))
            else:
                properties = doc_markup.paragraph_properties(own, self._sections.get(mark, ""))
                levels[depth].append(f"<p>{properties}{self._runs(start, mark, base)}</p>")
                if depth and (found[0] == "\x07" or number(own, _ENDS_INNER_CELL)):
                    cells[depth].append("".join(levels.pop()))
            start = mark + 1
        _close_levels(levels, cells, 0)
        return "".join(levels[0])

    def _runs(self, start: int, end: int, base: Properties) -> str:
        markup = []
        for places, own in self._file.runs(start, end, base):
            content = self._content(places)
            if content and not number(own, _DELETED):
                content = "<sym/>" if _SYMBOL in own else content
                markup.append(f"<r>{doc_markup.run_properties(own)}{content}</r>")
        return "".join(markup)

    def _content(self, places: range) -> str:
        markup, at, fields = [], places.start, self._fields
        for part in filter(None, _CONTROL.split(self._file.text[at : places.stop])):
            if part == _FIELD_START:
                fields.append(True)
            elif part in (_FIELD_RESULT, _FIELD_END):
                fields[-1:] = [False] * (part == _FIELD_RESULT)
            elif part == _ANCHOR:
                markup.append(f"<drawing>{self._shapes.pop(at, '')}</drawing>")
            elif not any(fields):
                is_text = not _CONTROL.match(part)
                markup.append(f"<t>{escape(part)}</t>" if is_text else _CHARACTERS.get(part, ""))
            at += len(part)
        return "".join(markup)


def _add_row(blocks: list[str], row: str) -> None:
    is_open = blocks[-1:] == ["</tbl>"]
    blocks[len(blocks) - is_open :] = ["<tbl>" * (not is_open), row, "</tbl>"]


def _close_levels(levels: list[list[str]], cells: dict[int, list[str]], depth: int) -> None:
    """What a careless writer left in cells below this depth is kept as plain blocks."""
    for inner in range(max([len(levels) - 1, *cells]), depth, -1):
        left = cells.pop(inner, []) + (levels.pop() if inner < len(levels) else [])
        levels[-1] += left
