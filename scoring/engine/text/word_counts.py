"""Text as a sequence of word hashes, which is all that the counting methods need to keep."""

import unicodedata
import zlib
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import scipy  # it loads its parts on first use, which keeps them out of every process's start
import Stemmer
from numpy.typing import NDArray

from vocabulary.text.folding import fold
from vocabulary.text.stop_words import STOP_WORDS
from vocabulary.text.tokens import WORD


def raw_words(text: str) -> list[str]:
    return WORD.findall(unicodedata.normalize("NFKC", text))


def content_words(text: str, language: str) -> list[str]:
    """Lower case, without punctuation, numbers or stop words."""
    stop_words = STOP_WORDS.get(language or "en", frozenset())
    return [w for w in raw_words(text.lower()) if w not in stop_words and not w.isdigit()]


def lemmas(text: str, language: str) -> list[str]:
    import simplemma

    words = content_words(text, language)
    try:
        return [simplemma.lemmatize(word, language or "en").lower() for word in words]
    except ValueError:  # a language without a dictionary
        return words


def stems(text: str, language: str) -> list[str]:
    words = content_words(text, language)
    try:
        return Stemmer.Stemmer(language or "en").stemWords(words)
    except KeyError:  # a language without a stemmer
        return words


def hashed(words: Iterable[str], *, folded: bool = True) -> NDArray[np.uint32]:
    spelt: Iterable[str] = map(fold, words) if folded else words
    return np.array([zlib.crc32(word.encode()) for word in spelt], dtype=np.uint32)


def count_matrix(rows: Sequence[NDArray[Any]]) -> "scipy.sparse.csr_array":
    """How often each distinct value occurs in each row."""
    counted = [np.unique(row, return_counts=True) for row in rows]
    values, columns = np.unique(np.concatenate([row for row, _ in counted]), return_inverse=True)
    counts = np.concatenate([times for _, times in counted]).astype(np.float64)
    starts = np.cumsum([0, *(len(row) for row, _ in counted)])
    return scipy.sparse.csr_array(
        (counts, columns.astype(np.int32), starts.astype(np.int32)),
        shape=(len(rows), max(len(values), 1)),
    )
