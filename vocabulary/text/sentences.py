"""Where the sentence around a word begins and ends, in text that wraps."""

import re

# A line break ends a sentence unless the line was wrapped in mid-sentence.
_STOP = re.compile(r"[.!?](?=\s|$)|[;•]|(?<![,(/])(?<! and)(?<! or)(?<! e)(?<! et)\n(?![a-zà-ÿ(])")
_REACH = 300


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
