"""Rich Text Format: a small interpreter for the control words that carry text and its look."""

import codecs
import re
from contextlib import suppress
from itertools import pairwise
from typing import AnyStr

from msgspec import Struct
from msgspec.structs import replace

from candidates.reading import limits
from candidates.reading.colours import WHITE, Colour, alike
from candidates.reading.document import Document, UnreadableFile
from candidates.reading.office.blocks import (
    PAGE_MARGIN,
    Block,
    Cell,
    Look,
    Paragraph,
    Table,
    TextBox,
)
from candidates.reading.office.order import fill
from localisation.sentences import storable

_TOKEN = re.compile(
    rb"\\([a-zA-Z]{1,32})(-?\d{1,9})? ?|\\([^'])|([{}])|((?:[^\\{}]++|\\'[0-9a-fA-F]{0,2})++)",
    re.DOTALL,
)
_ESCAPED_BYTE = re.compile(rb"\\'([0-9a-fA-F]{2})?")
_RAW_RUN = re.compile(rb"([\x80-\xff]+)")
_SILENT = {
    *("fonttbl", "stylesheet", "info", "pict", "object", "nonshppict", "shprslt", "sp", "xe", "tc"),
    *("listtext", "pntext", "fldinst", "annotation", "nonesttables", "listtable"),
}
_MARGINS = {part + side for part in ("header", "footer") for side in ("", "l", "r", "f")}
_STORIES = {"shptxt", "dptxbxtext", "footnote"}
_STARRED_YET_READ = {"shpinst", "do", "nesttableprops", "ud", *_STORIES}
_CHARACTERS = {
    **{"tab": "\t", "line": "\n", "emdash": "—", "endash": "–", "bullet": "•", "emspace": " "},
    **{"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”", "enspace": " "},
    **{"~": " ", "_": "-", "\\": "\\", "{": "{", "}": "}"},
}
_SWITCHES = {"b": "bold", "i": "italic", "v": "concealed"}
_MEASURES = {"li": "indent", "fi": "first_line", "sb": "before", "sa": "after"}
_ALIGNMENTS = {"ql": 0.0, "qj": 0.0, "qc": 0.5, "qr": 1.0}
_SHAPE_EDGE = re.compile(rb"\\shp(left|top|right)(-?\d{1,9})")
_FROM_PAGE = rb"\\shpb%bpage|\\sn posrel%b\}\s*\{\\sv 1\}"
_X_FROM_PAGE = re.compile(_FROM_PAGE % (b"x", b"h"))
_Y_FROM_PAGE = re.compile(_FROM_PAGE % (b"y", b"v"))
_SHAPE_REACH = 8_000  # bytes of properties before a shape's text
_NO_MARKER = re.compile(rb"\\listtext(?:\\(?!u-?\d|bullet)[a-z]+-?\d* ?)*+\s*\}")
_PARAGRAPH_END = re.compile(rb"\\(?:par(?![a-z])|[\r\n])")
_COLOUR_TABLE = re.compile(rb"\{\\colortbl([^}]*)")
_CHANNELS = re.compile(rb"\\red(\d{1,3})\s*\\green(\d{1,3})\s*\\blue(\d{1,3})")
_CELL_SHADE = re.compile(rb"\\clcbpat(?:raw)?(\d{1,5})")
_REVISED = re.compile(rb"\\revtim\\yr(\d{4})\\mo(\d\d?)\\dy(\d\d?)")
_SHAPE_FILL = re.compile(rb"\\sn (?:fillColor|pib)\}|\\dpfillbg|\\background")
_FONT = re.compile(rb"\\f(\d{1,9})(?!\d)[^;{}]{0,80}?\\fcharset(\d{1,3})")
# The code page of each \fcharset. The others mean the document's own.
_CODE_PAGES = {
    77: "mac_roman", 128: "cp932", 129: "cp949", 134: "cp936", 136: "cp950", 161: "cp1253",
    162: "cp1254", 163: "cp1258", 177: "cp1255", 178: "cp1256", 186: "cp1257", 204: "cp1251",
    222: "cp874", 238: "cp1250", 254: "cp437", 255: "cp850",
}  # fmt: skip
_DEEPEST_TABLE = 10


class _Story:
    """A run of text with its own paragraphs and tables: the body, a header or a text box."""

    def __init__(self) -> None:
        self.levels: list[list[Block]] = [[]]  # the story, then the open cell of each table depth
        self.rows: dict[int, list[Cell]] = {}
        self.runs: list[tuple[str, Look]] = []
        self.boxes: list[Block] = []
        self.edges: dict[int, list[float]] = {}  # of the cells of a row, at each depth

    def level(self, depth: int) -> list[Block]:
        self.levels += [[] for _ in range(depth + 1 - len(self.levels))]
        return self.levels[depth]

    def end_cell(self, depth: int) -> None:
        self.rows.setdefault(depth, []).append(Cell(self.level(depth)))
        self.levels[depth] = []

    def end_row(self, depth: int) -> None:
        outer = self.level(depth - 1)
        if row := self.rows.pop(depth, None):
            edges = pairwise([0.0, *self.edges.get(depth, ())])
            for cell, (left, right) in zip(row, edges, strict=False):
                # Rows share no grid, so every point of width is a line of one.
                cell.width, cell.span = max(right - left, 0.0), max(round(right - left), 1)
            if outer and isinstance(outer[-1], Table):
                outer[-1].rows.append(row)
            else:
                outer.append(Table([row]))

    def close(self, depth: int) -> None:
        """End the tables that a careless writer left open below this depth."""
        for inner in range(len(self.levels) - 1, depth, -1):
            if self.levels[inner]:
                self.end_cell(inner)
            self.end_row(inner)
        del self.levels[depth + 1 :]


class _Format(Struct):
    indent: float = 0.0
    first_line: float = 0.0
    before: float = 0.0
    after: float = 0.0
    stops: tuple[float, ...] = ()
    bullet: bool = False
    heading: bool = False
    align: float = 0.0
    depth: int = 0
    shade: Colour | None = None


class _Group(Struct):
    story: _Story
    look: Look
    format: _Format
    silent: bool = False
    deleted: bool = False
    font: int | None = None
    fallback: int = 1  # how many characters repeat each \u for old readers


def read_rtf(data: bytes) -> Document:
    if len(_PARAGRAPH_END.findall(data)) > limits.MAX_LINES:
        raise UnreadableFile(limits.TOO_MUCH_TEXT)
    reader = _Reader(data)
    reader.run()
    document = fill(Document("rtf"), reader.body.levels[0], [s.levels[0] for s in reader.margins])
    if revised := _REVISED.search(data):
        document.note_date("{}-{:02}-{:02}".format(*map(int, revised.groups())))
    return document


def _unescaped(code: re.Match[bytes]) -> bytes:
    return bytes([int(code[1], 16)]) if code[1] else b""


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        table = _COLOUR_TABLE.search(data)
        entries = [_CHANNELS.search(entry) for entry in (table[1] if table else b"").split(b";")]
        self.colours: dict[int, Colour] = {
            index: (int(found[1]), int(found[2]), int(found[3]))
            for index, found in enumerate(entries)
            if found
        }
        shades = (self.colours.get(int(index), WHITE) for index in _CELL_SHADE.findall(data))
        self.shaded_cells = not all(alike(shade, WHITE) for shade in shades)
        self.plain = Look(size=12.0, backdrop=_SHAPE_FILL.search(data) is not None)
        self.body = _Story()
        self.margins: list[_Story] = []
        self.group = _Group(self.body, self.plain, _Format())
        self.outer: list[_Group] = []
        self.encoding = "cp1252"
        # Scripts and templates write UTF-8 as it is, whatever code page the file declares.
        self.has_raw_utf8 = not data.isascii() and data.decode(errors="ignore").encode() == data
        self.default_font = 0
        self.charsets = {int(font): int(charset) for font, charset in _FONT.findall(data)}
        self.to_skip = 0
        self.position = self.page = 0
        self.page_ended = self.unmarked = False

    def run(self) -> None:
        position, starred = self.data.index(b"{"), False
        for _ in range(limits.MAX_ELEMENTS):
            token = _TOKEN.match(self.data, position)
            if token is None:
                raise UnreadableFile(
                    storable("The RTF file is damaged or cut short. Ask for it again.")
                )
            position = token.end()
            word, number, symbol, brace, text = token.groups()
            if brace == b"{":
                self._open()
            elif brace:
                self._close()
                if not self.outer:
                    self._end_story(self.body)
                    return
            elif word == b"bin":
                position += max(int(number or 0), 0)
            elif self.group.silent:
                continue
            elif word:
                name, self.position = word.decode(), token.start()
                self.group.silent = starred and name not in _STARRED_YET_READ
                self._control(name, int(number) if number else None)
            elif symbol:
                self._control("par" if symbol in b"\r\n" else symbol.decode("latin-1"), None)
            else:
                self._text(text.translate(None, b"\r\n"))
            starred = symbol == b"*"
        raise UnreadableFile(limits.TOO_MANY_ELEMENTS)

    def _open(self) -> None:
        if len(self.outer) >= limits.MAX_NESTING:
            raise UnreadableFile(limits.TOO_DEEP)
        self.outer.append(self.group)
        self.group = replace(self.group)

    def _close(self) -> None:
        story, outer = self.group.story, self.outer[-1]
        if story is not outer.story or (len(self.outer) == 1 and story.runs):
            self._end_story(story)
        self.group, self.to_skip = self.outer.pop(), 0

    def _end_story(self, story: _Story) -> None:
        if story.runs or story.boxes:
            self._end_paragraph(0)
        story.close(0)

    def _text(self, text: bytes) -> None:
        font = self.default_font if self.group.font is None else self.group.font
        encoding = _CODE_PAGES.get(self.charsets.get(font, 0), self.encoding)
        for run in _RAW_RUN.split(text) if self.has_raw_utf8 else [text]:
            if self.has_raw_utf8 and not run.isascii():
                self._write(self._after_fallback(run.decode(errors="replace")))
            else:
                coded = self._after_fallback(_ESCAPED_BYTE.sub(_unescaped, run))
                self._write(coded.decode(encoding, "replace"))

    def _after_fallback(self, text: AnyStr) -> AnyStr:
        skipped = min(self.to_skip, len(text))
        self.to_skip -= skipped
        return text[skipped:]

    def _write(self, text: str) -> None:
        group = self.group
        if text and not group.deleted:
            look = group.look
            if group.format.depth and self.shaded_cells:
                look = replace(look, backdrop=True)
            elif group.format.shade and not look.background:
                look = replace(look, background=group.format.shade)
            group.story.runs.append((text, look))

    def _end_paragraph(self, depth: int) -> None:
        story, format_ = self.group.story, self.group.format
        story.close(depth)
        indent = format_.indent + (0 if format_.bullet else min(format_.first_line, 0))
        stops = sorted([*format_.stops, format_.indent])
        paragraph = Paragraph(
            story.runs,
            indent,
            format_.before,
            format_.after,
            stops,
            format_.bullet and not self.unmarked,
            format_.heading,
            align=format_.align,
            mark_size=self.group.look.size,
            opens_page=self.page_ended,
        )
        self.page_ended = self.unmarked = False
        story.level(depth).extend([paragraph, *story.boxes])
        story.runs, story.boxes = [], []

    def _control(self, name: str, number: int | None) -> None:
        group = self.group
        if name in _CHARACTERS:
            self._write(_CHARACTERS[name])
        elif name == "u" and number is not None:
            self._write(chr(number % 0x10000))
            self.to_skip = group.fallback
        elif name == "uc":
            group.fallback = max(number or 0, 0)
        elif name == "ansicpg":
            with suppress(LookupError):
                self.encoding = codecs.lookup(f"cp{number}").name
        elif name in _SILENT or name == "colortbl":
            group.silent = True
            self.unmarked |= _NO_MARKER.match(self.data, self.position) is not None
        elif name in _MARGINS or name in _STORIES:
            story = _Story()
            if name in _MARGINS:
                self.margins.append(story)
            else:
                box = TextBox(story.levels[0], page=self.page)
                group.story.boxes.append(self._placed(box) if name == "shptxt" else box)
            group.story, group.format = story, _Format()
        else:
            self._structure(name, number or 0)
            self._character_format(name, number)
            self._paragraph_format(name, number or 0)

    def _placed(self, box: TextBox) -> TextBox:
        """A shape gives its place before its text. One in a group has none of its own."""
        before = self.data[max(self.position - _SHAPE_REACH, 0) : self.position]
        _, found, shape = before.rpartition(b"\\shpinst")
        edges = {side: int(twips) / 20 for side, twips in _SHAPE_EDGE.findall(shape)}
        if found and len(edges) == 3:
            box.left = edges[b"left"] + (0.0 if _X_FROM_PAGE.search(shape) else PAGE_MARGIN)
            box.width = max(edges[b"right"] - edges[b"left"], 0.0)
            if _Y_FROM_PAGE.search(shape):
                box.top = edges[b"top"]
            else:
                box.drop = edges[b"top"]
        return box

    def _structure(self, name: str, number: int) -> None:
        story, depth = self.group.story, self.group.format.depth
        if name in ("par", "sect", "page"):
            self._end_paragraph(depth)
            self.page_ended = name == "page"
            self.page += name != "par"
        elif name == "pagebb" and not self.page_ended:
            self.page, self.page_ended = self.page + 1, True
        elif name == "trowd":
            story.edges[max(depth, 1)] = []
        elif name == "cellx":
            story.edges.setdefault(max(depth, 1), []).append(number / 20)
        elif name in ("cell", "nestcell"):
            depth = 1 if name == "cell" else max(depth, 2)
            self._end_paragraph(depth)
            story.end_cell(depth)
        elif name in ("row", "nestrow"):
            story.end_row(1 if name == "row" else max(depth, 2))

    def _character_format(self, name: str, number: int | None) -> None:
        group = self.group
        if name in _SWITCHES:
            group.look = replace(group.look, **{_SWITCHES[name]: number != 0})
        elif name == "plain":
            group.look, group.deleted, group.font = self.plain, False, None
        elif name == "f":
            group.font = number
        elif name == "deff":
            self.default_font = number or 0
        elif name == "deleted":
            group.deleted = number != 0
        elif name == "fs" and number and number > 0:
            group.look = replace(group.look, size=number / 2)
        elif name == "cf":
            group.look = replace(group.look, colour=self.colours.get(number or 0))
        elif name in ("cb", "chcbpat", "highlight"):
            group.look = replace(group.look, background=self.colours.get(number or 0))

    def _paragraph_format(self, name: str, number: int) -> None:
        group = self.group
        format_ = group.format
        if name == "pard":
            group.format = _Format()
        elif name in _MEASURES:
            group.format = replace(format_, **{_MEASURES[name]: number / 20})
        elif name in _ALIGNMENTS:
            group.format = replace(format_, align=_ALIGNMENTS[name])
        elif name == "tx":
            group.format = replace(format_, stops=(*format_.stops[-30:], number / 20))
        elif name in ("ls", "pnlvlblt", "pn"):
            group.format = replace(format_, bullet=True)
        elif name == "outlinelevel":
            group.format = replace(format_, heading=number < 9)
        elif name in ("intbl", "itap"):
            depth = max(format_.depth, 1) if name == "intbl" else min(number, _DEEPEST_TABLE)
            group.format = replace(format_, depth=max(depth, 0))
        elif name == "cbpat":
            group.format = replace(format_, shade=self.colours.get(number))
