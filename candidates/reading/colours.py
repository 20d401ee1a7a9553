"""Whether text can be told from what lies behind it."""

import re

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
TINY_POINTS = 3.0  # smaller text cannot be read on paper
SAME_WITHIN = 14  # of 255, in each channel
_HEX = re.compile(r"#?([0-9a-fA-F]{6})")


def alike(one: Colour, other: Colour) -> bool:
    return (
        abs(one[0] - other[0]) <= SAME_WITHIN
        and abs(one[1] - other[1]) <= SAME_WITHIN
        and abs(one[2] - other[2]) <= SAME_WITHIN
    )


def from_hex(text: str | None) -> Colour | None:
    found = _HEX.fullmatch(text or "")
    if not found:
        return None
    red, green, blue = bytes.fromhex(found[1])
    return red, green, blue
