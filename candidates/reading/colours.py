"""Whether text can be told from what lies behind it."""

import re

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
TINY_POINTS = 3.0  # smaller text cannot be read on paper
_SAME_WITHIN = 14  # of 255, in each channel
_HEX = re.compile(r"#?([0-9a-fA-F]{6})")


def alike(one: Colour, other: Colour) -> bool:
    return all(abs(a - b) <= _SAME_WITHIN for a, b in zip(one, other, strict=True))


def from_hex(text: str | None) -> Colour | None:
    found = _HEX.fullmatch(text or "")
    if not found:
        return None
    red, green, blue = bytes.fromhex(found[1])
    return red, green, blue
