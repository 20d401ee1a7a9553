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
from candidates.parsing.freeform.tokens import (
    ENDINGS,
    PARTS_PIECES,
    SEPARATORS,
    SHAPES,
    SKIPPED,
    TOKEN,
    separator_number,
    word_numbers,
)
from candidates.reading.document import Document
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Kind
from vocabulary.text.dates import dates_in_line, lies_within
from vocabulary.text.dates.values import Dates
from vocabulary.text.folding import fold
from vocabulary.text.headings import heading_kind

# The columns of `tokens`. A piece is a run of words that no mark or change of style parts.
WORD, ENDING, SHAPE, BEFORE, AFTER, STYLE, MARK, REPEATS, PLACING, CELL, PIECE = range(11)
SIGN_COUNTS = (ENDINGS, SHAPES, SEPARATORS, SEPARATORS, 16, 8, 4, 16)  # from ENDING to PLACING
_DATE, _RANGE, IN_ADDRESS = 1, 3, 5  # marks; a date's later words have the next number
# The columns of `cells`.
FIRST, LAST, ABOVE, BELOW, ALIKE, OWN_KIND, LOOSE_KIND, KIND_SO_FAR = range(8)
MEASURES = 43
DATED = 35  # the measure that says whether a cell holds a date
_SPLIT = re.compile(f"({TOKEN.pattern})")
_HANDLE = re.compile(r"[\w.-]{3,40}(?=@)|(?<=\.com/)(?:in/)?[\w.-]{3,40}")
_KINDS: dict[str | None, int] = {kind: number for number, kind in enumerate(SECTIONS, 1)}
_OF_PROSE, _OF_MIXED, _OF_NAMES, _OF_DATED = 6, 9, 26, 70  # how many opening words are shown
_DATED_OPENING = 600
_STAND_INS: dict[Kind, str] = {"role": "Specialist", "degree": "Diploma"}
_LONGEST_HEAD = 120
NAME_REACH = 150  # cells
_OPENS_CELL = 4  # a style; higher ones open a change of style within the cell
_OPENS_LINE = 5  # a measure

Look = tuple[Style, bool]  # with whether it is in capitals
WordNumbers = Callable[[str], tuple[int, int, int]]
_separator_number = lru_cache(maxsize=1024)(separator_number)


class Inputs(NamedTuple):
    tokens: NDArray[np.int64]
    cells: NDArray[np.int64]
    measures: NDArray[np.float32]
    peers: NDArray[np.int64]  # of each piece: its group by look, and by its place beside a date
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
    below = {cell.above: index for index, cell in reversed(list(enumerate(cells)))}
    table, since, sections = [], [], []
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
        sections.append(section)
        alike = groups.setdefault((look, cell.first, cell.line.bullet, section), index)
        above = index if cell.above < 0 else cell.above
        last = first + counts[index] - 1
        named = _KINDS.get(kind, 0), _KINDS.get(loose, 0), so_far
        table.append((first, last, above, below.get(index, index), alike, *named))
        first = last + 1
    measures = _measures(cells, looks, dates, heading_looks, main, document)
    measures = np.hstack([measures, np.array(since, np.float32), _nesting(dates, sections)])
    rows = np.array(table, np.int64)
    pieces = _cut_pieces(tokens, rows)
    peers = _peers(pieces, rows, np.array(sections), measures)
    return Inputs(tokens, rows, measures, peers, starts, ends, dates)


def show_as_known(inputs: Inputs, cells: list[Cell], terms: Lexicon, numbers: WordNumbers) -> None:
    """The words of a role or a degree that an admin added stand in for ones the model knows."""
    for kind, word in _STAND_INS.items():
        for cell, row in zip(cells, inputs.cells, strict=True) if terms.terms(kind) else ():
            for mention in terms.find(kind, cell.text) if len(cell.text) < _LONGEST_HEAD else ():
                for token in range(row[FIRST], row[LAST] + 1):
                    if mention.start <= inputs.starts[token] < mention.end:
                        inputs.tokens[token, :SHAPE] = numbers(word)[:SHAPE]


def handles_in(cells: list[Cell]) -> str:
    """What stands before the @ of an address, or last in a link. It often echoes the name."""
    contacts = " ".join(c.text for c in cells[:NAME_REACH] if "@" in c.text or ".com/" in c.text)
    return fold(" ".join(_HANDLE.findall(contacts[:1000])))


def _tokens(
    cells: list[Cell], dates: list[list[Dates]], numbers: WordNumbers
) -> tuple[NDArray[np.int64], list[int], list[int], list[int]]:
    handles = handles_in(cells)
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
        shown = _OF_DATED if found else _words_shown(parts)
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
        marks += _marks(own, begins, found, handles if index < NAME_REACH else "")
        counts.append(len(own))
    tokens = np.empty((len(words), PIECE + 1), np.int64)
    known = np.fromiter(chain.from_iterable(map(numbers, words)), np.int64, 3 * len(words))
    tokens[:, :BEFORE] = known.reshape(-1, 3)
    for column, values in enumerate((before, after, styles, marks), BEFORE):
        tokens[:, column] = values
    uses = Counter(words)
    tokens[:, REPEATS] = np.minimum(list(map(uses.__getitem__, words)), 4) - 1
    tokens[:, CELL] = np.repeat(np.arange(len(cells)), counts)
    return tokens, starts, ends, counts


def _words_shown(parts: list[str]) -> int:
    """Of an undated cell. The fewer capitals it has past its opening, the surer it is prose."""
    later = parts[2 * _OF_PROSE + 1 :: 2]
    capitals = len(later) - sum(map(str.islower, later))
    return _OF_PROSE if not capitals else _OF_MIXED if 3 * capitals < len(later) else _OF_NAMES


def _cut_pieces(tokens: NDArray[np.int64], cells: NDArray[np.int64]) -> NDArray[np.int64]:
    """Fills in each word's piece and that piece's place in its cell. Gives their first words."""
    dated = (tokens[:, MARK] > 0) & (tokens[:, MARK] < IN_ADDRESS)
    opens = PARTS_PIECES[tokens[:, BEFORE]] & ~dated | (tokens[:, STYLE] >= _OPENS_CELL)
    opens[1:] |= dated[1:] != dated[:-1]
    tokens[:, PIECE] = piece = opens.cumsum() - 1
    first, last = piece[cells[:, FIRST]][tokens[:, CELL]], piece[cells[:, LAST]][tokens[:, CELL]]
    tokens[:, PLACING] = 4 * np.minimum(piece - first, 3) + np.minimum(last - piece, 3)
    return tokens[opens]


def _peers(
    pieces: NDArray[np.int64],
    cells: NDArray[np.int64],
    sections: NDArray[np.int64],
    measures: NDArray[np.float32],
) -> NDArray[np.int64]:
    """The entries of one section share an arrangement, so pieces placed alike play one part."""
    opens_line = measures[:, _OPENS_LINE].astype(np.int64)
    lines = opens_line.cumsum()
    dated = np.concatenate([[-99], lines[measures[:, DATED] > 0], [lines[-1] + 99]])
    at = dated.searchsorted(lines)
    since, until = lines - dated[at - 1], dated[at] - lines
    from_date = np.where(since < until, np.minimum(since, 4), -np.minimum(until, 4)) + 4
    is_long = cells[:, LAST] - cells[:, FIRST] >= _OF_PROSE + 1
    after = cells[cells[:, ABOVE], ALIKE]
    by_look = (cells[:, ALIKE] * len(cells) + after) * 2 + (is_long & (from_date != 4))
    by_date = (sections * 9 + from_date) * 2 + opens_line
    within = (pieces[:, PLACING] // 4 * 4 + pieces[:, STYLE] % 4) * 2 + (pieces[:, MARK] > 0)
    keys = (key[pieces[:, CELL]] * 32 + within for key in (by_look, by_date))
    return np.stack([np.unique(key, return_inverse=True)[1] for key in keys], axis=1)


def _nesting(dates: list[list[Dates]], sections: list[int]) -> NDArray[np.float32]:
    """Whether a cell's dates lie within a range above, and whether the next lie within its own.

    So do a job's projects, and the roles under one employer.
    """
    nesting = np.zeros((len(dates), 2), np.float32)
    outer = None
    for index, found in enumerate(dates):
        if not found:
            continue
        in_section = outer is not None and sections[outer] == sections[index]
        if outer is not None and in_section and lies_within(found[0], dates[outer][:1]):
            nesting[index, 0] = nesting[outer, 1] = 1
        else:
            outer = index if found[0].is_range else None
    return nesting


def _styles(cell: Cell, starts: list[int]) -> list[int]:
    """Weight and slant, and whether the word opens its cell or a change of style in it."""
    styles: list[int] = []
    for offset, style in cell.styles:
        at = bisect_left(starts, offset)
        if at < len(starts):
            plain = style.bold + 2 * style.italic
            opening = _OPENS_CELL if not at else 8 if style.size >= cell.styles[0][1].size else 12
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
    # Some Word files set most of their text in a heading's style.
    marked = sum(line.heading for line in document.lines) < max(12, len(document.lines) / 3)
    raw = np.array(
        [
            (
                *(cell.left, cell.right, cell.line.gap, cell.line.column, cell.line.page),
                *(look[0].size, cell.styles[-1][1].size, len(cell.text), cell.above),
                len(cell.text.partition(" ")[0]),
                *(look[0].bold, look[0].italic, look[1], look[0] == body, look == main),
                *(cell.first, cell.line.bullet, cell.line.wrapped, marked and cell.line.heading),
                *(log1p(heading_looks[look]), uses[look] == 1, wordings[cell.text] > 1),
                "@" in cell.text,
                cell.above >= 0 and cells[cell.above].styles[-1][1] == look[0],
                cell.ends_dates,
            )
            for cell, look in zip(cells, looks, strict=True)
        ],
        np.float32,
    )
    left, right, gap, column, page, size, last_size, length, above, first_word = raw.T[:10]
    over = np.where(above < 0, np.arange(len(cells)), above).astype(int)
    opens = np.append(True, column[1:] != column[:-1])
    openings, in_column = np.flatnonzero(opens), np.cumsum(opens) - 1
    margin = np.minimum.reduceat(left, openings)[in_column]
    width = np.maximum.reduceat(right, openings)[in_column] - margin + 1
    opens_line = raw[:, 10 + _OPENS_LINE] > 0
    lines = np.cumsum(opens_line)
    _, stack, stacked = np.unique(
        in_column * 1000 + (left - margin) // 16, return_inverse=True, return_counts=True
    )
    edges = np.zeros(len(stacked), np.float32)
    np.maximum.at(edges, stack, right)
    # What would have been left of the line above, had this cell's first word been set there.
    room = edges[stack[over]] - right[over] - first_word * size / 2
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
        np.tanh(room / 30),
        np.log1p(stacked[stack]) / 3,
        np.tanh((gap - np.append(gap[1:], 0)) / 3),
    ]
    return np.hstack([raw[:, 10:], np.array(relative, np.float32).T])
