"""The tokeniser: what a word is, for the lists, the search, the ranking and the drafter alike."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple, TypeVar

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
_CACHE_SIZE = 200_000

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


@lru_cache(maxsize=1)  # a text is searched for one kind of name after another
def located_words(text: str) -> Words:
    parts = WORD.split(text)
    offsets = list(accumulate(map(len, parts)))
    return Words(text, parts[1::2], offsets[:-1:2], offsets[1::2])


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
