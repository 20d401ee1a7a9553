"""A text as a list of words, or of words and signs."""

import re
from collections.abc import Iterator

from vocabulary.text.spans import Span

_WORD = re.compile(r"[^\W\d_]+")
_TOKEN = re.compile(
    r"(?:[dlnjcs]|qu|jusqu)'(?=\w)|(?P<word>\.?\w+(?:(?:[-&.']|(?<=\b\w)[/+]|/(?=\w\b))\w+)*[+#]*)"
    r"(?:\((?:[aes]|es|as|se|ne|le|ve|trice|ere)\))?|\.\.\.|[-–—](?= )|[,;:()\[\]/&+.!?…|]"
)


def words_of(text: str) -> list[str]:
    """Lower-case runs of letters."""
    return _WORD.findall(text.lower())


def token_spans(folded: str) -> Iterator[Span]:
    """Words and punctuation. "C++", "FP&A" and "l'" are one each; a gender's "(e)" is none."""
    return (one.span("word") if one["word"] else one.span() for one in _TOKEN.finditer(folded))


def word_set(words: str) -> frozenset[str]:
    """For writing out a list of words."""
    return frozenset(words.split())
