"""Find passages of a CV's text among the words that are printed on its pages.

The two differ in order, spacing and punctuation, and by OCR's errors. So letters and digits alone
are compared, and of several occurrences the one with the same surroundings is taken. A passage that
cannot be placed with confidence is left out: no highlight is better than a wrong one.
"""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from os.path import commonprefix

from candidates.reading.page_images import PageArea, PrintedWord
from vocabulary.text.folding import fold
from vocabulary.text.spans import Span
from vocabulary.text.tokens import WORD

SURROUNDINGS = 200  # letters that are compared on each side
CONVINCING = 16  # so many equal letters in a row are no coincidence
MOST_OCCURRENCES = 200
WIDEST_GAP = 0.04  # of the page's width, between words under one highlight


class Letters:
    """Words run together, with the offset at which each starts."""

    def __init__(self, words: Iterable[str]) -> None:
        plain = [fold(unicodedata.normalize("NFKC", word)) for word in words]  # ligatures too
        self.text = "".join(plain)
        self.starts = [0, *accumulate(map(len, plain))]

    def occurrences(self, letters: str) -> Iterator[int]:
        at = -1
        for _ in range(MOST_OCCURRENCES):
            if (at := self.text.find(letters, at + 1)) < 0:
                return
            yield at

    def is_edge(self, at: int) -> bool:
        return self.starts[bisect_left(self.starts, at)] == at


class Highlighter:
    def __init__(self, text: str, printed: Sequence[PrintedWord]) -> None:
        self.spans = [word.span() for word in WORD.finditer(text)]
        self.read = Letters(text[start:end] for start, end in self.spans)
        self.printed, self.on_pages = printed, Letters(word.text for word in printed)

    def boxes(self, span: Span) -> list[PageArea]:
        """One for each printed line of the passage."""
        first = bisect_right(self.spans, span[0], key=lambda word: word[1])
        stop = bisect_left(self.spans, span[1], key=lambda word: word[0])
        found = dict.fromkeys(self._find(first, stop))
        return _joined(self.printed[number].box for number in found)

    def _find(self, first: int, stop: int, *, is_whole: bool = True) -> list[int]:
        """The printed words for these of the text, by halves if they are not there as one."""
        if first >= stop:
            return []
        start, end = self.read.starts[first], self.read.starts[stop]
        at = self._occurrence(start, end, is_whole)
        if at is not None:
            starts = self.on_pages.starts
            return list(range(bisect_right(starts, at) - 1, bisect_left(starts, at + end - start)))
        if stop - first == 1:
            return []
        middle = (first + stop) // 2
        return self._find(first, middle, is_whole=False) + self._find(middle, stop, is_whole=False)

    def _occurrence(self, start: int, end: int, is_whole: bool) -> int | None:
        read, pages = self.read, self.on_pages
        letters = read.text[start:end]
        agreement = {at: self._agreement(start, end, at) for at in pages.occurrences(letters)}
        if not agreement:
            return None
        best = max(agreement.values())
        equals = [at for at, agreed in agreement.items() if agreed == best]
        if len(letters) + best < CONVINCING:
            alone = [
                at for at in agreement if pages.is_edge(at) and pages.is_edge(at + len(letters))
            ]
            return alone[0] if is_whole and len(alone) == 1 else None
        if len(equals) == 1:
            return equals[0]
        # As in two jobs that are described alike: the second in the text is the second on the page.
        twins = [
            at for at in read.occurrences(letters) if self._fits_alike(at, len(letters), equals)
        ]
        return equals[twins.index(start)] if len(twins) == len(equals) and start in twins else None

    def _fits_alike(self, start: int, length: int, printed: list[int]) -> bool:
        return any(
            length + self._agreement(start, start + length, at) >= CONVINCING for at in printed
        )

    def _agreement(self, start: int, end: int, at: int) -> int:
        """How many letters before and after the passage are the same at this occurrence."""
        both = (self.read.text, start, end), (self.on_pages.text, at, at + end - start)
        before = [text[max(0, left - SURROUNDINGS) : left][::-1] for text, left, _ in both]
        after = [text[right : right + SURROUNDINGS] for text, _, right in both]
        return sum(len(commonprefix(pair)) for pair in (before, after))  # noqa: RUF071 (no paths)


def _joined(boxes: Iterable[PageArea]) -> list[PageArea]:
    lines: list[PageArea] = []
    for box in boxes:
        if lines and _continues(last := lines[-1], box):
            top, bottom = min(last.top, box.top), max(last.bottom, box.bottom)
            lines[-1] = PageArea(box.page, last.left, top, box.right, bottom)
        else:
            lines.append(box)
    return lines


def _continues(line: PageArea, word: PageArea) -> bool:
    height = word.bottom - word.top
    is_level = abs(line.top - word.top) < height / 3 and abs(line.bottom - word.bottom) < height / 3
    return line.page == word.page and is_level and line.left <= word.left < line.right + WIDEST_GAP
