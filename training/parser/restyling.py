"""Copies of a labelled CV as another writer or program might have set it."""

import re
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from itertools import pairwise
from random import Random

from candidates.reading.document import Document, Line
from candidates.reading.glyphs import text_of

_LONGEST_HEAD = 45  # characters


def _as_text(line: Line) -> None:
    line.gap = 12.0 * (line.gap > 5)
    for fragment in line.fragments:
        fragment.size, fragment.bold, fragment.italic = 10, False, False


def _without_gaps(line: Line) -> None:
    line.gap = 0


def _without_tabs(line: Line) -> None:
    for before, fragment in pairwise(line.fragments):
        before.text += " " * fragment.apart
        fragment.apart = False


def _heads_in_capitals(line: Line) -> None:
    for fragment in line.fragments:
        if len(fragment.text) < _LONGEST_HEAD and (fragment.bold or len(line.fragments) > 1):
            fragment.text = fragment.text.upper()


def _recased(case: Callable[[str], str], line: Line) -> None:
    for fragment in line.fragments:
        fragment.text = case(fragment.text)


def _title_case(text: str) -> str:
    return re.sub(r"\b[a-zà-ÿ](?=\w{3})", lambda match: match[0].upper(), text)


def _sentence_case(text: str) -> str:
    return re.sub(r"(?<=\w )[A-ZÀ-Ý](?=[a-zà-ÿ]{2})", lambda match: match[0].lower(), text)


# With the share of the copies that get each.
_CHANGES: dict[Callable[[Line], None], float] = {
    _as_text: 0.2,
    _without_gaps: 0.1,
    _heads_in_capitals: 0.14,
    _without_tabs: 0.06,
    partial(_recased, _title_case): 0.08,
    partial(_recased, _sentence_case): 0.08,
    partial(_recased, str.upper): 0.06,
}


def restyled(document: Document, seed: int) -> Document:
    random, changed = Random(seed), deepcopy(document)
    for change, share in _CHANGES.items():
        for line in changed.lines if random.random() < share else ():
            change(line)
            line.text = text_of(line.fragments)
    return changed
