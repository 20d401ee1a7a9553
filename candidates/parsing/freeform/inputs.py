"""What the model is shown of a CV: its words, and each cell's look against the rest of the CV."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import accumulate, chain
from math import log1p
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from candidates.parsing.freeform.cells import Cell, Style
from candidates.parsing.freeform.labels import SECTIONS
from candidates.parsing.freeform.tokens import SKIPPED, TOKEN, separator_number, word_numbers
from candidates.reading.document import Document
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Kind
from vocabulary.text.dates import dates_in_line, is_broken_range
from vocabulary.text.dates.values import Dates
from vocabulary.text.folding import fold
from vocabulary.text.headings import heading_kind

WORD, ENDING, SHAPE, BEFORE, AFTER, STYLE, MARK = range(7)  # the columns of `tokens`
STYLES, MARKS = 16, 8
_DATE, _RANGE, IN_ADDRESS = 1, 3, 5  # marks; a date's later words have the next number
FIRST, LAST, ABOVE, ALIKE, OWN_KIND, LOOSE_KIND, KIND_SO_FAR = range(7)  # the columns of `cells`
MEASURES = 38
_SPLIT = re.compile(f"({TOKEN.pattern})")
_HANDLE = re.compile(r"[\w.-]{3,40}(?=@)|(?<=\.com/)(?:in/)?[\w.-]{3,40}")
_KINDS: dict[str | None, int] = {kind: number for number, kind in enumerate(SECTIONS, 1)}
_OF_PROSE, _OF_UNDATED, _OF_DATED = 6, 26, 90  # how many opening words are shown
_DATED_OPENING = 600
_STAND_INS: dict[Kind, str] = {"role": "Specialist", "degree": "Diploma"}
_LONGEST_HEAD = 120
_NAME_REACH = 150  # cells

Look = tuple[Style, bool]  # with whether it is in capitals
WordNumbers = Callable[[str], tuple[int, int, int]]
_separator_number = lru_cache(maxsize=1024)(separator_number)


class Inputs(NamedTuple):
    tokens: NDArray[np.int64]
    cells: NDArray[np.int64]
    measures: NDArray[np.float32]
    starts: list[int]  # of each token, in its cell
    ends: list[int]
    dates: list[list[Dates]]  # of each cell


def numbering(known: list[str]) -> WordNumbers:
    rows = dict(zip(known, range(1, len(known) + 1), strict=True))
    return lru_cache(maxsize=30_000)(partial(word_numbers, known=rows))


def inputs_of(
    cells: list[Cell], document: Document, numbers: WordNumbers, month_first: bool = False
) -> Inputs:
    dates = [dates_in_line(cell.text[:_DATED_OPENING], month_first) for cell in cells]
    tokens, starts, ends, counts = _tokens(cells, dates, numbers)
    looks = [(cell.styles[0][1], cell.text[:12].isupper()) for cell in cells]
    kinds = [None if len(c.text) > 90 else heading_kind(c.text.partition(":")[0]) for c in cells]
    heading_looks = Counter(look for look, _ in set(zip(looks, kinds, strict=True)) if _)
    main = max(heading_looks, key=lambda look: (heading_looks[look], look), default=None)
    table, since = [], []
    groups: dict[tuple[Look, bool, bool, int], int] = {}
    first = so_far = section = unknown = 0
    for index, (cell, look, kind) in enumerate(zip(cells, looks, kinds, strict=True)):
        loose = kind
        if not kind and look == main and len(cell.text) < 50:
            loose = heading_kind(cell.text, loosely=True)
        if kind and look == main:
            so_far, section, unknown = _KINDS[kind], index, 0
        elif look == main and cell.first:
            unknown += 1
        since.append((min(unknown, 1), log1p(index - section) / 3))
        alike = groups.setdefault((look, cell.first, cell.line.bullet, section), index)
        above = index if cell.above < 0 else cell.above
        last = first + counts[index] - 1
        table.append((first, last, above, alike, _KINDS.get(kind, 0), _KINDS.get(loose, 0), so_far))
        first = last + 1
    measures = _measures(cells, looks, dates, heading_looks, main, document)
    measures = np.hstack([measures, np.array(since, np.float32)])
    return Inputs(tokens, np.array(table, np.int64), measures, starts, ends, dates)


def show_as_known(inputs: Inputs, cells: list[Cell], terms: Lexicon, numbers: WordNumbers) -> None:
    """The words of a role or a degree that an admin added stand in for ones the model knows."""
    for kind, word in _STAND_INS.items():
        for cell, row in zip(cells, inputs.cells, strict=True) if terms.terms(kind) else ():
            for mention in terms.find(kind, cell.text) if len(cell.text) < _LONGEST_HEAD else ():
                for token in range(row[FIRST], row[LAST] + 1):
                    if mention.start <= inputs.starts[token] < mention.end:
                        inputs.tokens[token, :SHAPE] = numbers(word)[:SHAPE]


def _tokens(
    cells: list[Cell], dates: list[list[Dates]], numbers: WordNumbers
) -> tuple[NDArray[np.int64], list[int], list[int], list[int]]:
    contacts = " ".join(c.text for c in cells[:_NAME_REACH] if "@" in c.text or ".com/" in c.text)
    handles = fold(" ".join(_HANDLE.findall(contacts[:1000])))
    words: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    before: list[int] = []
    after: list[int] = []
    styles: list[int] = []
    marks: list[int] = []
    counts = []
    for index, (cell, found) in enumerate(zip(cells, dates, strict=True)):
        parts = _SPLIT.split(cell.text)
        if len(parts) == 1:
            parts += ["", ""]
        edges = list(accumulate(map(len, parts)))
        shown = _OF_DATED if found else _OF_UNDATED
        if not found and len(edges) > 2 * _OF_PROSE and cell.text[edges[2 * _OF_PROSE] :].islower():
            shown = _OF_PROSE
        skips = len(parts) > 2 * shown + 5
        if skips:
            del parts[2 * shown : -5], edges[2 * shown : -5]
        between = list(map(_separator_number, parts[::2]))
        if skips:
            between[shown] = SKIPPED
        own, begins = parts[1::2], edges[:-1:2]
        words += own
        starts += begins
        ends += edges[1::2]
        before += between[:-1]
        after += between[1:]
        styles += _styles(cell, begins)
        marks += _marks(own, begins, found, handles if index < _NAME_REACH else "")
        counts.append(len(own))
    tokens = np.empty((len(words), 7), np.int64)
    known = np.fromiter(chain.from_iterable(map(numbers, words)), np.int64, 3 * len(words))
    tokens[:, :BEFORE] = known.reshape(-1, 3)
    for column, values in enumerate((before, after, styles, marks), BEFORE):
        tokens[:, column] = values
    return tokens, starts, ends, counts


def _styles(cell: Cell, starts: list[int]) -> list[int]:
    """Weight and slant, and whether the word opens its cell or a change of style in it."""
    styles: list[int] = []
    for offset, style in cell.styles:
        at = bisect_left(starts, offset)
        if at < len(starts):
            plain = style.bold + 2 * style.italic
            opening = 4 if not at else 8 if style.size >= cell.styles[0][1].size else 12
            styles[at:] = [plain + opening] + [plain] * (len(starts) - at - 1)
    return styles


def _marks(words: list[str], starts: list[int], dates: list[Dates], handles: str) -> list[int]:
    marks = [0] * len(words)
    if handles and len(words) < 9:
        marks = [IN_ADDRESS * (len(word) > 2 and fold(word) in handles) for word in words]
    for found in dates:
        first, last = (bisect_left(starts, edge) for edge in found.span)
        mark = _RANGE if found.is_range else _DATE
        if last > first:
            marks[first:last] = [mark] + [mark + 1] * (last - first - 1)
    return marks


def _measures(
    cells: list[Cell],
    looks: list[Look],
    dates: list[list[Dates]],
    heading_looks: Counter[Look],
    main: Look | None,
    document: Document,
) -> NDArray[np.float32]:
    lengths: Counter[Style] = Counter()
    for cell in cells:
        lengths[cell.styles[-1][1]] += len(cell.text)
    body = lengths.most_common(1)[0][0]
    uses, wordings = Counter(looks), Counter([cell.text for cell in cells])
    raw = np.array(
        [
            (
                *(cell.left, cell.right, cell.line.gap, cell.line.column, cell.line.page),
                *(look[0].size, cell.styles[-1][1].size, len(cell.text), cell.above),
                *(look[0].bold, look[0].italic, look[1], look[0] == body, look == main),
                *(cell.first, cell.line.bullet, cell.line.wrapped, cell.line.heading),
                *(log1p(heading_looks[look]), uses[look] == 1, wordings[cell.text] > 1),
                "@" in cell.text,
                cell.above >= 0 and cells[cell.above].styles[-1][1] == look[0],
                cell.above >= 0
                and is_broken_range(cells[cell.above].text, cell.text, stacked=True),
            )
            for cell, look in zip(cells, looks, strict=True)
        ],
        np.float32,
    )
    left, right, gap, column, page, size, last_size, length, above = raw.T[:9]
    over = np.where(above < 0, np.arange(len(cells)), above).astype(int)
    opens = np.append(True, column[1:] != column[:-1])
    openings, in_column = np.flatnonzero(opens), np.cumsum(opens) - 1
    margin = np.minimum.reduceat(left, openings)[in_column]
    width = np.maximum.reduceat(right, openings)[in_column] - margin + 1
    opens_line = raw[:, 14] > 0
    lines = np.cumsum(opens_line)
    relative = [
        np.tanh((size / max(body.size, 1) - 1) * 2),
        np.tanh(size - last_size[over]),
        (size == size.max()) & (size > body.size),
        np.tanh(gap / 3),
        np.tanh(gap / 15),
        np.tanh((gap - gap[over]) / 3),
        np.tanh((left - margin) / 15),
        (left - margin) / width,
        (right - margin) / width,
        np.tanh(width / 400),
        np.tanh((left - left[over]) / 8),
        np.tanh(abs(left + right - left[over] - right[over]) / 30),
        np.log1p(length) / 4,
        np.tanh(lines - lines[over] - 1),
        np.append(opens_line[1:], True),
        opens,
        np.append(False, page[1:] != page[:-1]),
        1 / (1 + np.arange(len(cells)) / 3),
        np.full(len(cells), document.printed),
        np.full(len(cells), len(lengths) == 1),
        [bool(found) for found in dates],
    ]
    return np.hstack([raw[:, 9:], np.array(relative, np.float32).T])
