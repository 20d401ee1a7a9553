"""How a page should be read, and how far a reading is from that."""

from random import Random

from msgspec import Struct

from candidates.reading.layout.pieces import Piece
from candidates.reading.layout.rows import rows_of

LETTERHEAD, ANYWHERE = -1, -2  # in place of a section's number


class Truth(Struct):
    unit: int  # an entry, an item or a heading, which must be read without a break
    section: int
    heads: bool
    box: int  # the text box in which a design tool would draw it
    turn: int = 0


def faults(read: list[Truth]) -> int:
    """How many times a unit is taken up again after a break, or opens under the wrong heading."""
    headed = {truth.section for truth in read if truth.heads}
    found, section, unit, seen = 0, LETTERHEAD, -1, dict[int, int]()
    for truth in read:
        section = truth.section if truth.heads else section
        if truth.unit in seen:
            found += truth.unit != unit or truth.turn < seen[truth.unit]
        elif truth.section != ANYWHERE and not truth.heads:
            found += section != (truth.section if truth.section in headed else LETTERHEAD)
        unit, seen[truth.unit] = truth.unit, truth.turn
    return found


def draw(pieces: list[Piece], truths: dict[int, Truth], random: Random, by_rows: bool) -> None:
    """Gives the pieces, which come as written, their turns in a file that some program made."""
    manner = random.choices(("written", "cells", "rows", "boxes", "sections"), (6, 2, 2, 4, 1.5))[0]
    if by_rows or manner == "rows":
        pieces = [piece for row in rows_of(pieces) for piece in row]
    elif manner != "written":
        spread = random.choice((1, 4, 50))
        turns: dict[int, tuple[float, ...]] = {}

        def turn(piece: Piece) -> tuple[float, ...]:
            truth = truths[id(piece)]
            if manner == "cells":  # the first cell of every row, and then the second
                return truth.section, truth.box % 5
            key = truth.box if manner == "boxes" else truth.section
            return turns.setdefault(key, (random.gauss(len(turns), spread),))

        pieces = sorted(pieces, key=turn)
    for order, piece in enumerate(pieces):
        piece.order = order
