"""A Bloom filter of a text's words, in every form that a matcher reduces them to.

It tells which of many texts could hold a name without reading them. It may pick a text in vain,
and never misses one.
"""

import hashlib
import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, combinations

import numpy as np
from numpy.typing import NDArray

from vocabulary.lexicon.spelling import folded_for, reducer
from vocabulary.lexicon.terms import PHRASE_KINDS
from vocabulary.lexicon.titles import stand_ins
from vocabulary.lexicon.word_forms import roots_of
from vocabulary.text.tokens import WORD

SIZE = 2000  # bytes, so that two fit a page of SQLite
# One for each bit that a word sets. From a fixed hash, since filters are stored.
_MULTIPLIERS = np.frombuffer(hashlib.shake_128(b"words").digest(8 * 8), "<u8") | 1

Rows = NDArray[np.intp]


def word_filter(text: str) -> bytes:
    bits = np.zeros(8 * SIZE, bool)
    written = {word.strip(",.;:") for word in text.split()}
    bits[_bits(set(chain.from_iterable(map(_hashed_forms, written))))] = True
    return np.packbits(bits).tobytes()


def may_hold(
    filters: Sequence[bytes | memoryview], names: Iterable[Sequence[str]]
) -> NDArray[np.bool_]:
    """For each filter, whether its text could have all the words of any one of the names."""
    table = np.frombuffer(b"".join(filters), np.uint8).reshape(-1, SIZE)
    picked = np.zeros(len(table), bool)
    for words in names:
        rows = np.flatnonzero(~picked)
        for word in words:
            rows = _spelling(table, rows, word)
        picked[rows] = True
    return picked


@lru_cache(maxsize=50_000)
def _hashed_forms(written: str) -> tuple[int, ...]:
    is_plain = written.isascii() and written.isalpha()
    forms = {
        reducer(kind)(word)
        for kind in ("technology", "role", "area")
        for word in ([written.lower()] if is_plain else WORD.findall(folded_for(kind, written)))
    }
    forms.update([word.rstrip("0123456789") for word in forms])
    forms.update(*map(stand_ins, list(forms)), *(roots_of(kind, written) for kind in PHRASE_KINDS))
    return tuple(map(_hashed, filter(None, forms)))


def _hashed(word: str) -> int:
    return zlib.crc32(word.encode(errors="replace"))


def _bits(hashes: Iterable[int]) -> NDArray[np.uint64]:
    return (np.fromiter(hashes, np.uint64)[:, None] * _MULTIPLIERS >> 32) % (8 * SIZE)


def _spelling(table: NDArray[np.uint8], rows: Rows, word: str) -> Rows:
    """Those of the rows that have the word. Its parts may run together: "node js" is "NodeJS"."""
    parts = word.split()
    reached = np.zeros((len(parts) + 1, len(rows)), bool)
    reached[0] = True
    for start, end in combinations(range(len(parts) + 1), 2):
        left = np.flatnonzero(reached[start])
        for bit in _bits([_hashed("".join(parts[start:end]))])[0].tolist():
            left = left[table[rows[left], bit >> 3] & (128 >> (bit & 7)) > 0]
        reached[end, left] = True
    return rows[reached[-1]]
