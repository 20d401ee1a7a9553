"""Boxes and frames pinned to the page, which are ordered like the text of a PDF."""

from collections import Counter
from collections.abc import Iterator

from candidates.reading.document import Document, Fragment, Line
from candidates.reading.glyphs import text_of
from candidates.reading.layout.columns import find_bands
from candidates.reading.layout.order import arrange, margin_lines
from candidates.reading.layout.pieces import Page, Piece
from candidates.reading.office.blocks import PAGE_MARGIN, Block, Paragraph, TextBox, paragraphs_in

LEADING = 1.2
_LETTER_HEIGHT = 792.0
_PAGE_TURN = 300.0  # a jump back up the page
_WHOLE_PAGE = 30  # boxes
_MOSTLY = 0.8  # of the text
_SAMPLE = 8  # boxes
_MOST_EDGES = 4
_OVERSHOOT = 1.18  # estimated widths are this uncertain


def pin_hung_boxes(body: list[Block]) -> None:
    """Boxes that hang from paragraphs get a place on the page, where they are the CV itself.

    Those of the first paragraph always do: nothing above it can have moved them.
    """
    sections = [
        (one.blocks, one.section.top) for one in body if isinstance(one, TextBox) and one.section
    ]
    for blocks, margin in sections or [(body, PAGE_MARGIN)]:
        hung: list[Block] = [
            one for one in blocks if isinstance(one, TextBox) and one.drop is not None
        ]
        mostly_boxes = len(hung) > 1 and _length(hung) > _MOSTLY * _length(blocks)
        top = bottom = margin
        for block in blocks if len(hung) > 1 else ():
            if isinstance(block, Paragraph):
                top = margin if block.opens_page else bottom
                height = block.leading or block.spacing * LEADING * block.mark_size
                bottom = top + block.before + height + block.after
            elif isinstance(block, TextBox) and block.drop is not None:
                block.top = top + block.drop if mostly_boxes or top == margin else None


def _length(blocks: list[Block]) -> int:
    return sum(len(text) for paragraph in paragraphs_in(blocks) for text, _ in paragraph.runs)


def order_placed(
    boxes: list[tuple[TextBox, list[Line]]], columns: Iterator[int], document: Document
) -> list[Line]:
    """Boxes that hold whole passages stay whole; boxes of single lines are joined into rows."""
    single_lines = sum(len(lines) <= 2 for _, lines in boxes) > max(0.7 * len(boxes), 5)
    pages: dict[int, list[Piece]] = {}
    numbers = _page_numbers([box for box, _ in boxes]) if single_lines else None
    for order, (box, lines) in enumerate(boxes):
        page = numbers[order] if numbers else box.page
        pieces = pages.setdefault(page, [])
        base = box.top or 0.0
        for line in lines:
            base += line.gap + LEADING * line.fragments[0].size
            edge = (box.left or 0.0) + box.width if box.width else None
            for part in parts_of(line) if single_lines else [line.fragments]:
                piece = piece_of(line, part, base, order * 10_000 + len(pieces), page)
                piece.right = max(min(piece.right, edge or piece.right), piece.left + 1)
                pieces.append(piece)
    ordered = [Page(pages[page], 0.0, _height(pages[page])) for page in sorted(pages)]
    if single_lines:
        for one in ordered:
            trim_overhangs(one.pieces)
        lines, margins = arrange(ordered)
        document.margins += margins
        document.printed |= len(boxes) >= _WHOLE_PAGE
        return _renumber(lines, columns)
    turns: dict[int, None] = {}
    if len(ordered) > 1:
        document.margins += margin_lines(ordered)
    for one in ordered:
        for band in find_bands(one.pieces):
            for column in band.columns:
                turns |= dict.fromkeys(p.order // 10_000 for p in sorted(column, key=_place))
    return [line for order in turns if order < len(boxes) for line in boxes[order][1]]


def _height(pieces: list[Piece]) -> float:
    return max(_LETTER_HEIGHT, *[piece.base for piece in pieces])


def _page_numbers(boxes: list[TextBox]) -> list[int]:
    """LibreOffice piles the boxes of all pages on one: they go back to the top and overlap."""
    ranks = {page: rank for rank, page in enumerate(sorted({box.page for box in boxes}))}
    numbers, turned, first = [], 0, 0
    for index, box in enumerate(boxes):
        before = boxes[max(index - 1, 0)]
        if box.page != before.page:
            first = index
        elif (before.top or 0) - (box.top or 0) > _PAGE_TURN:
            laid = boxes[max(first, index - 300) : index]
            coming = boxes[index : index + _SAMPLE]
            if sum(any(_overlap(one, other) for other in laid) for one in coming) > 1:
                turned, first = turned + 1, index
        numbers.append(ranks[box.page] + turned)
    return numbers


def _overlap(one: TextBox, other: TextBox) -> bool:
    across, down = (one.left or 0) - (other.left or 0), (one.top or 0) - (other.top or 0)
    return abs(down) < 6 and -0.6 * one.width < across < 0.6 * other.width


def trim_overhangs(pieces: list[Piece]) -> None:
    """Text that seems to run a little past an edge at which many lines start ended before it."""
    for edge, count in Counter([round(piece.left) for piece in pieces]).most_common(_MOST_EDGES):
        for piece in pieces if count > 3 else ():
            if edge - 4 < piece.right < piece.left + _OVERSHOOT * (edge - piece.left):
                piece.right = max(edge - 4, piece.left + 1)


def _place(piece: Piece) -> tuple[float, float]:
    return piece.base // 6, piece.left


def parts_of(line: Line) -> list[list[Fragment]]:
    parts: list[list[Fragment]] = []
    for fragment in line.fragments:
        if fragment.apart or not parts:
            parts.append([])
        parts[-1].append(fragment)
    return parts


def piece_of(line: Line, part: list[Fragment], base: float, order: int, page: int) -> Piece:
    first, opens = part[0], part[0] is line.fragments[0]
    text = text_of(part).strip()
    bullet, heading = line.bullet and opens, line.heading and opens
    return Piece(
        text, part, first.left, part[-1].right, base, first.size, order, page, bullet, heading
    )


def _renumber(lines: list[Line], columns: Iterator[int]) -> list[Line]:
    numbers: dict[int, int] = {}
    for line in lines:
        if line.column not in numbers:
            numbers[line.column] = next(columns)
        line.column = numbers[line.column]
        line.fragments[0].apart = False
        line.text = text_of(line.fragments)
    return lines
