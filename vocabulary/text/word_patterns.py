"""Patterns that are tried only at the words which can open them.

`re` tries a pattern at every character, and a CV is searched with many. Here a word is compared
with them all the first time that it is met, and a text's words are looked up once for them all.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import compress

from vocabulary.text.tokens import WordCache, located_words

_patterns: list["WordPattern"] = []


class WordPattern:
    def __init__(self, pattern: str, opening: str = "") -> None:
        """`opening` finds, in one word read alone, every place where a match can start. A pattern
        that never goes beyond one word needs none."""
        self.pattern = re.compile(pattern)
        self.opening = re.compile(opening or pattern)
        _patterns.append(self)
        _opened_by.clear()
        _starts.cache_clear()

    def finditer(self, folded: str) -> Iterator[re.Match[str]]:
        done = 0
        for start in _starts(folded).get(self, ()):
            if start >= done and (found := self.pattern.match(folded, start)):
                done = found.end()
                yield found


def _openings(word: str) -> tuple[tuple[WordPattern, int], ...]:
    return tuple((one, at.start()) for one in _patterns for at in one.opening.finditer(word))


_opened_by = WordCache(_openings)


@lru_cache(maxsize=8)
def _starts(folded: str) -> dict[WordPattern, list[int]]:
    words = located_words(folded)
    openings = list(map(_opened_by.__getitem__, words.written))
    starts = defaultdict(list)
    for start, opened in zip(compress(words.starts, openings), filter(None, openings), strict=True):
        for pattern, offset in opened:
            starts[pattern].append(start + offset)
    return starts
