"""A CV's text with the model's labels on it, gathered into runs of words of one field."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable

import numpy as np
from msgspec import Struct

from candidates.parsing.builder import Context
from candidates.parsing.document import Value
from candidates.parsing.freeform.blind_labels import label_blind
from candidates.parsing.freeform.cells import Cell, cells_of
from candidates.parsing.freeform.inputs import FIRST, LAST, Inputs, inputs_of, show_as_known
from candidates.parsing.freeform.labeller import Labeller
from candidates.parsing.freeform.labels import Field, Opens
from candidates.parsing.freeform.rows import Row, rows_of
from candidates.reading.document import Document
from vocabulary.text.spans import Span

_ABBREVIATION = re.compile(r"(?:\w\.\w{1,4}|\b(?:ltda?|lda|inc|corp|co|cia|[js]r|[A-Z]))$", re.I)
_PAIRS = (("(", ")"), ("[", "]"), ("“", "”"), ("«", "»"))


class Phrase(Struct, eq=False):
    field: Field
    span: Span
    fields: list[float]  # the probability of each
    opens: list[float]  # of its first word
    whole: float  # how sure it is that no word of it is foreign, and none missing


class LabelledText:
    def __init__(
        self,
        cells: list[Cell],
        document: Document,
        context: Context,
        labeller: Labeller,
        may_join: Callable[[Cell, Cell], bool] | None = None,
    ) -> None:
        self.month_first = context.month_first

        def describe(shown: list[Cell]) -> Inputs:
            described = inputs_of(shown, document, labeller.numbers, context.month_first)
            show_as_known(described, shown, context.terms, labeller.numbers)
            return described

        inputs, labels = label_blind(cells, describe, labeller)
        continues = (labels.continues > 0.5).tolist()
        if may_join:
            continues = [
                go and may_join(cells[c.above], c) for go, c in zip(continues, cells, strict=True)
            ]
        self.rows, offsets = rows_of(cells, continues, inputs.dates, context.month_first)
        running = cells_of(document.margins)
        self.margins, _ = rows_of(running, [False] * len(running), [[]] * len(running), False)
        for row in self.margins:
            row.start += self.rows[-1].end + 1
        self.text = "\n".join(row.text for row in (*self.rows, *self.margins))
        self.sections = labels.sections[[row.cells[0] for row in self.rows]]
        self._row_starts = [row.start for row in self.rows]
        moves = np.repeat(offsets, inputs.cells[:, LAST] - inputs.cells[:, FIRST] + 1)
        starts = moves + inputs.starts
        order = np.argsort(starts, kind="stable")
        self._starts, self._ends = starts[order], (moves + inputs.ends)[order]
        self._fields = labels.fields[order]
        opens = labels.opens[order]
        items = self._starts.searchsorted([row.start for row in self.rows if row.bullet])
        opens[items[items < len(opens)], Opens.NOTHING] = 0  # no name runs on into a list item
        self.phrases = self._phrases(opens)
        self._phrase_starts = [phrase.span[0] for phrase in self.phrases]

    def _phrases(self, opens: np.ndarray) -> list[Phrase]:
        fields = self._fields
        every = np.arange(len(fields))
        named = fields[:, : Field.HEADING].sum(axis=1) < 0.5
        best = np.where(
            named,
            fields[:, Field.HEADING :].argmax(axis=1) + Field.HEADING,
            fields[:, : Field.HEADING].argmax(axis=1),
        )
        goes_on = opens[:, Opens.NOTHING]
        changes = best[1:] != best[:-1]
        unlike = (fields[every[1:], best[:-1]] < 0.25) & (fields[every[:-1], best[1:]] < 0.25)
        both = named[1:] & named[:-1]
        cuts = np.where(both, (goes_on[1:] < 0.5) | (changes & unlike), changes)
        firsts = np.flatnonzero(np.append(True, cuts))
        lasts = np.append(firsts[1:], len(best)) - 1
        means = np.add.reduceat(fields, firsts) / (lasts - firsts + 1)[:, None]
        kinds = means.argmax(axis=1)
        own = np.repeat(kinds, lasts - firsts + 1)
        inside = fields[every, own] * np.where(np.append(True, cuts), 1, goes_on)
        # How likely each word is to belong to the phrase of the word before it, or after it.
        takes_next = np.append(fields[every[1:], own[:-1]] * goes_on[1:], 0)
        takes_previous = np.append(0, fields[every[:-1], own[1:]] * goes_on[1:])
        whole = (
            np.minimum.reduceat(inside, firsts)
            * (1 - takes_next[lasts])
            * (1 - takes_previous[firsts])
        )
        spans = zip(self._starts[firsts].tolist(), self._ends[lasts].tolist(), strict=True)
        labels = map(Field, kinds.tolist())
        return list(
            map(Phrase, labels, spans, means.tolist(), opens[firsts].tolist(), whole.tolist())
        )

    def within(self, start: int, end: int) -> list[Phrase]:
        starts = self._phrase_starts
        return self.phrases[bisect_left(starts, start) : bisect_left(starts, end)]

    def likeliest(self, field: Field, start: int, end: int) -> float:
        """The highest probability that a word in this stretch has of being of the field."""
        first, last = self._starts.searchsorted((start, end))
        return float(self._fields[first:last, field].max(initial=0))

    def row_at(self, offset: int) -> Row:
        return self.rows[bisect_right(self._row_starts, offset) - 1]

    def value(self, span: Span, *, unsure: bool = False) -> Value:
        """The words, with the full stop of an abbreviation and the bracket that they opened."""
        start, end = span
        text = self.text
        start -= text[start - 1 : start + 3].upper() == ".NET"
        if text[end : end + 1] == "." and _ABBREVIATION.search(text[max(start, end - 8) : end]):
            end += 1
        for opening, closing in _PAIRS:
            unclosed = text.count(opening, start, end) - text.count(closing, start, end)
            if unclosed > 0 and (at := text.find(closing, end, end + 3)) >= 0:
                end = at + 1
            start -= unclosed < 0 and text[start - 1 : start] == opening
        return Value(" ".join(text[start:end].split()), (start, end), unsure)
