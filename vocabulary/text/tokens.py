"""A text as a list of words."""

import re

_WORD = re.compile(r"[^\W\d_]+")


def words_of(text: str) -> list[str]:
    """Lower-case runs of letters."""
    return _WORD.findall(text.lower())


def word_set(words: str) -> frozenset[str]:
    """For writing out a list of words."""
    return frozenset(words.split())
