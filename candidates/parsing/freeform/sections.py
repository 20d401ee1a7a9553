"""Cuts a CV into sections.

Headings whose words we know show what this document's headings look like. That look then finds
headings that we don't know, and rules out the labels inside a job ("Projects:", "Tools").
"""

import re
from collections import Counter
from itertools import pairwise, takewhile
from typing import NamedTuple

from msgspec import Struct

from candidates.parsing.document import SectionKind
from candidates.parsing.freeform import cues
from candidates.parsing.freeform.headings import LONGEST_HEADING, heading_kind, is_filler
from candidates.parsing.freeform.labels import label_kind
from candidates.parsing.freeform.outline import is_range
from candidates.parsing.freeform.rows import Row, Style
from candidates.parsing.freeform.words import words_of
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.dates import find_dates
from vocabulary.text.durations import DURATION

_LENGTH_OF_CAREER = re.compile(rf"[\s:]*{DURATION}", re.IGNORECASE)  # "Experience: 5 years"
_CAREER_WORDS = frozenset(["career", "employment", "experience", "work", "carreira", "carriere"])
_MAIN = ("experience", "education")
_WITH_ENTRIES = ("experience", "education", "projects", "volunteering")


class Block(Struct, eq=False):
    kind: SectionKind
    heading: Row | None
    rows: list[Row]
    named: bool = True  # the heading's words gave the kind

    @property
    def all_rows(self) -> list[Row]:
        return [self.heading, *self.rows] if self.heading else self.rows


class _Look(NamedTuple):
    size: float
    bold: bool
    capitals: bool
    marked: bool

    def is_weaker_than(self, other: "_Look") -> bool:
        if abs(self.size - other.size) > 0.6:
            return self.size < other.size
        return any(theirs > mine for mine, theirs in zip(self[1:], other[1:], strict=True))

    def stands_out(self, body: Style) -> bool:
        return self.size > body.size + 0.6 or self.bold > body.bold or self.capitals or self.marked


class _Candidate(NamedTuple):
    kind: SectionKind
    look: _Look
    wording: str
    end: int  # short of the row's end, if the section begins on the heading's own line


def _look(row: Row, wording: str) -> _Look:
    size = max(style.size for at, style in row.styles if at < max(1, len(wording)))
    return _Look(size, row.style.bold, wording.isupper(), row.heading)


def _candidate(row: Row) -> _Candidate | None:
    text = row.text
    ends = [len(text), text.find("\t"), text.find(":") + 1]
    if row.bullet and not (row.style.bold or text[:6].isupper() or ends[1] > 0):
        return None
    if len(row.styles) > 1 and text[row.styles[1][0] - 1] == " ":
        ends.append(row.styles[1][0])
    for end in ends:
        if 2 < end <= LONGEST_HEADING and "\t" not in (wording := text[:end].strip()):
            kind = heading_kind(wording)
            if kind and not (wording[-1] in ".,;" and end == len(text) and not wording.isupper()):
                return _Candidate(kind, _look(row, wording), wording, end)
    return None


def _main_look(candidates: dict[Row, _Candidate]) -> _Look | None:
    """The look that the most kinds of heading share, the main kinds counting most."""
    kinds: dict[_Look, set[str]] = {}
    for candidate in candidates.values():
        kinds.setdefault(candidate.look, set()).add(candidate.kind)
    return max(
        kinds,
        key=lambda look: (len(kinds[look]) + 3 * len(kinds[look].intersection(_MAIN)), look),
        default=None,
    )


class _Judge:
    """Decides which rows of one document are headings."""

    def __init__(self, rows: list[Row], body: Style) -> None:
        self.rows, self.body = rows, body
        self.candidates = {row: found for row in rows if (found := _candidate(row))}
        self.main = _main_look(self.candidates)
        self.repeats = Counter(found.wording for found in self.candidates.values())
        in_main = [
            (row, found) for row, found in self.candidates.items() if found.look == self.main
        ]
        self.kinds_in_main = {found.kind for _, found in in_main}
        self.inline = any(f.end < len(row.text) and f.kind in _MAIN for row, f in in_main)
        self.colons = any(f.wording[-1] == ":" and f.kind in _MAIN for _, f in in_main)
        self.looks = self._telling_looks()

    def _telling_looks(self) -> set[_Look]:
        """Looks that headings have and the first lines of jobs and degrees don't."""
        known = Counter(found.look for found in self.candidates.values())
        looks = {
            look
            for look, count in known.items()
            if look.stands_out(self.body) and (look == self.main or (count > 1 and self._big(look)))
        }
        for row, first in pairwise(self.rows):
            found = self.candidates.get(row)
            if found and found.kind in _MAIN and found.look == self.main:
                opens_entry = first not in self.candidates and found.end == len(row.text)
                looks -= {_look(first, first.text.split("\t", 1)[0])} if opens_entry else set()
        return looks

    def _big(self, look: _Look) -> bool:
        return look.size > self.body.size + 1.5

    def known(self, row: Row, current: Block) -> _Candidate | None:
        found = self.candidates.get(row)
        if found is None or self.main is None:
            return None
        inline = found.end < len(row.text)
        same_column = bool(current.all_rows) and current.all_rows[-1].column == row.column
        inside_entry = current.kind in _WITH_ENTRIES and same_column
        label = label_kind(found.wording)
        weaker = found.look.is_weaker_than(self.main)
        stands_out = found.look.stands_out(self.body)
        if row.bullet and (weaker or not stands_out):
            return None
        if inside_entry and label:
            unlike = weaker or (inline and not self.inline)
            unlike = unlike or (found.wording[-1] == ":" and not self.colons and not stands_out)
            if unlike or self.repeats[found.wording] > 1:
                return found if self._closes_cv(row, found) else None
        if inline and _LENGTH_OF_CAREER.match(row.text, found.end):
            return None
        if inline:
            if found.kind == current.kind or (current.kind == "skills" and not self.inline):
                return None
            if weaker or not (self.inline or stands_out):
                fresh = found.kind not in self.kinds_in_main and self.repeats[found.wording] == 1
                listed = found.kind in ("languages", "interests", "references")
                return found if fresh and listed and current.heading else None
            return found
        if not weaker or not same_column:
            return found if stands_out or not weaker else None
        fresh = found.kind not in self.kinds_in_main and self.repeats[found.wording] == 1
        if found.kind in (*_MAIN, "languages"):
            return found if fresh or (stands_out and not inside_entry) else None
        if inside_entry:
            return found if fresh and stands_out and row.gap > 0 else None
        if current.kind == "skills" and found.kind in (
            "volunteering",
            "other",
            "summary",
            "projects",
        ):
            return None  # "Leadership" is one of the skills
        return found if stands_out or (fresh and row.gap > 0) else None

    def _closes_cv(self, row: Row, found: _Candidate) -> bool:
        """A lone "Skills:" set apart after the jobs is a section, if the CV has no other."""
        alone = self.repeats[found.wording] == 1 and found.kind not in self.kinds_in_main
        return alone and found.kind == "skills" and row.gap > 4

    def unknown(self, index: int) -> int:
        """The length of the row's heading, if it has one by its look alone."""
        row = self.rows[index]
        wording = row.text.split("\t", 1)[0]
        if row.bullet or len(wording) > LONGEST_HEADING or len(wording) < 3:
            return 0
        look = _look(row, wording)
        if look not in self.looks or ("\t" in row.text and not self.inline):
            return 0
        words = words_of(wording)
        if not words or len(words) > 7 or any(word.isdigit() for word in words[1:]):
            return 0
        title, organisation = cues.job_cues(wording, words)
        if heading_kind(wording, loosely=True) and title < cues.CLEAR and organisation < 2.5:
            return len(wording)
        if max(title, organisation, *cues.education_cues(wording.lower(), words)) >= cues.LIKELY:
            return 0
        lookup = builtin_lexicon().lookup
        if len(wording) < 5 or lookup("technology", wording) or lookup("language", wording):
            return 0
        if look.marked or look.size > self.body.size + 0.6 or is_filler(wording):
            return len(wording)
        # Capitals or bold alone, over dates, may as well be an employer.
        following = " ".join(later.text for later in self.rows[index + 1 : index + 3])
        return 0 if "19" in following or "20" in following or not row.gap else len(wording)


def split_sections(rows: list[Row], body: Style) -> list[Block]:
    judge = _Judge(rows, body)
    current = Block("personal", None, [], named=False)
    blocks = [current]
    ends: list[tuple[Row, Block]] = []  # where each column stopped
    for index, row in enumerate(rows):
        moved = index > 0 and row.column != rows[index - 1].column
        if moved:
            ends = [*ends[-5:], (rows[index - 1], current)]
        kind: SectionKind | None
        if found := judge.known(row, current):
            kind, end = found.kind, found.end
            if kind == "summary" and _lists_jobs(found.wording, rows[index + 1 : index + 5]):
                kind = "experience"
        else:
            under_heading = current.heading is not None and not current.rows
            end = 0 if under_heading or not index else judge.unknown(index)
            kind = heading_kind(row.text[:end], loosely=True) if end else None
            if not kind and (moved or len(blocks) == 1) and not _after_contacts(current):
                end = 0  # the name or the headline
        if end:
            rest = row.cut(end)
            heading = row.cut(0, end) if rest.text else row
            current = Block(kind or "other", heading, [rest] if rest.text else [], bool(kind))
            blocks.append(current)
            continue
        if moved and (resumed := _resumed(row, ends, current, body)) is not current:
            current = resumed or Block("personal", None, [], named=False)
            if resumed is None:
                blocks.append(current)
        current.rows.append(row)
    return [block for block in blocks if block.all_rows]


def _lists_jobs(heading: str, below: list[Row]) -> bool:
    """ "Career Summary" heads a paragraph in some CVs, and the jobs in others."""
    if _CAREER_WORDS.isdisjoint(words_of(heading)):
        return False
    opening = takewhile(lambda row: len(row.text) < 130 and not row.bullet, below)
    return any(is_range(dates) for row in opening for dates in find_dates(row.text))


def _after_contacts(block: Block) -> bool:
    return block.heading is None and any("@" in row.text for row in block.rows[-6:])


def _resumed(row: Row, ends: list[tuple[Row, Block]], current: Block, body: Style) -> Block | None:
    """The section that a column with no heading at its top goes on with, or None for a new one."""
    introduces = row.style.size > body.size * 1.25 or ("@" in row.text and " @ " not in row.text)
    if row.page == 0 and introduces and current.heading and current.rows:
        in_entries = current.kind in _WITH_ENTRIES
        return current if in_entries and any(r.style == row.style for r in current.rows) else None
    for last, block in reversed(ends):
        near = block.all_rows[-12:]
        if last.page < row.page and any(abs(other.left - row.left) < 25 for other in near):
            return block
    return current
