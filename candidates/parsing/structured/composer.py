"""Builds a CV from named fields, writing its text on the way so that every value has a place."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Any

from candidates.parsing.builder import new_cv
from candidates.parsing.document import (
    CV,
    Activity,
    Education,
    Flag,
    Job,
    LanguageSkill,
    Section,
    SectionKind,
    Skill,
    Value,
)
from candidates.reading.glyphs import clean
from localisation.sentences import storable
from offers.spec import TechnologyGroup
from vocabulary.text.dates.values import Dates
from vocabulary.text.spans import Span

_BULLET = re.compile(r"^(?:[•▪◦●■]\s*|[-*–·] )")
_NOTHING = {"n/a", "n.a.", "n/d", "-", "–", "—"}
# Fields that keep their line breaks, and fields that say nothing without their label.
_PARAGRAPHS = {"summary", "description", "subjects"}
_LABELS = {
    "age": "Age",
    "birth_date": "Date of birth",
    "gender": "Gender",
    "nationality": "Nationality",
    "sector": "Sector",
    "technologies": "Technologies",
    "reading": "Reading",
    "writing": "Writing",
    "speaking": "Speaking",
    "listening": "Listening",
}

Wording = str | Dates | None


def tidy(text: str) -> str:
    """Without control characters, bullets, spare white space or empty lines; "N/A" is nothing."""
    lines = (" ".join(clean(line.expandtabs()).split()) for line in text.splitlines())
    text = "\n".join(filter(None, (_BULLET.sub("", line) for line in lines)))
    return "" if text.lower() in _NOTHING else text


class Composer:
    """Fields are written in the order given, under a heading whenever the section changes."""

    def __init__(self, format: str, dated: date | None = None, language: str = "") -> None:
        self.cv = new_cv(format, "", dated=dated, language=tidy(language)[:2].lower())
        self._pieces: list[str] = []
        self._length = 0

    def finish(self) -> CV:
        self.cv.text = "".join(self._pieces).rstrip("\n")
        return self.cv

    def person(self, **fields: str | Iterable[str]) -> None:
        """Takes the fields of Person: a text each, or several for e-mails, phones and links."""
        for name, wording in fields.items():
            if isinstance(wording, str):
                if values := self._entry("personal", {name: wording}):
                    setattr(self.cv.person, name, values[name])
                continue
            for text in dict.fromkeys(wording):
                if values := self._entry("personal", {name: text}):
                    getattr(self.cv.person, name).append(values[name])

    def summary(self, text: str) -> None:
        self.cv.summary = self._entry("summary", {"summary": text}).get("summary")

    def job(self, **fields: Wording) -> None:
        if values := self._entry("experience", fields):
            self.cv.jobs.append(Job(**values))

    def education(self, *, unfinished: bool = False, **fields: Wording) -> None:
        if values := self._entry("education", fields):
            self.cv.education.append(Education(**values, unfinished=unfinished))

    def certification(self, **fields: Wording) -> None:
        if values := self._entry("certifications", fields):
            self.cv.certifications.append(Activity(**values))

    def project(self, **fields: Wording) -> None:
        if values := self._entry("projects", fields):
            self.cv.projects.append(Activity(**values))

    def language(self, name: str, **levels: str) -> None:
        if tidy(name):
            values = self._entry("languages", {"name": name, **levels}, "\t")
            self.cv.languages.append(LanguageSkill(**values))

    def skill(self, name: str, group: TechnologyGroup | None = None, **fields: Wording) -> None:
        if tidy(name):
            values = self._entry("skills", {"name": name, **fields}, "\t")
            self.cv.skills.append(Skill(**values, group=group))

    def note(self, kind: SectionKind, *texts: Wording) -> None:
        """Text that fits no field. Scoring still reads it."""
        for text in texts:
            self._entry(kind, {"description": text.text if isinstance(text, Dates) else text})

    def _entry(
        self, kind: SectionKind, fields: dict[str, Any], separator: str = "\n"
    ) -> dict[str, Any]:
        """Writes the fields, and returns their values and the `span` of them all.

        A field called `other` is written as part of the entry but has no value.
        """
        values: dict[str, Any] = {}
        start = None
        for name, wording in fields.items():
            text = tidy(wording.text if isinstance(wording, Dates) else wording or "")
            if not text:
                continue
            if start is None:
                self._open(kind)
                start = self._length
            else:
                self._write(separator)
            if name in _LABELS:
                self._write(f"{_LABELS[name]}: ")
            text = text if name in _PARAGRAPHS or name == "other" else text.replace("\n", " ")
            span = self._write(text)
            if isinstance(wording, Dates):
                values[name] = Dates(text, span, wording.periods, wording.unsure)
                if wording.unsure:
                    message = storable(
                        "The dates “%(dates)s” could not be read in full.", dates=text
                    )
                    self.cv.flags.append(Flag("unreadable_dates", message, span))
            elif name != "other":
                values[name] = Value(text, span)
        if start is None:
            return {}
        section = self.cv.sections[-1]
        section.span = section.span[0], self._length
        values["span"] = start, self._length
        self._write("\n")
        return values

    def _open(self, kind: SectionKind) -> None:
        if not self.cv.sections or self.cv.sections[-1].kind != kind:
            heading = "" if kind == "personal" else f"{kind.capitalize()}\n"
            self.cv.sections.append(Section(kind, self._write(heading)))

    def _write(self, text: str) -> Span:
        self._pieces.append(text)
        self._length += len(text)
        return self._length - len(text), self._length
