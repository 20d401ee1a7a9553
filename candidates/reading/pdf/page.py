"""One PDF page to pieces: turned upright, with hidden text and icons set aside."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pypdfium2.raw as raw
from msgspec import Struct

from candidates.reading.colours import TINY_POINTS
from candidates.reading.glyphs import clean
from candidates.reading.layout import pieces as layout
from candidates.reading.layout.pieces import Page, Word
from candidates.reading.pdf.hidden_text import invisible_words
from candidates.reading.pdf.legibility import is_garbage
from candidates.reading.pdf.lost_letters import UNKNOWN, find_repairs, repaired
from candidates.reading.pdf.shapes import Drawing
from candidates.reading.pdf.words import SLANTED, Box, Mark, PageText

_WINGDINGS_MARKERS = ("§", "Ø", "ü")
_FEW_WORDS = 10
_FEW_CHARACTERS = 120  # as in a scanner's stamp or a footer added to a scan


class PageContent(Struct):
    page: Page
    asides: list[Page]  # text that runs in other directions
    hidden: list[str]
    characters: int
    garbled: bool
    lost_letters: bool
    pictured: bool  # what it shows is drawn, with little or no text behind it
    recognised: bool  # a scan that carries the text of an earlier OCR


def read_page(page: Any, box: Box, number: int) -> PageContent:
    drawing = Drawing(page)
    with _text_layer(page) as textpage:
        text = PageText(textpage, box, drawing.turns)
        if not (text.marks and text.drop_icon_labels()):
            return _content(page, text, drawing, box, number)
    with _text_layer(page) as textpage:
        return _content(page, PageText(textpage, box, drawing.turns), drawing, box, number)


@contextmanager
def _text_layer(page: Any) -> Iterator[Any]:
    textpage = raw.FPDFText_LoadPage(page)
    try:
        yield textpage
    finally:
        raw.FPDFText_ClosePage(textpage)


def _content(page: Any, text: PageText, drawing: Drawing, box: Box, number: int) -> PageContent:
    if invisible := invisible_words(page, text.painted, drawing, box):
        text = PageText(text.textpage, box, drawing.turns, invisible)
    width, height = box[2] - box[0], box[3] - box[1]
    unpainted = sum(mark.ink.unpainted for mark in text.marks)
    overlay = unpainted > len(text.words) + len(text.marks) - unpainted and bool(drawing.shapes)
    by_turn, hidden = _sort_marks(text, drawing, box, overlay)
    garbled = is_garbage(text.text, text.unmapped_share())
    repairs = {} if garbled else find_repairs(text.text)
    unknown = sum(UNKNOWN in word for word in repairs.values())
    pages = []
    for turn, words in sorted(by_turn.items(), key=lambda item: -len(item[1])):
        pieces = layout.join_words(repaired(words, repairs) if repairs else words, number)
        if turn == 0:
            _mark_drawn_bullets(pieces, drawing, box)
        pages.append(Page(pieces, *((height, width) if turn % 2 else (width, height))))
    length = sum(len(piece.text) for each in pages for piece in each.pieces)
    scanned = drawing.picture_area() > 0.4 * width * height
    outlined = len(drawing.shapes) > 300
    return PageContent(
        page=pages[0],
        asides=[each for each in pages[1:] if each.pieces],
        hidden=hidden,
        characters=len(text.text),
        garbled=garbled or unknown > max(_FEW_WORDS, len(text.words) / 5),
        lost_letters=bool(repairs),
        pictured=(length < _FEW_CHARACTERS and (scanned or outlined))
        or (not length and (drawing.picture_area() > 0 or len(drawing.shapes) > 8)),
        recognised=overlay and scanned,
    )


def _sort_marks(
    text: PageText, drawing: Drawing, box: Box, overlay: bool
) -> tuple[dict[int, list[Word]], list[str]]:
    """The visible words by the direction that they run in, and the passages that are hidden."""
    upright: list[Word] = []
    by_turn = {0: upright}
    hidden: list[list[str]] = []
    taken, hiding = 0, False
    lettered = {mark.ink for mark in text.marks if mark.ink.icons and _is_spelled_out(mark)}
    for mark in text.marks:
        if mark.position > taken:
            upright += text.words[taken : mark.position]
            taken, hiding = mark.position, False
        if mark.ink.icons and mark.ink not in lettered:
            if clean(mark.text) == "•" or mark.text in _WINGDINGS_MARKERS:
                upright.append(_upright(mark._replace(text="•"), box))
        elif _is_hidden(mark, drawing, box, overlay):
            if not hiding:
                hidden.append([])
            hidden[-1].append(mark.text)
            hiding = True
        else:
            by_turn.setdefault(mark.ink.turn, []).append(_upright(mark, box))
            hiding = False
    upright += text.words[taken:]
    return by_turn, [clean(" ".join(words)) for words in hidden]


def _is_spelled_out(mark: Mark) -> bool:
    """A font's name may mislead. An icon is about square, even one that is stored as a word."""
    is_word = mark.text.isascii() and mark.text.isalpha() and len(set(mark.text)) > 3
    return is_word and mark.end[2] - mark.x > 2 * mark.ink.style[0]


def _is_hidden(mark: Mark, drawing: Drawing, box: Box, overlay: bool) -> bool:
    left, bottom, right, top = mark.end
    points = [((left + right) / 2, (bottom + top) / 2)]
    points.append(((mark.x + right) / 2, (mark.y + top) / 2))
    on_page = (
        box[0] <= x <= box[2] and box[1] <= y <= box[3] for x, y in [*points, (mark.x, mark.y)]
    )
    if mark.ink.invisible or not any(on_page):
        return True
    if mark.ink.unpainted:
        return not (overlay or any(drawing.shows_letters(x, y) for x, y in points))
    if mark.ink.style[0] < TINY_POINTS * min((box[2] - box[0]) / 595, 1):
        return True
    return mark.ink.pale and not any(drawing.sets_off(x, y, mark.ink.colour) for x, y in points)


def _upright(mark: Mark, box: Box) -> Word:
    """The word as seen with the page turned so that it reads from left to right."""
    left, bottom, right, top = mark.end
    x, y, turn = mark.x, mark.y, mark.ink.turn
    if turn in (0, SLANTED):
        start, end, base = x - box[0], right - box[0], box[3] - y
    elif turn == 1:
        start, end, base = y - box[1], top - box[1], x - box[0]
    elif turn == 2:
        start, end, base = box[2] - x, box[2] - left, y - box[1]
    else:
        start, end, base = box[3] - y, box[3] - bottom, box[2] - x
    return mark.text, start, end, base, mark.ink.style


def _mark_drawn_bullets(pieces: list[layout.Piece], drawing: Drawing, box: Box) -> None:
    dots = [
        (right - box[0], box[3] - low + 1.5, right - left) for left, low, right, _ in drawing.dots()
    ]
    if not dots:
        return
    rows = layout.by_height(pieces)
    neighbours = Counter((round(base), right // 60) for right, base, _ in dots)
    for right, base, width in dots:
        if neighbours[round(base), right // 60] > 2:
            continue  # a rating
        beside = layout.near(rows, base)
        if not any(0 <= right - piece.right < 1.6 * piece.size for piece in beside):
            # Larger dots, and those before titles, are the ornaments of a timeline.
            items = [
                piece
                for piece in beside
                if piece.left - right < 1.6 * piece.size
                and width < 0.52 * piece.size
                and not (piece.fragments[0].bold and piece.text.isupper())
            ]
            layout.mark_item(items, right)
