"""The tokeniser: what a word is, for the lists, the search, the ranking and the drafter alike."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate, chain
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from vocabulary.text.spans import Span

# Letters and digits. C, C++, C# and .NET are four different words.
_PART = r"[^\W_]++(?:\+\+(?<=[A-Za-z]\+\+)|#(?<=\b[A-Za-z]#))?"
_WORD = rf"(?:\.(?<![\w.]\.)(?=(?i:net)\b))?{_PART}"
ITEM_BREAKS = ",;|•"

WORD = re.compile(rf"({_WORD})")
WORD_OR_BREAK = re.compile(rf"{_WORD}|[{ITEM_BREAKS}]")
_COMPOUND_OR_SIGN = re.compile(
    r"(?:[dlnjcs]|qu|jusqu)'(?=\w)|"
    rf"(?P<word>{_WORD}(?:(?:[-&.'_]|(?<=\b\w)[/+]|/(?=\w\b)){_PART})*\+?)"
    r"(?:\((?:[aes]|es|as|se|ne|le|ve|trice|ere)\))?|\.\.\.|[-–—](?= )|[,;:()\[\]/&+.!?…|]"
)
_LETTERS = re.compile(r"[^\W\d_]+")
_SIGN_IN_WORD = re.compile(r"[+#.](?:(?<=\+)\+|(?<=#)|(?<=\.)(?=[Nn][Ee][Tt]))")
_CACHE_SIZE = 200_000
_LONG_TEXT = 150  # characters, from which arrays are quicker than the pattern

Form = TypeVar("Form")


class Words(NamedTuple):
    text: str
    written: list[str]
    starts: list[int]
    ends: list[int]

    def gap_before(self, at: int) -> str:
        return self.text[self.ends[at - 1] : self.starts[at]]


class WordCache(dict[str, Form]):
    """What `reduce` makes of each word, which `map` can read at C speed."""

    def __init__(self, reduce: Callable[[str], Form]) -> None:
        self._reduce = reduce

    def __missing__(self, word: str) -> Form:
        if len(self) > _CACHE_SIZE:
            self.clear()
        self[word] = form = self._reduce(word)
        return form


class TokenReader(Generic[Form]):
    """What `reduce` makes of a text's tokens, less those of which it makes None.

    No token holds a space, so what stands between two spaces is read only the first time.
    """

    def __init__(self, token: re.Pattern[str], reduce: Callable[[str], Form | None]) -> None:
        self._forms = WordCache(
            lambda piece: tuple(one for one in map(reduce, token.findall(piece)) if one is not None)
        )

    def read(self, text: str) -> list[Form]:
        return [*chain.from_iterable(map(self._forms.__getitem__, text.split()))]


def located_words(text: str) -> Words:
    return _in_short_text(text) if len(text) < _LONG_TEXT else _in_long_text(text)


@lru_cache(maxsize=1)  # a text is searched for one kind of name after another
def _in_short_text(text: str) -> Words:
    parts = WORD.split(text)
    offsets = list(accumulate(map(len, parts)))
    return Words(text, parts[1::2], offsets[:-1:2], offsets[1::2])


@lru_cache(maxsize=4)  # a CV whole, its scored part, that part without titles, and its head
def _in_long_text(text: str) -> Words:
    codes = np.frombuffer(f" {text} ".encode("utf-32-le", "surrogatepass"), "<u4")
    is_inside = np.strings.isalnum(codes.view("<U1"))
    edges = np.flatnonzero(is_inside[1:] != is_inside[:-1]).tolist()
    written = (
        np.where(is_inside, codes, ord(" ")).astype("<u4").tobytes().decode("utf-32-le").split()
    )
    starts, ends = edges[::2], edges[1::2]
    for sign in _SIGN_IN_WORD.finditer(text):
        at = bisect_left(starts, sign.start()) - (sign[0] != ".")
        if at >= 0 and (word := WORD.match(text, sign.start() if sign[0] == "." else starts[at])):
            written[at], starts[at], ends[at] = word[0], word.start(), word.end()
    return Words(text, written, starts, ends)


def token_spans(folded: str) -> Iterator[Span]:
    """Compounds and punctuation. "Hands-on", "FP&A" and "l'" are one each; a "(e)" is none."""
    found = _COMPOUND_OR_SIGN.finditer(folded)
    return (one.span("word") if one["word"] else one.span() for one in found)


def words_of(text: str) -> list[str]:
    """Lower-case runs of letters, for telling a text's language or style."""
    return _LETTERS.findall(text.lower())


def word_set(words: str) -> frozenset[str]:
    """For writing out a list of words."""
    return frozenset(words.split())
