"""Section titles in a rail, which often wrap and are seldom on their text's first baseline."""

from itertools import product

from candidates.reading.layout.cues import is_section_title
from candidates.reading.layout.pieces import Piece

_LARGER = 1.12
_MOST_LINES = 4
_MOST_ROWS = 12
_REACH = 1.7  # in sizes of the title: how far it may hang below the first line of its section


def lift_rail_titles(rows: list[list[Piece]]) -> list[list[Piece]]:
    """Puts each such title, whole, on the first line of its section."""
    for index in range(len(rows)):
        title = rows[index][0] if rows[index] else None
        if title is None or len(title.text) > 30 or not _is_in_rail(title, rows, index):
            continue
        if not _gather(title, rows[index + 1 : index + _MOST_ROWS]):
            continue
        first = index
        while first and _opens_section(title, rows, first - 1):
            first -= 1
        if first < index:
            del rows[index][0]
            title.base = rows[first][0].base
            rows[first].insert(0, title)
    return [row for row in rows if row]


def _is_beside(title: Piece, piece: Piece) -> bool:
    if piece.left <= title.right or title.size < piece.size:
        return False
    return title.size > _LARGER * piece.size or (title.fragments[0].bold and title.text.isupper())


def _is_in_rail(title: Piece, rows: list[list[Piece]], index: int) -> bool:
    level = rows[index][1:] or (rows[index - 1] if index else [])
    return bool(level) and _is_beside(title, level[0]) and title.base - level[0].base < title.size


def _gather(title: Piece, below: list[list[Piece]]) -> bool:
    """Takes in the title's other lines, which may break in mid-word. False if it is no title."""
    stack, base = [], title.base
    for row in below:
        if row and row[0].left < title.right:
            if row[0].size != title.size or row[0].base - base > 1.7 * title.size:
                break
            stack.append(row)
            base = row[0].base
    for count in range(min(len(stack), _MOST_LINES - 1), 0, -1):
        for joints in product((" ", ""), repeat=count):
            parts = [joint + row[0].text for joint, row in zip(joints, stack, strict=False)]
            if is_section_title(text := title.text + "".join(parts)):
                title.text = title.fragments[0].text = text
                del title.fragments[1:]
                for row in stack[:count]:
                    del row[0]
                return True
    return is_section_title(title.text)


def _opens_section(title: Piece, rows: list[list[Piece]], index: int) -> bool:
    """Whether this row, above the title's baseline, is nearer the text below it than above."""
    row = rows[index]
    if not row or not _is_beside(title, row[0]) or title.base - row[0].base > _REACH * title.size:
        return False
    above = next((one for one in reversed(rows[max(0, index - 3) : index]) if one), None)
    below = (rows[index + 1] or [title])[-1]
    return above is None or row[0].base - above[-1].base > below.base - row[0].base + 1
