"""Lay a recruiter's corrections over a parsed CV.

New wording is appended to the text, so that explanations can quote it like any other.
"""

import copy
from datetime import date
from operator import attrgetter
from typing import Any

from candidates.models import Correction
from candidates.parsing.document import CV, Flag, Section, Value
from candidates.people.corrections.anchors import locate, without_nul
from candidates.people.corrections.parts import LIST_FIELDS, PARTS, entries, wordings
from vocabulary.text.dates import read_dates
from vocabulary.text.dates.values import Dates
from vocabulary.text.spans import Span, overlap

FLAGS = "flags"  # the part of a correction that marks a flag as checked
LACKING = {"no_name": "person.name", "no_jobs": "jobs", "no_education": "education"}  # by flag


def corrected(parsed: CV, corrections: list[Correction]) -> CV:
    if not corrections:
        return parsed
    draft = CorrectedCV(copy.deepcopy(parsed))
    positions = locate(parsed, corrections)
    before = {part: entries(draft.cv, part) for part in PARTS}
    for correction in corrections:
        part, position = correction.part, positions.get(correction.pk)
        if part == FLAGS:
            draft.cv.flags = [
                flag for flag in draft.cv.flags if flag_anchor(parsed, flag) != correction.anchor
            ]
        elif position is not None and correction.removed:
            draft.remove(part, before[part][position])
        elif position is not None:
            draft.change(part, before[part][position], correction.values)
        elif not correction.removed:
            draft.add(part, all_values(correction))
    return draft.finish()


def all_values(correction: Correction) -> dict[str, str]:
    """The whole entry, for one that was added or that the parser no longer finds."""
    return {**(correction.anchor or {}).get("fields", {}), **correction.values}


def flag_anchor(cv: CV, flag: Flag) -> dict[str, str]:
    about = cv.text[slice(*flag.span)] if flag.span else flag.message
    return {"code": flag.code, "about": without_nul(about)}


class CorrectedCV:
    def __init__(self, cv: CV) -> None:
        self.cv = cv
        self.start = len(cv.text)
        self.superseded: list[Span] = []
        self.checked: list[Span] = []

    def add(self, part: str, values: dict[str, str]) -> None:
        start = len(self.cv.text) + 1
        fields = {name: self._write(name, text) for name, text in _in_order(part, values) if text}
        entry = PARTS[part].entry_type(span=(start, max(start, len(self.cv.text))), **fields)
        getattr(self.cv, part).append(entry)

    def remove(self, part: str, entry: Any) -> None:
        setattr(self.cv, part, [other for other in getattr(self.cv, part) if other is not entry])
        # An item of a list may have its whole line as its span.
        if not any(overlap(entry.span, other.span) for other in getattr(self.cv, part)):
            self.superseded.append(entry.span)
        self.superseded += [
            one.span for name in PARTS[part].fields for one in wordings(entry, name)
        ]

    def change(self, part: str, entry: Any, values: dict[str, str]) -> None:
        if PARTS[part].repeats:
            self.checked.append(entry.span)
        for name, text in _in_order(part, values):
            for old in wordings(entry, name):
                self.superseded.append(old.span)
                if part == "person" and name != "headline":
                    self._blank(old.span)
            setattr(entry, name, self._write(name, text))
        if part == "dated":
            self.cv.dated_by = "given"

    def finish(self) -> CV:
        cv = self.cv
        cv.sections += [Section("superseded", span) for span in sorted(set(self.superseded))]
        if len(cv.text) > self.start:
            cv.sections.append(Section("corrections", (self.start + 1, len(cv.text))))
        cv.flags = [flag for flag in cv.flags if not self._answers(flag)]
        return cv

    def _answers(self, flag: Flag) -> bool:
        if flag.code in LACKING and attrgetter(LACKING[flag.code])(self.cv):
            return True
        if flag.span is None:
            return False
        start, end = flag.span
        replaced = any(left <= start and end <= right for left, right in self.superseded)
        return replaced or flag.span in self.checked

    def _blank(self, span: Span) -> None:
        """Blind review masks what the fields hold, and would miss a name that left them."""
        start, end = span
        self.cv.text = self.cv.text[:start] + " " * (end - start) + self.cv.text[end:]

    def _write(self, name: str, text: str) -> Any:
        if name == "unfinished":
            return bool(text)
        if name == "dated":
            return date.fromisoformat(text)
        if name in LIST_FIELDS:
            return [self._append(line) for line in text.splitlines() if line]
        if name == "group" or not text:
            return text or None
        value = self._append(text)
        if name == "dates":
            return read_dates(text, value.span[0]) or Dates(text, value.span, unsure=True)
        return value

    def _append(self, text: str) -> Value:
        start = len(self.cv.text) + 1
        self.cv.text += f"\n{text}"
        return Value(text, (start, start + len(text)))


def _in_order(part: str, values: dict[str, str]) -> list[tuple[str, str]]:
    """PostgreSQL reorders the keys of stored JSON, and the text must not depend on that."""
    return [(name, values[name]) for name in PARTS[part].fields if name in values]
