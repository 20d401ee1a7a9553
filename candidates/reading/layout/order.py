"""Pages to lines: each column is followed over the pages before the next one is begun."""

from candidates.reading.document import Line
from candidates.reading.layout.columns import Band, find_bands
from candidates.reading.layout.cues import is_section_title
from candidates.reading.layout.lines import column_lines
from candidates.reading.layout.margins import take_margins
from candidates.reading.layout.pieces import Page, Piece


def arrange(pages: list[Page]) -> tuple[list[Line], list[Line]]:
    """The lines of the text in reading order, and those of the margins."""
    margins = margin_lines(pages)
    return reading_order([page.pieces for page in pages]), margins


def margin_lines(pages: list[Page]) -> list[Line]:
    """The running headers and footers, which are taken off the pages."""
    return [line for row in take_margins(pages) for line in column_lines(row, 0)]


def reading_order(pages: list[list[Piece]]) -> list[Line]:
    bands: list[Band] = []
    for pieces in pages:
        found = find_bands(pieces, bands[-1].gutter if bands else None)
        if bands and found and _carry_on(bands[-1], found[0]):
            del found[0]
        bands += found
    columns = [column for band in bands for column in band.columns]
    return [line for number, column in enumerate(columns) for line in column_lines(column, number)]


def _extent(column: list[Piece]) -> tuple[float, float]:
    return min([piece.left for piece in column]), max([piece.right for piece in column])


def _carry_on(last: Band, first: Band) -> bool:
    """Add the columns that open a page to those that closed the page before, if they match."""
    if len(last.columns) == 1:
        if len(first.columns) == 1:
            last.columns[0] += first.columns[0]
        return len(first.columns) == 1
    extents = [_extent(column) for column in last.columns]
    if _are_newspaper_columns(last, extents):
        return False
    homes = []
    for column in first.columns:
        left, right = _extent(column)
        under = [
            index for index, (start, end) in enumerate(extents) if start < right and left < end
        ]
        if len(under) > 1 and extents[under[0]] != extents[under[-1]] and len(first.columns) == 1:
            return _widen(last, extents, column)
        if not under:
            return False
        # A column cut by a band of its own goes on from its lowest part.
        homes.append(max(under, key=lambda index: (last.columns[index][-1].page, index)))
    for home, column in zip(homes, first.columns, strict=True):
        last.columns[home] += column
    return True


def _are_newspaper_columns(band: Band, extents: list[tuple[float, float]]) -> bool:
    """Equally wide, and the second begins in the middle of a section."""
    if len(extents) != 2:
        return False
    one, other = (right - left for left, right in extents)
    opening = band.columns[1][:3]
    titled = any(is_section_title(piece.text) or piece.size > 15 for piece in opening)
    return abs(one - other) < 0.15 * one and not titled


def _widen(last: Band, extents: list[tuple[float, float]], column: list[Piece]) -> bool:
    """A page that spans the gutter continues the main column, unless it opens a section."""
    if is_section_title(column[0].text):
        return False
    main = max(range(len(extents)), key=lambda index: extents[index][1] - extents[index][0])
    last.columns[main] += column
    return True
