"""An inverted index: for each key, the sorted numbers at which it stands."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from scoring.engine.index.arrays import run_starts
from vocabulary.text.word_hashes import BREAK


class Postings(Struct):
    keys: NDArray[np.uint32]
    starts: NDArray[np.intp]
    values: NDArray

    @classmethod
    def build(cls, keys: NDArray[np.uint32], values: NDArray) -> "Postings":
        # Sorting each pair as one number is many times faster than an argsort.
        pairs = np.empty((len(keys), 2), "<u4")
        pairs[:, 0], pairs[:, 1] = values, keys
        pairs.view("<u8").ravel().sort()
        keys = pairs[:, 1]
        starts = run_starts(keys)
        return cls(keys[starts], np.append(starts, len(keys)), pairs[:, 0].copy())

    @classmethod
    def of_words(cls, words: NDArray[np.uint32]) -> "Postings":
        is_word = words != BREAK
        return cls.build(words[is_word], np.arange(len(words), dtype=np.uint32)[is_word])

    def as_words(self, length: int) -> NDArray[np.uint32]:
        words = np.full(length, BREAK, np.uint32)
        words[self.values] = np.repeat(self.keys, np.diff(self.starts))
        return words

    def bounds(self, keys: Sequence[int] | NDArray[np.uint32]) -> tuple[NDArray, NDArray]:
        """Where each key's values start and end."""
        wanted = np.asarray(keys, np.uint32)
        first, after = self.keys.searchsorted(wanted), self.keys.searchsorted(wanted, "right")
        return self.starts.take(first), self.starts.take(after)

    def slices(self, keys: Sequence[int] | NDArray[np.uint32]) -> list[slice]:
        starts, ends = self.bounds(keys)
        return list(map(slice, starts.tolist(), ends.tolist()))

    def lists(self, keys: Sequence[int] | NDArray[np.uint32]) -> list[NDArray[np.uint32]]:
        return [self.values[part] for part in self.slices(keys)]

    def phrase(self, words: Sequence[int]) -> NDArray[np.uint32]:
        """Where each occurrence starts. The rarest word is looked up in the others."""
        if not words:
            return self.values[:0]
        (shift, found), *others = sorted(enumerate(self.lists(words)), key=lambda x: len(x[1]))
        found = found[found >= shift] - np.uint32(shift)
        for shift, positions in others:
            wanted = found + np.uint32(shift)
            found = found[positions.take(positions.searchsorted(wanted), mode="clip") == wanted]
        return found
