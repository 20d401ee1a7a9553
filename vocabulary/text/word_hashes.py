"""Words as hashes, for matching what no list knows."""

import zlib
from collections.abc import Callable
from functools import partial

from vocabulary.text.folding import fold
from vocabulary.text.inflection import uninflected
from vocabulary.text.stop_words import SMALL_WORDS
from vocabulary.text.tokens import ITEM_BREAKS, WORD_OR_BREAK, TokenReader

BREAK = 0  # stands between words that are no phrase


def _hash(spelling: Callable[[str], str], token: str) -> int | None:
    """None for a word that is left out."""
    if token in ITEM_BREAKS:
        return BREAK
    word = spelling(token)
    return (zlib.crc32(word.encode(errors="replace")) or 1) if word else None


def _stem(word: str) -> str:
    if word in SMALL_WORDS:
        return ""
    bare = uninflected(word) if word.isalpha() else word
    # "-ies" is also the plural of "-ie": cookies, garanties.
    return f"{bare[:-1]}i" if len(bare) > 3 and bare[-1] == "y" else bare


_stems = TokenReader(WORD_OR_BREAK, partial(_hash, _stem))
_spellings = TokenReader(WORD_OR_BREAK, partial(_hash, str))


def stems_in(folded: str, start: int, end: int) -> list[int]:
    return _stems.read(folded[start:end])


def stems(text: str) -> tuple[int, ...]:
    """A phrase as the default method and the search match it."""
    return tuple(one for one in stems_in(fold(text), 0, len(text)) if one != BREAK)


def spellings(text: str) -> list[int]:
    """A phrase as the published rules match it: whole words, in any letter case."""
    return list(filter(None, _spellings.read(fold(text))))
