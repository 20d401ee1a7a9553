"""Finds a labelled CV's jobs, schools and name among its words, to make an example of it."""

from collections import defaultdict
from functools import partial
from itertools import pairwise, product
from typing import Any

import numpy as np

from candidates.parsing.freeform.blind_labels import described_blind
from candidates.parsing.freeform.cells import cells_of
from candidates.parsing.freeform.inputs import CELL, FIRST, LAST, OWN_KIND, WordNumbers, inputs_of
from candidates.parsing.freeform.labels import ENTRY_FIELDS, SECTIONS, Field, Opens
from candidates.parsing.freeform.letterhead import NameParts, parts_of
from candidates.parsing.freeform.tokens import TOKEN
from candidates.reading.document import Document
from training.parser.examples import (
    ANY,
    CONTINUES,
    NEW,
    Example,
    example_of,
    glance_example,
    one_of,
)
from vocabulary.text.dates import dates_in_line, is_month_first, iso
from vocabulary.text.dates.values import Dates
from vocabulary.text.folding import fold

Match = tuple[int, ...]  # tokens
Truth = dict[str, Any]
_EXPERIENCE, _EDUCATION, _SKILLS, _LANGUAGES = (
    1 << SECTIONS.index(kind) for kind in ("experience", "education", "skills", "languages")
)
_ANY_OPENING = ANY ^ 1 << Opens.NOTHING


def _key(word: str) -> str:
    return fold(word).replace(".", "")


class Alignment:
    def __init__(self, document: Document, truth: Truth, numbers: WordNumbers) -> None:
        self.cells = cells = cells_of(document.lines)
        month_first = is_month_first("\n".join(line.text for line in document.lines))
        self.describe = partial(
            inputs_of, document=document, numbers=numbers, month_first=month_first
        )
        self.under = defaultdict(list)
        for index, cell in enumerate(cells):
            self.under[cell.above].append(index)
        self._show([])
        self.name = self._name_parts(truth["name"])
        self.has_name_known = bool(self.name) or not truth["name"]
        self._show(self.name)
        self.fields, self.opens = np.full((2, len(self.words)), ANY, np.int16)
        self.sections, self.joins = np.full((2, len(cells)), ANY, np.int16)
        self.taken: set[int] = set()
        self.missed: list[str] = []
        jobs = self._label_jobs(truth["experience"])
        whole = not self.missed
        schools = self._label_schools(truth["education"])
        self._label_sections(jobs, schools, all_jobs=whole, all_schools=not self.missed)
        self._label_name()

    def examples(self) -> list[Example]:
        """The whole CV, then its letterhead if the name in it is known."""
        whole = example_of(self.inputs, self.fields, self.opens, self.sections, self.joins)
        if not self.has_name_known:
            return [whole]
        return [whole, glance_example(self.cells, self.name, self.describe)]

    def _show(self, name: NameParts) -> None:
        self.inputs = inputs = described_blind(self.cells, name, self.describe)
        self.cell_of = inputs.tokens[:, CELL]
        self.line_of = np.cumsum([cell.first for cell in self.cells])[self.cell_of]
        spans = zip(self.cell_of, inputs.starts, inputs.ends, strict=True)
        self.words = [_key(self.cells[cell].text[start:end]) for cell, start, end in spans]

    def _following(self, token: int) -> list[int]:
        cell = self.cell_of[token]
        if token < self.inputs.cells[cell, LAST]:
            return [token + 1]
        below = [int(self.inputs.cells[index, FIRST]) for index in self.under[cell]]
        return below + [token + 1] * (token + 1 < len(self.words))

    def _matches(self, text: str | None) -> list[Match]:
        words = [_key(word) for word in TOKEN.findall(text or "")]
        found = [(at,) for at, word in enumerate(self.words) if words and word == words[0]]
        for word in words[1:]:
            found = [
                (*match, at)
                for match in found
                for at in dict.fromkeys(self._following(match[-1]))
                if self.words[at] == word
            ]
        return found

    def _tokens_of(self, cell: int, start: int, end: int) -> Match:
        first, last = self.inputs.cells[cell, [FIRST, LAST]]
        return tuple(at for at in range(first, last + 1) if start <= self.inputs.starts[at] < end)

    def _date_matches(self, job: Truth) -> list[Match]:
        def fits(dates: Dates) -> bool:
            if not dates.periods:
                return "xx" in (job["start"] or "").lower()
            start, last = dates.periods[0].start, dates.periods[-1]
            end = "present" if last.current else last.end and iso(last.end)
            wanted = job["end"] or (job["start"] if start == last.end else None)
            pairs = ((start and iso(start), job["start"]), (end, wanted))
            return all((one or "")[:7] == (other or "")[:7] for one, other in pairs)

        found = []
        for index, cell in enumerate(self.cells):
            found += [
                self._tokens_of(index, *one.span) for one in self.inputs.dates[index] if fits(one)
            ]
            upper = self.cells[cell.above].text
            if cell.ends_dates:
                for one in filter(fits, dates_in_line(f"{upper} {cell.text}")):
                    start, end = one.span
                    if start < len(upper) < end:
                        rest = self._tokens_of(index, 0, end - len(upper) - 1)
                        found.append(self._tokens_of(cell.above, start, end) + rest)
        if not found and job["start"] and job["end"] and job["start"] != job["end"]:
            starts, ends = (self._lone(job[end]) for end in ("start", "end"))
            near = [(one, other) for one in starts for other in ends if 0 < other[0] - one[-1] < 4]
            found = [one + other for one, other in near]
        return [match for match in found if match]

    def _lone(self, day: str) -> list[Match]:
        if day == "present":
            return [(at,) for at, word in enumerate(self.words) if word == day]
        return self._date_matches({"start": day, "end": day})

    def _cost(self, matches: tuple[Match, ...]) -> float:
        """A head's fields are close together, in short cells, and belong to no other entry."""
        tokens = [token for match in matches for token in match]
        if len(set(tokens)) < len(tokens):
            return 1e6
        lines = [self.line_of[match[0]] for match in matches]
        cost = float(max(lines) - min(lines)) - 3 * (
            self.inputs.cells[self.cell_of[tokens[0]], -1] == self.wanted
        )
        for match in matches:
            cell = self.cells[self.cell_of[match[0]]]
            cost += 9 * (match[0] in self.taken) + (len(cell.text) - 6 * len(match)) / 50
            alone = sum(self.cell_of[other[0]] == self.cell_of[match[0]] for other in matches) == 1
            cost += 15 * (alone and cell.line.bullet and lines[0] != self.line_of[match[0]])
        return cost + tokens[0] / 1e4

    def _best(self, options: dict[Field, list[Match]]) -> dict[Field, Match]:
        choices = product(*(matches[:12] for matches in options.values()))
        return dict(zip(options, min(choices, key=self._cost), strict=True)) if options else {}

    def _mark(self, match: Match, field: Field, opens: int) -> None:
        self.taken.update(match)
        self.fields[list(match)] = 1 << field
        self.opens[list(match)] = 1 << Opens.NOTHING
        if field == Field.DATES:  # an end that stands apart may open a phrase of its own
            apart = [at for before, at in pairwise(match) if at != before + 1]
            self.opens[apart] |= 1 << Opens.FIELD
        self.opens[match[0]] = opens
        cell = self.cell_of[match[0]]
        if (
            field != Field.NAME
            and match[0] == self.inputs.cells[cell, FIRST]
            and not self.cells[self.cells[cell].above].line.wrapped
        ):
            self.joins[cell] = NEW
        for above, cell in pairwise(self.cell_of[list(match)]):
            if above != cell and self.cells[cell].above == above:
                self.joins[cell] = CONTINUES

    def _mark_edges(self, match: Match, field: Field) -> None:
        """The words beside it in its cell are no part of it."""
        for inside, beside in ((match[0], match[0] - 1), (match[-1], match[-1] + 1)):
            in_cell = 0 <= beside < len(self.words) and self.cell_of[beside] == self.cell_of[inside]
            if in_cell and beside not in self.taken:
                self.fields[beside] &= ANY ^ 1 << field

    def _label_jobs(self, jobs: list[Truth]) -> list[int]:
        self.wanted, labelled = SECTIONS.index("experience") + 1, []
        for job in jobs:
            wanted = {Field.ROLE: job["title"], Field.ORGANISATION: job["company"]}
            options = {field: self._matches(text) for field, text in wanted.items() if text}
            if job["start"] or job["end"]:
                options[Field.DATES] = self._date_matches(job)
            self.missed += [f"{field.name} of {job}" for field in options if not options[field]]
            chosen = self._best({field: found for field, found in options.items() if found})
            own = sorted(
                (match, field) for field, match in chosen.items() if match[0] not in self.taken
            )
            opening = Opens.ENTRY if len(own) == len(chosen) else Opens.SHARING_ENTRY
            for index, (match, field) in enumerate(own):
                sure = len(chosen) == len(options)
                self._mark(
                    match, field, 1 << (Opens.FIELD if index else opening) if sure else _ANY_OPENING
                )
                labelled += match
        return labelled

    def _label_schools(self, courses: list[Truth]) -> list[int]:
        self.wanted, labelled = SECTIONS.index("education") + 1, []
        for course in courses:
            wanted = {Field.ROLE: course.get("degree"), Field.ORGANISATION: course["institution"]}
            options = {field: self._matches(text) for field, text in wanted.items() if text}
            if not all(options.values()):
                self.missed.append(str(course))
            for field, match in self._best(
                {key: found for key, found in options.items() if found}
            ).items():
                if match[0] not in self.taken:
                    self._mark(match, field, _ANY_OPENING)
                    self._mark_edges(match, field)
                    labelled += match
        return labelled

    def _label_sections(
        self, jobs: list[int], schools: list[int], *, all_jobs: bool, all_schools: bool
    ) -> None:
        """A block runs from one heading or column to the next, and what it holds tells its kind."""
        cells, kinds = self.cells, self.inputs.cells[:, OWN_KIND]
        with_job, with_school = (set(self.cell_of[tokens].tolist()) for tokens in (jobs, schools))
        like_heading, like_body = self.inputs.measures[:, 4] > 0, self.inputs.measures[:, 3] > 0
        held = list(with_job | with_school)
        telling = not like_heading[held].any() and not (like_heading & like_body).any()
        headings = {
            index
            for index, cell in enumerate(cells)
            if like_heading[index] and (kinds[index] or (telling and len(cell.text) < 45))
            if index not in held and cell.first and (telling or ":" not in cell.text)
        }
        moves = {
            at for at in range(1, len(cells)) if cells[at].line.column != cells[at - 1].line.column
        }
        after_jobs = False
        for start, end in pairwise(sorted({0, len(cells)} | headings | moves)):
            block = set(range(start, end))
            kind = 1 << int(kinds[start] - 1) if start in headings and kinds[start] else 0
            if (
                kind
                and (telling or kind in (_EXPERIENCE, _EDUCATION))
                and ":" not in cells[start].text[:-1]
            ):
                self.fields[self.cell_of == start] = 1 << Field.HEADING
            if block & with_job and not block & with_school:
                first = start if kind == _EXPERIENCE else min(block & with_job)
                last = end if telling else max(block & with_job) + 2
                self._fill(first, min(end, last), _EXPERIENCE, ENTRY_FIELDS * all_jobs)
            elif block & with_school and not block & with_job:
                first = start if kind == _EDUCATION else min(block & with_school)
                absent = (Field.ORGANISATION,) * all_schools
                self._fill(first, min(end, max(block & with_school) + 2), _EDUCATION, absent)
            elif (
                not block & with_job
                and kind != _EXPERIENCE
                and (not after_jobs or (start in headings and telling))
            ):
                self.sections[start:end] = ANY ^ _EXPERIENCE
                if kind and telling and kind != 1 << SECTIONS.index("other"):
                    self.sections[start : min(end, start + 3)] = kind | _SKILLS * (
                        kind == _LANGUAGES
                    )
            after_jobs = bool(block & with_job) or (
                after_jobs and not (start in headings and telling) and not block & with_school
            )
        self.sections[list(with_school)] = _EDUCATION
        self.sections[list(with_job)] = _EXPERIENCE

    def _fill(self, start: int, end: int, section: int, absent: tuple[Field, ...]) -> None:
        self.sections[start:end] = section
        inside = (
            (self.cell_of >= start) & (self.cell_of < end) & (self.fields & 1 << Field.BODY > 0)
        )
        self.fields[inside] &= ANY ^ one_of(absent)

    def _name_parts(self, name: str | None) -> NameParts:
        def size(match: Match) -> float:
            return self.cells[self.cell_of[match[0]]].styles[0][1].size

        return parts_of(max(self._matches(name), key=size, default=()), self.inputs)

    def _label_name(self) -> None:
        starts = {(cell, span[0]) for cell, span in self.name}
        places = enumerate(zip(self.cell_of.tolist(), self.inputs.starts, strict=True))
        if self.has_name_known:
            self.fields &= ANY ^ 1 << Field.NAME
        if match := tuple(token for token, place in places if place in starts):
            self._mark(match, Field.NAME, 1 << Opens.FIELD)
