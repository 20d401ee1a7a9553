"""Where the sentence around a word begins and ends, in text that wraps."""

import re
from collections.abc import Iterator

from vocabulary.text.spans import Span

# A line break ends a sentence unless the line was wrapped in mid-sentence.
_WRAPPED = r"(?<=[,(/]\n)|(?<= and\n)|(?<= or\n)|(?<= e\n)|(?<= et\n)|(?<=\n)[a-zà-ÿ(]"
# The signs come first, since `re` skips quickly to a pattern's first set.
_STOP = re.compile(rf"[.!?;•\n](?!(?<=[.!?])\S|{_WRAPPED})")
_ITEM_STOP = re.compile(rf"[.!?;•\n,|\t](?!(?<=[.!?])\S|{_WRAPPED})")
_REACH = 300


def sentence_spans(text: str, start: int, end: int) -> Iterator[Span]:
    return _between(_STOP, text, start, end)


def item_spans(text: str, start: int, end: int) -> Iterator[Span]:
    """The items of a list."""
    return _between(_ITEM_STOP, text, start, end)


def _between(stops: re.Pattern[str], text: str, start: int, end: int) -> Iterator[Span]:
    for stop in stops.finditer(text, start, end):
        if stop.start() > start:
            yield start, stop.start()
        start = stop.end()
    if end > start:
        yield start, end


def sentence_start(text: str, position: int) -> int:
    start = max(0, position - _REACH)
    for stop in _STOP.finditer(text, start, position + 1):
        if stop.end() <= position:
            start = stop.end()
    return start


def sentence_end(text: str, position: int) -> int:
    stop = _STOP.search(text, position, position + _REACH)
    return stop.start() if stop else min(len(text), position + _REACH)


def item_start(text: str, position: int) -> int:
    """The start of the list item that ends at `position`."""
    start = max(0, position - 60)
    return max(start, *(text.rfind(mark, start, position) + 1 for mark in (*",;|•\n)", ". ")))
