"""Bring corrections along to the version of a CV that is ranked, where it reads the same."""

from collections import defaultdict
from itertools import groupby
from typing import NamedTuple

from django.db.models import F, QuerySet

from candidates.models import Correction, FileKind, StoredFile
from candidates.parsing.document import CV, Flag
from candidates.people.corrections.anchors import anchor_of, closest, locate
from candidates.people.corrections.applying import FLAGS, all_values, flag_anchor
from candidates.people.corrections.parts import PARTS, CVPart, entries, texts
from localisation.sentences import storable_plural

LEFT_BEHIND = "corrections_left_behind"
REMOVAL = "removed"  # stands in for a field, as a removal has none


class LeftBehind(NamedTuple):
    """A correction whose entry reads differently in the ranked version."""

    part: CVPart
    entry: str
    changes: list[tuple[str, str]]  # label and wording; none for a removal


def carry_to(file: StoredFile) -> None:
    if waiting := _waiting(file):
        target = _Target(file)
        for _, group in groupby(waiting, key=lambda correction: correction.file_id):
            target.take(list(group))


def left_behind(file: StoredFile) -> list[LeftBehind]:
    found = []
    for correction in _waiting(file):
        part, fields = PARTS[correction.part], _waiting_fields(correction)
        read = (correction.anchor or {}).get("fields", {})
        changes = [
            (str(label), correction.values[name])
            for name, label in part.fields.items()
            if name in fields
        ]
        entry = ", ".join(filter(None, (read.get(name) for name in list(part.fields)[:2])))
        found.append(LeftBehind(part, entry, changes))
    return found


def left_behind_flags(file: StoredFile) -> list[Flag]:
    if not (count := len(_waiting(file))):
        return []
    message = storable_plural(
        "%(count)s correction of another version could not be carried over to this one.",
        "%(count)s corrections of another version could not be carried over to this one.",
        count,
    )
    return [Flag(LEFT_BEHIND, message)]


def drop_copies_from_others(corrections: QuerySet[Correction]) -> None:
    """For when two versions turn out to be two people's."""
    copies = corrections.filter(copied_from__isnull=False)
    copies.exclude(copied_from__candidate=F("file__candidate")).delete()


def _waiting(file: StoredFile) -> list[Correction]:
    """Other versions' corrections that the ranked one has not taken, newest version first."""
    if not file.current:
        return []
    theirs = Correction.objects.filter(file__candidate=file.candidate_id, file__kind=FileKind.CV)
    return [
        one for one in theirs.exclude(file=file).order_by("-file", "pk") if _waiting_fields(one)
    ]


def _waiting_fields(correction: Correction) -> set[str]:
    return ({REMOVAL} if correction.removed else set(correction.values)) - set(correction.carried)


class _Target:
    def __init__(self, file: StoredFile) -> None:
        self.file, self.cv = file, file.cv
        self.own = list(file.corrections.all())
        positions = locate(self.cv, self.own)
        self.placed = {
            (one.part, positions[one.pk]): one for one in self.own if one.pk in positions
        }
        self.added = defaultdict(list)
        for one in self.own:
            if one.pk not in positions and not one.removed:
                self.added[one.part].append(one)

    def take(self, corrections: list[Correction]) -> None:
        """The corrections of one other version."""
        source = corrections[0].file.cv
        there, here = locate(source, corrections), locate(self.cv, corrections)
        for one in corrections:
            if one.part == FLAGS:
                taken = self._take_checked_flag(one)
            elif one.part == "dated" and source.text.split() != self.cv.text.split():
                taken = _waiting_fields(one)  # each version has a date of its own
            elif one.pk in there and one.pk in here:
                taken = self._take_change(one, _read(source, one.part, there[one.pk]), here[one.pk])
            elif one.removed:
                taken = {REMOVAL}  # nothing is left to remove
            else:
                taken = self._take_addition(one) if one.pk not in there else set()
            if taken:
                Correction.objects.filter(pk=one.pk).update(carried=sorted({*one.carried, *taken}))

    def _take_checked_flag(self, correction: Correction) -> set[str]:
        raised = correction.anchor in [flag_anchor(self.cv, flag) for flag in self.cv.flags]
        if raised and correction.anchor not in [one.anchor for one in self.own]:
            self._copy(correction, correction.anchor, {})
        return {REMOVAL}

    def _take_change(self, correction: Correction, was: dict[str, str], position: int) -> set[str]:
        part, fields = correction.part, _waiting_fields(correction)
        now, own = _read(self.cv, part, position), self.placed.get((part, position))
        settled = {name for name in fields - {REMOVAL} if now[name] == correction.values[name]}
        if own:
            settled |= fields if own.removed or correction.removed else fields & own.values.keys()
        # Personal details are one entry, but a new phone number says nothing about the name.
        unchanged = {
            name
            for name in fields - settled
            if (was == now if PARTS[part].repeats else was[name] == now[name])
        }
        values = {name: correction.values[name] for name in unchanged - {REMOVAL}}
        if own and values:
            own.values |= values
            own.save(update_fields=["values"])
        elif unchanged:
            anchor = anchor_of(self.cv, part, position)
            self.placed[part, position] = self._copy(correction, anchor, values)
        return settled | unchanged

    def _take_addition(self, correction: Correction) -> set[str]:
        part, values = correction.part, all_values(correction)
        for own in self.added[part]:
            if all_values(own) == values or correction.copied_from_id == self.file.pk:
                return _waiting_fields(correction)
        if (position := closest(self.cv, part, values)) is not None:
            now = _read(self.cv, part, position)
            return {name for name, text in correction.values.items() if text in ("", now[name])}
        self.added[part].append(self._copy(correction, None, values))
        return _waiting_fields(correction)

    def _copy(
        self, correction: Correction, anchor: dict[str, object] | None, values: dict[str, str]
    ) -> Correction:
        copy = self.file.corrections.create(
            part=correction.part, anchor=anchor, values=values, removed=correction.removed,
            author=correction.author, copied_from_id=correction.file_id,
        )  # fmt: skip
        Correction.objects.filter(pk=copy.pk).update(changed_at=correction.changed_at)
        self.own.append(copy)
        return copy


def _read(cv: CV, part: str, position: int) -> dict[str, str]:
    """An entry's wording, however its lines were wrapped."""
    read = texts(entries(cv, part)[position], part)
    return {name: " ".join(text.split()) for name, text in read.items()}
