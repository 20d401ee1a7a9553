"""Words joined into pieces: stretches of one printed line with no wide gap in them."""

from collections import Counter
from itertools import pairwise

from msgspec import Struct

from candidates.reading.document import Fragment
from candidates.reading.glyphs import MARKERS, clean, drop_leaders, text_of

Style = tuple[float, bool, bool]  # size, bold, italic
Word = tuple[str, float, float, float, Style]  # text, left, right, baseline from the top, style

WIDE_GAP = 0.9  # of the font size
WORD_GAP = 0.08
_SPACE = 0.45  # an ordinary space is narrower
_LONE_MARKERS = frozenset(MARKERS + "-–*")


class Piece(Struct):
    text: str
    fragments: list[Fragment]
    left: float
    right: float
    base: float
    size: float
    order: int  # its turn in the file, which often follows the columns
    page: int = 0
    bullet: bool = False
    heading: bool = False
    apart: bool = False  # it opens a cell or a column, however narrow the gap before it
    depth: float = 0.0  # how far a paragraph that is kept whole runs on below its first line


class Page(Struct):
    pieces: list[Piece]
    width: float
    height: float
    drifts: bool = False  # heights on it are sums of estimates


def join_words(words: list[Word], page: int) -> list[Piece]:
    pieces: list[Piece] = []
    fragments: list[Fragment] = []
    run: list[str] = []
    current: Style = (0.0, False, False)
    start = end = line = size = 0.0
    opens_cell = False
    cells = _CellEdges(words)

    def close_piece() -> None:
        if piece := _piece(fragments, line, len(pieces), page):
            piece.apart = opens_cell
            pieces.append(piece)

    for index, (text, left, right, base, style) in enumerate(words):
        gap = left - end
        if style == current and base == line and 0 < gap < _SPACE * size:
            run.append(text)
            end = right
            continue
        reach, least = (size, style[0]) if size > style[0] else (style[0], size)
        wide = WIDE_GAP * (least if least < 0.7 * reach else reach)
        follows = bool(run) and abs(base - line) < 0.45 * reach and -0.6 * reach < gap < wide
        at_edge = follows and gap > _SPACE * least and cells.opens_at(index)
        if at_edge and (fragments or len(run) > 1 or len(run[0]) > 3):  # not after "1." or "•"
            follows = False
        if follows and style == current:
            run.append(text)
            end = right
            continue
        if run:
            fragments.append(Fragment(" ".join(run) + " " * follows, start, end, *current))
        if not follows:
            close_piece()
            fragments, opens_cell = [], at_edge
        if not follows or style[0] >= size or len(text) > 3:  # not a raised or lowered mark
            line = base
        run, current, size, start, end = [text], style, style[0], left, right
    if run:
        fragments.append(Fragment(" ".join(run), start, end, *current))
        close_piece()
    return _attach_markers(_close_justified(pieces))


class _CellEdges:
    """A gap little wider than a space still parts two cells if other text starts just there."""

    def __init__(self, words: list[Word]) -> None:
        self._words = words
        self._starts: Counter[int] | None = None

    def opens_at(self, index: int) -> bool:
        words = self._words
        left = words[index][1]
        gap = left - words[index - 1][2]
        around = [
            words[at][1] - words[at - 1][2]
            for at in (index - 1, index + 1)
            if 0 < at < len(words) and words[at][3] == words[at - 1][3]
        ]
        if around and gap < 1.4 * min(around):
            return False  # justified or monospaced text
        if self._starts is None:
            self._starts = Counter(
                round(2 * word[1])
                for before, word in pairwise(words)
                if not 0 <= word[1] - before[2] < 0.7 * word[4][0]
            )
        return sum(self._starts[round(2 * left) + step] for step in (-1, 0, 1)) >= 3


def _piece(fragments: list[Fragment], base: float, order: int, page: int) -> Piece | None:
    for fragment in fragments:
        fragment.text = clean(fragment.text)
    kept = [fragment for fragment in fragments if fragment.text.strip()]
    if not kept:
        return None
    if not (kept := drop_leaders(kept)):
        return None
    first, last = kept[0], kept[-1]
    first.text = first.text.lstrip()
    last.text = last.text.rstrip()
    size = first.size if first is last else max(kept, key=lambda each: len(each.text)).size
    return Piece(text_of(kept), kept, first.left, last.right, base, size, order, page)


def extend(piece: Piece, other: Piece) -> None:
    """Add the words of another piece to the end of this one."""
    last, first = piece.fragments[-1], other.fragments[0]
    last.text += " "
    if (last.size, last.bold, last.italic) == (first.size, first.bold, first.italic):
        last.text += first.text
        last.right = max(last.right, first.right)
        piece.fragments += other.fragments[1:]
    else:
        piece.fragments += other.fragments
    piece.text = text_of(piece.fragments)
    piece.right = max(piece.right, other.right)


def _close_justified(pieces: list[Piece]) -> list[Piece]:
    """Justified text in a narrow column has wide gaps, all equal, between single words."""
    kept: list[Piece] = []
    start = 0
    while start < len(pieces):
        first, end = pieces[start], start + 1
        while end < len(pieces) and pieces[end].base == first.base:
            end += 1
        row = pieces[start:end]
        if len(row) > 2 and all(" " not in piece.text for piece in row):
            gaps = [after.left - before.right for before, after in pairwise(row)]
            prose = any(piece.text.islower() and len(piece.text) < 5 for piece in row)
            if prose and min(gaps) > 0 and max(gaps) < min(min(gaps) + 1, 4 * first.size):
                for piece in row[1:]:
                    extend(first, piece)
                row = [first]
        kept += row
        start = end
    return kept


def _attach_markers(pieces: list[Piece]) -> list[Piece]:
    """A marker that hangs in the indent belongs to the text on its right."""
    markers = [piece for piece in pieces if piece.text in _LONE_MARKERS or piece.text == "o"]
    if not markers:
        return pieces
    rows = by_height(pieces)
    used = set()
    for marker in markers:
        beside = [piece for piece in near(rows, marker.base) if piece is not marker]
        if any(0 <= marker.left - piece.right < 1.6 * piece.size for piece in beside):
            continue  # a separator between two phrases
        if mark_item(beside, marker.right):
            used.add(marker.order)
    return [piece for piece in pieces if piece.order not in used]


def by_height(pieces: list[Piece]) -> dict[int, list[Piece]]:
    rows: dict[int, list[Piece]] = {}
    for piece in pieces:
        rows.setdefault(int(piece.base // 8), []).append(piece)
    return rows


def near(rows: dict[int, list[Piece]], base: float) -> list[Piece]:
    row = int(base // 8)
    return [
        piece
        for index in (row - 1, row, row + 1)
        for piece in rows.get(index, ())
        if abs(piece.base - base) < 0.5 * piece.size
    ]


def mark_item(beside: list[Piece], marker_right: float) -> bool:
    items = [piece for piece in beside if -1 < piece.left - marker_right < 3.2 * piece.size]
    if items:
        min(items, key=lambda piece: piece.left).bullet = True
    return bool(items)
