"""Running headers, footers and page numbers, taken out of the text that they would interrupt."""

import re
from collections import defaultdict
from itertools import pairwise
from operator import attrgetter

from candidates.reading.document import Line
from candidates.reading.layout.cues import is_dated, is_section_title
from candidates.reading.layout.pieces import Page, Piece
from candidates.reading.layout.rows import rows_of
from vocabulary.text.stop_words import SMALL_WORDS

_ZONE = 0.13  # of the page's height, at its top and at its bottom
_DRIFT = 60.0
_NUMBERED = re.compile(
    r"(?:^|\W)(?:page|p[aá]gina|p[aá]g\.?|seite) ?\d{1,3}"
    r"(?: ?(?:/|of|de|sur|von) ?\d{1,3})?(?!\w)",
    re.IGNORECASE,
)
_GOES_ON = re.compile(r" [a-z]+\b(?![@./])")
_BARE_NUMBER = re.compile(r"[-–—(\[ ]*(\d{1,3})(?: ?(?:/|of|de|sur|\|) ?(\d{1,3}))?[-–—)\] ]*")
_PAGE_LINE = re.compile(
    r"(?:[^\t]{0,70}[\t|–-] ?)?(?:page|p[aá]gina|p[aá]g\.) ?\d\d? ?(?:/|of|de|sur) ?\d\d?",
    re.IGNORECASE,
)
_COUNT = re.compile(
    r"(page|p[aá]gina|p[aá]g\.)? ?(?<![\d/])([1-9]\d?)(?: ?(?:/|of|de|sur) ?(\d\d?))?$",
    re.IGNORECASE,
)
_SHORTEST_PAGE = 4  # lines
# Not the English word for what is taught, as in "Curriculum Developer".
_CV = re.compile(
    r"curr[ií]culo|currículum|curriculum ?vit|^curriculum(?! +[a-z&])|\bcv\b|\br[ée]sumé(?!$)",
    re.IGNORECASE,
)
_SIZE = attrgetter("size")
_PAGE_DIGITS = re.compile(r"(?<![\d/.-])\d{1,3}(?!\d|[/.-]\d{4})|\s+")


def is_page_number(text: str, page: int, pages: int) -> bool:
    if bare := _BARE_NUMBER.fullmatch(text):
        return int(bare[1]) == page + 1 and int(bare[2] or pages) == pages
    counted = any(f" {text}".endswith(f" {page + 1}{of}{pages}") for of in ("/", " / ", " of "))
    return len(text) < 90 and (counted or _names_a_page(text))


def _names_a_page(text: str) -> bool:
    """Not as part of a sentence: "Ranked on page 1 of Google"."""
    found = _NUMBERED.search(text)
    if not found:
        return False
    before, after = text[: found.start()].rpartition(" ")[2], text[found.end() :]
    return not (len(before) > 1 and before in SMALL_WORDS) and not _GOES_ON.match(after)


def drop_page_lines(lines: list[Line], margins: list[Line]) -> list[Line]:
    """Text converted from a printed CV keeps its "Page 1 of 2" in the middle of the entries."""
    found = {id(line): line for line in lines if _PAGE_LINE.fullmatch(line.text)}
    found |= {id(line): line for line in _counting_lines(lines)}
    margins += list(found.values())[:1]
    return [line for line in lines if id(line) not in found] if found else lines


def _counting_lines(lines: list[Line]) -> list[Line]:
    """Lines far apart and worded alike that count the pages: "Ana Sousa - 1/2", "... - 2/2"."""
    series: dict[tuple[str, str, str], list[tuple[int, int]]] = defaultdict(list)
    for index, line in enumerate(lines):
        if line.text[-1:].isdigit() and (count := _COUNT.search(line.text[-20:])):
            wording = "".join(line.text.removesuffix(count[0]).split())
            series[wording, count[1] or "", count[3] or ""].append((index, int(count[2])))
    found = []
    for (_, named, total), places in series.items():
        indices, numbers = zip(*places, strict=True)
        counts = numbers == tuple(range(1, int(total or len(numbers)) + 1)) and len(numbers) > 1
        apart = all(after - before >= _SHORTEST_PAGE for before, after in pairwise(indices))
        if counts and apart and (named or total):
            found += [lines[index] for index in indices]
    return found


def take_margins(pages: list[Page]) -> list[list[Piece]]:
    """Remove the running rows from the pages, and return each of them once."""
    edges = [(_edge_rows(page, top=True), _edge_rows(page, top=False)) for page in pages]
    places: dict[str, list[Piece]] = defaultdict(list)
    for top, bottom in edges:
        for row in top + bottom:
            for piece in row:
                places[_wording(piece)].append(piece)

    slack = _DRIFT if any(page.drifts for page in pages) else 3

    def repeats(piece: Piece) -> bool:
        twins = {p.page for p in places[_wording(piece)] if abs(p.base - piece.base) < slack}
        return len(twins) >= max(2, len(pages) // 2 - 1)

    largest = max(pages[0].pieces, key=_SIZE, default=None) if pages else None
    name = _wording(largest).lower() if largest else ""
    margins: dict[str, list[Piece]] = {}
    for number, (page, (top, bottom)) in enumerate(zip(pages, edges, strict=True)):
        taken: list[list[Piece]] = []
        for rows in (top, bottom):
            running = []
            for row in rows:
                numbered = any(is_page_number(piece.text, number, len(pages)) for piece in row)
                if numbered and page.drifts:  # a line of another column may have slid beside it
                    least = min(map(_SIZE, row))
                    row = [piece for piece in row if piece.size == least]
                if numbered or all(map(repeats, row)) or (number and _names_the_cv(row, name)):
                    running.append((row, numbered))
                else:
                    break
            # Entries can repeat by chance at the same height; a margin stands off from the text.
            while (
                running
                and not running[-1][1]
                and not _stands_off(running[-1][0], page, rows is top)
            ):
                running.pop()
            for row, numbered in running:
                margins.setdefault(" ".join(map(_wording, row)), row)
                if numbered or number or rows is bottom or not _is_letterhead(row, page):
                    taken.append(row)
        if taken:
            gone = {piece.order for row in taken for piece in row}
            page.pieces = [piece for piece in page.pieces if piece.order not in gone]
    staying = {id(piece) for piece in pages[0].pieces} if pages else set()
    return [row for row in margins.values() if id(row[0]) not in staying]


def _wording(piece: Piece) -> str:
    return _PAGE_DIGITS.sub("", piece.text)


def _names_the_cv(row: list[Piece], name: str) -> bool:
    """A later page may carry a header of its own: "Curriculum vitae", or the person's name."""
    return all(len(piece.text) < 70 and not piece.bullet for piece in row) and any(
        _CV.search(piece.text) or (len(name) > 7 and _wording(piece).lower().startswith(name))
        for piece in row
    )


def _edge_rows(page: Page, top: bool) -> list[list[Piece]]:
    """The rows near one edge, from the outside in."""
    if top:
        return rows_of([piece for piece in page.pieces if piece.base < 1.3 * _ZONE * page.height])
    return rows_of([piece for piece in page.pieces if piece.base > (1 - _ZONE) * page.height])[::-1]


def _stands_off(row: list[Piece], page: Page, top: bool) -> bool:
    if len(row) == 1 and (is_section_title(row[0].text) or row[0].bullet):
        return False
    inwards = 1 if top else -1
    steps = [(piece.base - row[0].base) * inwards for piece in page.pieces if piece not in row]
    room = min((step for step in steps if step > 0), default=page.height)
    return room > (2.4 if is_dated(row[0].text) else 1.7) * min(row[0].size, 11)


def _is_letterhead(row: list[Piece], page: Page) -> bool:
    """A header with the page's largest type is the CV's own name block, repeated or not."""
    largest = max(page.pieces, key=_SIZE)
    usual = sorted(piece.size for piece in page.pieces)[len(page.pieces) // 2]
    return largest.base <= row[0].base + 2 and largest.size > 1.2 * usual
