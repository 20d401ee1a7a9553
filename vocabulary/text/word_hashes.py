"""Words as hashes, for matching what no list knows."""

import re
import zlib
from collections.abc import Callable

from vocabulary.text.folding import fold

BREAK = 0  # stands between words that are no phrase

# C, C++, C# and .NET are four different words.
_TOKEN = re.compile(r"(?:(?<![\w.])\.(?=[a-z]))?[^\W_]+(?:\+\+|#)?|[,;|•]")
_SMALL_WORDS = frozenset(
    word
    for language in (
        "a an and as at by for from in of on or the to with",
        "ao aos com da das de do dos e em na nas no nos o os para por um uma",
        "au aux avec d dans des du en et l la le les pour sur un une",
    )
    for word in language.split()
)
_CACHE_SIZE = 200_000


class _Hashes(dict[str, int | None]):
    """A cache that `map` can read at C speed. None is a word that is left out."""

    def __init__(self, spelling: Callable[[str], str]) -> None:
        self.spelling = spelling

    def __missing__(self, token: str) -> int | None:
        if len(self) > _CACHE_SIZE:
            self.clear()
        if token in ",;|•":
            self[token] = BREAK
        else:
            word = self.spelling(token)
            self[token] = (zlib.crc32(word.encode(errors="replace")) or 1) if word else None
        return self[token]


def _stem(word: str) -> str:
    """Number and gender aside: nurses, enfermeira and infirmière match their other forms."""
    if word in _SMALL_WORDS:
        return ""
    if len(word) < 5 or not word.isalpha():
        return word
    word = word.removesuffix("s")
    if word.endswith("euse"):
        return word[:-2] + "r"
    if word.endswith("trice"):
        return word[:-4] + "eur"
    return word[:-1] if len(word) > 4 and word[-1] in "aeo" else word


_stems = _Hashes(_stem)
_spellings = _Hashes(str)


def stems_in(folded: str, start: int, end: int) -> list[int]:
    hashes = map(_stems.__getitem__, _TOKEN.findall(folded, start, end))
    return [one for one in hashes if one is not None]


def stems(text: str) -> tuple[int, ...]:
    """A phrase as the default method and the search match it."""
    return tuple(one for one in stems_in(fold(text), 0, len(text)) if one != BREAK)


def spellings(text: str) -> list[int]:
    """A phrase as the published rules match it: whole words, in any letter case."""
    return [one for one in map(_spellings.__getitem__, _TOKEN.findall(fold(text))) if one]
