"""A CV as rows that a recruiter can change, remove and restore."""

import hashlib
from dataclasses import dataclass, field
from typing import Any

from audit.access import Visitor
from audit.log import Action, record
from candidates.models import Correction, StoredFile
from candidates.parsing.document import Flag
from candidates.people import versions
from candidates.people.corrections.anchors import anchor_of, locate, without_nul
from candidates.people.corrections.applying import FLAGS, flag_anchor
from candidates.people.corrections.parts import PARTS, entries, texts, unsure_fields
from localisation.sentences import storable
from vocabulary.text.spans import Span


@dataclass
class CorrectableEntry:
    """One entry as it was read, with its correction if it has one."""

    part: str
    position: int | None = None  # None for an entry that the parser did not find
    read: dict[str, str] = field(default_factory=dict)
    unsure: set[str] = field(default_factory=set)
    span: Span | None = None
    correction: Correction | None = None

    @property
    def values(self) -> dict[str, str]:
        return {**self.read, **(self.correction.values if self.correction else {})}

    @property
    def removed(self) -> bool:
        return bool(self.correction and self.correction.removed)

    @property
    def key(self) -> str:
        """Changes with the row, so that a form opened before someone else's edit is refused."""
        if self.position is not None:
            place = str(self.position)
        elif self.correction:
            place = f"c{self.correction.pk}"
        else:
            return f"{self.part}-new"
        state = ascii((self.span, self.correction and self.correction.changed_at))
        return f"{self.part}-{place}-{hashlib.sha256(state.encode()).hexdigest()[:8]}"


def rows_of(file: StoredFile) -> list[CorrectableEntry]:
    cv, corrections = file.cv, list(file.corrections.all())
    positions = locate(cv, corrections)
    placed = {(one.part, positions[one.pk]): one for one in corrections if one.pk in positions}
    rows = [
        CorrectableEntry(
            part, position, texts(entry, part), unsure_fields(entry, part),
            getattr(entry, "span", None), placed.get((part, position)),
        )
        for part in PARTS
        for position, entry in enumerate(entries(cv, part))
    ]  # fmt: skip
    return rows + [
        CorrectableEntry(one.part, read=(one.anchor or {}).get("fields", {}), correction=one)
        for one in corrections
        if one.pk not in positions and one.part in PARTS and not one.removed
    ]


def find_row(file: StoredFile, key: str) -> CorrectableEntry | None:
    blank = [CorrectableEntry(name) for name, part in PARTS.items() if part.repeats]
    return next((row for row in (*rows_of(file), *blank) if row.key == key), None)


def change(file: StoredFile, row: CorrectableEntry, values: dict[str, str], user: Visitor) -> None:
    """Saving a doubtful field as it is confirms it. Doubtful dates stay unreadable, though."""
    changed = {
        name: without_nul(text)
        for name, text in {**row.values, **values}.items()
        if text != row.read.get(name, "") or name in row.unsure - {"dates"}
    }
    if changed:
        _save(file, row, user, values=changed, removed=False)
    elif row.correction:
        undo(file, row.correction, user)


def remove(file: StoredFile, row: CorrectableEntry, user: Visitor) -> None:
    if row.position is not None:
        _save(file, row, user, removed=True)
    elif row.correction:
        undo(file, row.correction, user)


def undo(file: StoredFile, correction: Correction, user: Visitor) -> None:
    correction.delete()
    noun = PARTS[correction.part].noun if correction.part in PARTS else storable("flag")
    _publish(file, user, storable("restored: %(phrase)s", phrase=noun))


def mark_checked(file: StoredFile, flag: Flag, user: Visitor) -> None:
    anchor = flag_anchor(file.cv, flag)
    file.corrections.create(part=FLAGS, anchor=anchor, removed=True, author=user.get_username())
    _publish(file, user, storable("checked a flag"))


def _save(file: StoredFile, row: CorrectableEntry, user: Visitor, **fields: Any) -> None:
    correction = row.correction or Correction(file=file, part=row.part)
    if row.position is not None:
        correction.anchor = anchor_of(file.cv, row.part, row.position)
    for name, value in {**fields, "author": user.get_username(), "copied_from": None}.items():
        setattr(correction, name, value)
    correction.save()
    _publish(file, user, PARTS[row.part].noun)


def _publish(file: StoredFile, user: Visitor, detail: str) -> None:
    assert file.candidate is not None
    versions.refresh(file.candidate)
    record(user, Action.CORRECTED, candidate_id=file.candidate.pk, detail=detail)
