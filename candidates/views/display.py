"""A CV's rows as a page shows them, masked where blind review asks for it."""

from dataclasses import dataclass
from datetime import date

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from msgspec import structs

from candidates.models import StoredFile
from candidates.parsing.masking import mask_text, masked
from candidates.people import versions
from candidates.people.blind import even_masks
from candidates.people.corrections import carrying
from candidates.people.corrections.editing import CorrectableEntry, rows_of
from candidates.people.corrections.forms import GROUPS
from candidates.people.corrections.parts import PARTS, CVPart, entries, texts
from localisation.stored import translated
from vocabulary.text.spans import Span


@dataclass
class Field:
    name: str
    label: str
    text: str
    was: str | None  # what was read, if a correction changed it
    unsure: bool


@dataclass
class ShownRow:
    row: CorrectableEntry
    values: dict[str, str]
    fields: list[Field]


@dataclass
class ShownPart:
    name: str
    part: CVPart
    rows: list[ShownRow]


class Display:
    def __init__(self, file: StoredFile, hide: bool) -> None:
        self.file, self.hide = file, hide
        self.cv = versions.corrected_cv(file)
        self.read = file.cv
        if hide:
            # The entries as they were read, but masked by the name as it was corrected.
            merged = masked(structs.replace(self.read, person=self.cv.person, text=self.cv.text))
            self.read = structs.replace(merged, text=merged.text[: len(self.read.text)])
        self.entries = {name: entries(self.read, name) for name in PARTS}
        self.parts = {name: ShownPart(name, part, []) for name, part in PARTS.items()}
        for row in rows_of(file):
            self.parts[row.part].rows.append(self._shown(row))
        if hide:
            del self.parts["person"]

    @property
    def flags(self) -> list[tuple[str, str]]:
        """Each message, with the wording that it is about."""
        return [
            (self.safe(translated(flag.message)), self.excerpt(flag.span) if flag.span else "")
            for flag in self.cv.flags
        ]

    @property
    def left_behind(self) -> list[carrying.LeftBehind]:
        """Listed until their flag is marked as checked."""
        if all(flag.code != carrying.LEFT_BEHIND for flag in self.cv.flags):
            return []
        return [
            one._replace(
                entry=self.safe(one.entry),
                changes=[(label, self.safe(text)) for label, text in one.changes],
            )
            for one in carrying.left_behind(self.file)
            if not (self.hide and one.part is PARTS["person"])
        ]

    @property
    def hidden(self) -> list[str]:
        return [self.safe(text) for text in self.cv.hidden]

    @property
    def text(self) -> str:
        return self.excerpt((0, len(self.read.text)))

    def excerpt(self, span: Span) -> str:
        return self._even(self.read.text[slice(*span)])

    def safe(self, text: str) -> str:
        return self._even(mask_text(text, self.cv)) if self.hide else text

    def _even(self, text: str) -> str:
        return even_masks(text) if self.hide else text

    def _shown(self, row: CorrectableEntry) -> ShownRow:
        if row.position is None:
            read = {name: self.safe(text) for name, text in row.read.items()}
        else:
            entry = self.entries[row.part][row.position]
            read = {name: self._even(text) for name, text in texts(entry, row.part).items()}
        changed = row.correction.values if row.correction else {}
        plain = ("dates", "dated", "group", "unfinished")  # "May" is no name here
        values = read | {
            name: text if name in plain else self.safe(text) for name, text in changed.items()
        }
        fields = []
        for name, label in PARTS[row.part].fields.items():
            text = values.get(name, "")
            was = read.get(name, "") if name in changed and text != read.get(name, "") else None
            if text or was:
                unsure = name in row.unsure - changed.keys()
                was = was and _in_words(name, was)
                fields.append(Field(name, str(label), _in_words(name, text), was, unsure))
        return ShownRow(row, values, fields)


def _in_words(field: str, text: str) -> str:
    """For the fields that hold a choice or a day, and not the CV's own wording."""
    if field == "group":
        return str(GROUPS[text])
    if field == "dated" and text:
        return date_format(date.fromisoformat(text), "j M Y")
    return _("yes") if field == "unfinished" and text else text
