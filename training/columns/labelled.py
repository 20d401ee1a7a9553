"""Real pages with their columns marked.

`columns.json` is model-labelled. For each PDF it lists, page by page, the box of each column in
reading order: left, top, right, bottom. A page in one column has none.
"""

import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import pypdfium2

from candidates.reading.layout.cues import is_section_title
from candidates.reading.layout.margins import take_margins
from candidates.reading.layout.pieces import Piece
from candidates.reading.layout.rows import rows_of
from candidates.reading.pdf.page import read_page
from training.columns.truth import ANYWHERE, Truth

Box = list[float]


def _pieces_of(path: Path) -> list[list[Piece]]:
    with pypdfium2.PdfDocument(path) as pdf:
        pages = [read_page(page.raw, page.get_bbox(), at).page for at, page in enumerate(pdf)]
    take_margins(pages)
    return [page.pieces for page in pages if page.pieces]


def _columns(pieces: list[Piece], boxes: list[Box]) -> list[list[Piece]]:
    columns: list[list[Piece]] = [[] for _ in boxes or [None]]
    for piece in pieces:
        around = [
            ((right - left) * (bottom - top), at)
            for at, (left, top, right, bottom) in enumerate(boxes)
            if left <= piece.left <= right and top <= piece.base <= bottom
        ]
        columns[min(around, default=(0, 0))[1]].append(piece)
    return columns


def labelled_pages(data: Path) -> Iterator[tuple[list[list[Piece]], dict[int, Truth]]]:
    """Each section of a column is one unit."""
    labels = json.loads(Path(__file__).with_name("columns.json").read_text("utf-8"))
    for file, boxes in labels.items():
        pages, numbers = _pieces_of(data / file)[: len(boxes)], count()
        truths: dict[int, Truth] = {}
        for pieces, own in zip(pages, boxes, strict=True):
            section = ANYWHERE
            for column in _columns(pieces, own):
                unit = next(numbers)
                if any(is_section_title(piece.text) for piece in column):
                    section = ANYWHERE  # what comes before its first heading is most often a name
                for row in rows_of(column):
                    if heads := is_section_title(row[0].text) and not row[0].bullet:
                        unit = section = next(numbers)
                    for piece in row:
                        box = 10 * unit + min(row.index(piece), 4)
                        truths[id(piece)] = Truth(unit, section, heads, box, len(truths))
        yield pages, truths
