"""A CV's text with the model's labels on it, gathered into runs of words of one field."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from candidates.parsing.builder import Context
from candidates.parsing.document import SectionKind, Value
from candidates.parsing.freeform.blind_labels import label_blind
from candidates.parsing.freeform.cells import Cell, cells_of
from candidates.parsing.freeform.inputs import FIRST, LAST, WORD, Inputs, inputs_of, show_as_known
from candidates.parsing.freeform.labeller import Labeller
from candidates.parsing.freeform.labels import ENTRY_FIELDS, SECTIONS, Field, Opens
from candidates.parsing.freeform.letterhead import Name, letters_joined, spaced_name
from candidates.parsing.freeform.rows import Row, rows_of
from candidates.parsing.freeform.tokens import UNKNOWN_WORD
from candidates.reading.document import Document
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.spans import Span

SURE = 0.6  # below this probability, a value is marked unsure
_ABBREVIATION = re.compile(r"(?:\w\.\w{1,4}|\b(?:ltda?|lda|inc|corp|co|cia|[js]r|[A-Z]))$", re.I)
_LONGEST_ASIDE = 30
_LONGEST_HEAD = 120
_SURE_OF_ROLE, _LISTED = 0.9, 0.8
_POSSIBLE = 0.02
_FIELDS = list(Field)
_WITHIN_WORD = re.compile(r"(?<=[^\W\d][-'’])[a-zà-ÿ]")  # "bio-informatique", "d'études"
_PAIRS = (("(", ")"), ("[", "]"), ("“", "”"), ("«", "»"))


class Phrase(Struct, eq=False):
    field: Field
    span: Span
    fields: list[float]  # the probability of each
    opens: list[float]  # of its first word
    adjoins: bool  # no word stands between it and the phrase before it in its list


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

        inputs, labels, name = label_blind(cells, describe, labeller)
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
        self._cell_starts = sorted(offsets)
        self._row_starts = [row.start for row in self.rows]
        self.name = name and self._name(name, offsets)
        moves = np.repeat(offsets, inputs.cells[:, LAST] - inputs.cells[:, FIRST] + 1)
        starts = moves + inputs.starts
        order = np.argsort(starts, kind="stable")
        self._starts, self._ends = starts[order], (moves + inputs.ends)[order]
        self._fields, self._words = labels.fields[order], inputs.tokens[order, WORD]
        opens = labels.opens[order]
        items = self._starts.searchsorted([row.start for row in self.rows if row.bullet])
        opens[items[items < len(opens)], Opens.NOTHING] = 0  # no name runs on into a list item
        self._opens = opens
        self._favour_listed_roles()
        self.phrases = self._phrases(self._phrase_openings())
        self.parts = self._parts()
        self._part_starts = [part.span[0] for part in self.parts]
        self._phrase_starts = [phrase.span[0] for phrase in self.phrases]

    def _name(self, name: Name, offsets: list[int]) -> Value:
        spans = sorted((offsets[at] + start, offsets[at] + end) for at, (start, end) in name.parts)
        wording = " ".join(letters_joined(self.value(span).text) for span in spans)
        return Value(spaced_name(wording), (spans[0][0], spans[-1][1]), name.certainty < SURE)

    def _favour_listed_roles(self) -> None:
        """Where the model sees no title around an entry's dates, a listed role is likely one."""
        rows = self.rows
        for index, row in enumerate(rows):
            if not row.dates or len(row.text) > _LONGEST_HEAD:
                continue
            around = rows[max(0, index - 2)].start, rows[min(index + 2, len(rows) - 1)].end
            is_head = self.likeliest(Field.DATES, *row.dates[0].span) > 0.5
            if not is_head or self.likeliest(Field.ROLE, *around) > _SURE_OF_ROLE:
                continue
            for role in builtin_lexicon().find("role", row.text)[:1]:
                first, last = self._starts.searchsorted(
                    (row.start + role.start, row.start + role.end)
                )
                self._fields[first:last] *= 1 - _LISTED
                self._fields[first:last, Field.ROLE] += _LISTED

    def _phrase_openings(self) -> NDArray[np.bool_]:
        fields = self._fields
        every = np.arange(len(fields))
        named = fields[:, : Field.HEADING].sum(axis=1) < 0.5
        best = np.where(
            named,
            fields[:, Field.HEADING :].argmax(axis=1) + Field.HEADING,
            fields[:, : Field.HEADING].argmax(axis=1),
        )
        goes_on = self._opens[:, Opens.NOTHING]
        changes = best[1:] != best[:-1]
        unlike = (fields[every[1:], best[:-1]] < 0.25) & (fields[every[:-1], best[1:]] < 0.25)
        both = named[1:] & named[:-1]
        return np.append(True, np.where(both, (goes_on[1:] < 0.5) | (changes & unlike), changes))

    def _parts(self) -> list[Phrase]:
        """What may be in the head of an entry, cut wherever a field may begin or end."""
        chances = self._fields[:, ENTRY_FIELDS]
        possible = chances.sum(axis=1) > _POSSIBLE
        begins = self._opens[:, Opens.NOTHING] < 1 - _POSSIBLE
        begins[1:] |= np.abs(chances[1:] - chances[:-1]).max(axis=1) > 0.2
        for at in np.flatnonzero(begins & possible).tolist():
            if _WITHIN_WORD.match(self.text, self._starts[at]) and at and possible[at - 1]:
                begins[at] = self._opens[at, Opens.NOTHING] < _POSSIBLE
        begins &= possible
        begins[1:] |= possible[1:] != possible[:-1]
        begins[0] = True
        return self._phrases(begins, possible)

    def _phrases(
        self, begins: NDArray[np.bool_], kept: NDArray[np.bool_] | None = None
    ) -> list[Phrase]:
        firsts = np.flatnonzero(begins)
        lasts = np.append(firsts[1:], len(begins)) - 1
        means = np.add.reduceat(self._fields, firsts) / (lasts - firsts + 1)[:, None]
        if kept is not None:
            firsts, lasts, means = (one[kept[firsts]] for one in (firsts, lasts, means))
        spans = zip(self._starts[firsts].tolist(), self._ends[lasts].tolist(), strict=True)
        labels = map(_FIELDS.__getitem__, means.argmax(axis=1).tolist())
        adjoins = [False, *(firsts[1:] == lasts[:-1] + 1).tolist()]
        return list(
            map(Phrase, labels, spans, means.tolist(), self._opens[firsts].tolist(), adjoins)
        )

    def parts_within(self, start: int, end: int) -> list[Phrase]:
        starts = self._part_starts
        return self.parts[bisect_left(starts, start) : bisect_left(starts, end)]

    def within(self, start: int, end: int) -> list[Phrase]:
        starts = self._phrase_starts
        return self.phrases[bisect_left(starts, start) : bisect_left(starts, end)]

    def likeliest(self, field: Field, start: int, end: int) -> float:
        """The highest probability that a word in this stretch has of being of the field."""
        first, last = self._starts.searchsorted((start, end))
        return float(self._fields[first:last, field].max(initial=0))

    def section_chance(self, kind: SectionKind, offset: int) -> float:
        row = bisect_right(self._row_starts, offset) - 1
        return float(self.sections[row, SECTIONS.index(kind)])

    def knows_a_word_of(self, span: Span) -> bool:
        return bool((self._words[slice(*self._starts.searchsorted(span))] != UNKNOWN_WORD).any())

    def last_cell_start(self, offset: int) -> int:
        return self._cell_starts[bisect_left(self._cell_starts, offset) - 1]

    def row_at(self, offset: int) -> Row:
        return self.rows[bisect_right(self._row_starts, offset) - 1]

    def value(self, span: Span, *, unsure: bool = False) -> Value:
        """The words, with the full stop of an abbreviation and the bracket that they opened."""
        start, end = span
        text = self.text
        start -= text[start - 1 : start + 3].upper() == ".NET"
        if text[end : end + 1] == "." and _ABBREVIATION.search(text[max(start, end - 8) : end]):
            end += 1
        reach = min(end + _LONGEST_ASIDE, max(self.row_at(end - 1).end, end))
        for opening, closing in _PAIRS:
            unclosed = text.count(opening, start, end) - text.count(closing, start, end)
            if unclosed > 0 and (at := text.find(closing, end, reach)) >= 0:
                end = at + 1
            start -= unclosed < 0 and text[start - 1 : start] == opening
        return Value(" ".join(text[start:end].split()), (start, end), unsure)
