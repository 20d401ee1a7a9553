"""Spaces that a PDF draws and PDFium leaves out.

PDFium skips a text object that holds only a space, and then guesses from the gap. Qt, and so
wkhtmltopdf, writes an object for each letter and rounds their places, which makes that guess fail.
"""

import ctypes
from itertools import pairwise
from typing import Any

from candidates.reading.pdf import native

_NO_WIDTH = 0.01  # points


class DrawnSpaces:
    def __init__(self, textpage: Any, turns: dict[int | None, int]) -> None:
        """`turns` numbers the page's text objects, by address, in the order of drawing."""
        self._page = textpage
        self._turns = turns
        self._objects = list(turns)
        self._values = (ctypes.c_float * 6)()
        self._pointers = [ctypes.byref(self._values, offset) for offset in (0, 4, 8, 12)]

    def restore(self, word: str, start: int, first: int | None) -> str:
        """The word, which opens in the object `first`, with the spaces drawn inside it."""
        page, turn_of, char_object = self._page, self._turns.get, native.char_object
        steps = turn_of(char_object(page, start + len(word) - 1), 0) - turn_of(first, 0)
        # An object a letter leaves none over for a space, unless a ligature has saved one.
        if steps < 2 or (steps == len(word) - 1 and "f" not in word and "ti" not in word):
            return word
        turns = [turn_of(char_object(page, at), 0) for at in range(start, start + len(word))]
        return word[0] + "".join(
            [
                " " + letter if after - before > 1 and self._is_space(after - 1) else letter
                for (before, after), letter in zip(pairwise(turns), word[1:], strict=True)
            ]
        )

    def _is_space(self, turn: int) -> bool:
        """It shows nothing and yet takes room, unlike a zero-width joiner or an unused hyphen."""
        native.object_bounds(ctypes.c_void_p(self._objects[turn]), *self._pointers)
        left, _, right, _ = self._values[:4]
        return right - left < _NO_WIDTH and abs(self._x(turn + 1) - self._x(turn)) > _NO_WIDTH

    def _x(self, turn: int) -> float:
        native.object_matrix(ctypes.c_void_p(self._objects[turn]), self._pointers[0])
        return self._values[4]
