"""Shades of the company's colour that can be read, whichever colour it is."""

from typing import NamedTuple

RGB = tuple[int, ...]
WHITE, BLACK = (255, 255, 255), (0, 0, 0)
DARK_PAPER = (22, 26, 33)
LEAST_CONTRAST = 4.6  # WCAG AA asks for 4.5


class Shades(NamedTuple):
    brand: str
    on_brand: str
    text: str  # for links, on the paper or on the tint
    tint: str
    paper: str


def shades(colour: str, *, dark: bool = False) -> Shades:
    brand = tuple(bytes.fromhex(colour[1:]))
    paper, ink = (DARK_PAPER, WHITE) if dark else (WHITE, BLACK)
    tint = _mix(brand, paper, 0.88 if dark else 0.93)
    stronger = (_mix(brand, ink, step / 20) for step in range(21))
    text = next(
        one for one in stronger if min(contrast(one, tint), contrast(one, paper)) >= LEAST_CONTRAST
    )
    on_brand = WHITE if contrast(brand, WHITE) >= 4.5 else BLACK
    return Shades(*(f"#{bytes(one).hex()}" for one in (brand, on_brand, text, tint, paper)))


def contrast(one: RGB, other: RGB) -> float:
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def _mix(colour: RGB, other: RGB, share: float) -> RGB:
    return tuple(round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))


def _luminance(colour: RGB) -> float:
    parts = (part / 255 for part in colour)
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
