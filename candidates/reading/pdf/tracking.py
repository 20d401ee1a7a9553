"""Spaces that PDFium gets wrong, as when it breaks spread-out type into "E X PE R I E N C E"."""

import ctypes
import re
from itertools import islice, pairwise
from statistics import median
from typing import Any

from candidates.reading.pdf import native

# All in font sizes.
_LEAST_SPREAD = 0.06
_MOST_SPREAD = 0.8
_KERNING = 0.14
_WIDEST_SPACE = 1.7
_SHORTEST = 4  # letters
_LETTER = re.compile(r"\S")


class Tracking:
    def __init__(self, textpage: Any, text: str) -> None:
        self._page = textpage
        self._text = text
        self._box = (ctypes.c_float * 4)()
        self._pointer = ctypes.byref(self._box)

    def _edges(self, index: int) -> tuple[float, float]:
        native.char_box(self._page, index, self._pointer)
        return self._box[0], self._box[2]

    def may_start_at(self, start: int, size: float) -> bool:
        second = _LETTER.search(self._text, start + 1)
        if second is None:
            return False
        gap = self._edges(second.start())[0] - self._edges(start)[1]
        if not _LEAST_SPREAD * size < gap < _MOST_SPREAD * size:
            return False
        # Most often that was a list marker or a one-letter word, and ordinary type follows.
        following = islice(_LETTER.finditer(self._text, second.start()), _SHORTEST)
        edges = [self._edges(found.start()) for found in following]
        return any(after[0] - before[1] > _LEAST_SPREAD * size for before, after in pairwise(edges))

    def respell(self, start: int, end: int, size: float) -> tuple[str, int] | None:
        """The words of a spread-out passage and where it ends, or None for ordinary type."""
        places = [found.start() for found in _LETTER.finditer(self._text, start, end)]
        gaps = []
        for before, after in pairwise(map(self._edges, places)):
            gap = (after[0] - before[1]) / size
            if not -1 < gap < _WIDEST_SPACE:
                break
            gaps.append(gap)
        real = [gap for gap in gaps if gap > -0.2]  # the letters of a ligature share a box
        if len(real) < _SHORTEST - 1:
            return None
        spread = median(real)
        tight = sum(gap < spread - _KERNING for gap in real)
        if not _LEAST_SPREAD < spread < _MOST_SPREAD or tight > len(real) // 7:
            return None
        letters = [self._text[start]]
        for (before_at, at), gap in zip(pairwise(places), gaps, strict=False):
            parted = at > before_at + 1 and gap > spread + _KERNING
            letters.append(" " * parted + self._text[at])
        return "".join(letters), places[len(gaps)] + 1
