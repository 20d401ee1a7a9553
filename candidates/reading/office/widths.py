"""How wide text is, where the file does not say."""

from collections.abc import Callable

Measure = Callable[[str], float]  # in font sizes

_AVERAGE_LETTER = 0.47
# Helvetica's widths, in hundredths. Other faces differ mostly by a factor.
_LETTERS = {
    22: "'ijl|‘’",
    28: " \xa0!,./:;I[\\]ft·íìîïÍ",
    34: '()-`r{}"*•◦“”',
    50: "Jcksvxyzç",
    66: "&ABEFKPSTVXYZÁÀÂÃÉÈÊ",
    74: "CDGHNOQRUwÇÓÔÕÚ",
    85: "Mm%",
    98: "W@—→",
}
_OTHER_LETTER = 56
_WIDTHS = {ord(letter): width for width, letters in _LETTERS.items() for letter in letters}


def rough_width(text: str) -> float:
    return _AVERAGE_LETTER * len(text)


def letter_width(text: str) -> float:
    return sum([_WIDTHS.get(code, _OTHER_LETTER) for code in map(ord, text)]) / 100
