"""Which parts of a page are columns to be read one after the other.

The page is cut wherever the judge finds two columns, and each column is then searched in turn.
"""

from msgspec import Struct

from candidates.reading.layout.judge import judge
from candidates.reading.layout.pieces import Piece
from candidates.reading.layout.splits import FEWEST_PIECES, Region, Split

MOST_PIECES = 3_000  # far more than any page holds
_DEEPEST = 4  # columns within columns


class Band(Struct):
    """A stretch of a page's height: one column, or several side by side."""

    columns: list[list[Piece]]
    gutter: float | None = None


def find_bands(pieces: list[Piece], inherited: float | None = None, depth: int = 0) -> list[Band]:
    """`inherited` is the gutter with which the page before ended."""
    fewest = 2 if inherited else FEWEST_PIECES
    if not fewest <= len(pieces) <= MOST_PIECES or depth > _DEEPEST:
        return [Band([pieces])] if pieces else []
    region = Region(pieces)
    accepted = judge(region, region.splits(), inherited)
    chosen: list[Split] = []
    for split in accepted:
        if all(split.end <= other.start or other.end <= split.start for other in chosen):
            chosen.append(split)

    def between(start: int, end: int) -> list[Band]:
        """Searched again if it holds a good part of a split that lost to another."""
        rest = region.pieces[start:end]
        if any(min(end, one.end) - max(start, one.start) > FEWEST_PIECES for one in accepted):
            return find_bands(rest, None if start else inherited, depth + 1)
        return [Band([rest])] if rest else []

    bands, done = [], 0
    for split in sorted(chosen, key=lambda split: split.start):
        columns = [
            column
            for side in sides(region, split)
            for band in find_bands(side, None, depth + 1)
            for column in band.columns
        ]
        bands += [*between(done, split.start), Band(columns, split.gutter)]
        done = split.end
    return bands + between(done, len(pieces))


def sides(region: Region, split: Split) -> tuple[list[Piece], list[Piece]]:
    pieces = region.pieces[split.start : split.end]
    return [p for p in pieces if p.left < split.gutter], [
        p for p in pieces if p.left >= split.gutter
    ]
