"""Which of a candidate's CVs is ranked."""

from django.db import transaction

from candidates.models import Candidate, FileKind, FormerVersion, PoolClock, StoredFile
from candidates.parsing.document import CV
from candidates.people import profiles
from candidates.people.corrections import carrying
from candidates.people.corrections.applying import corrected
from candidates.people.duplicates.keys import identity_of
from candidates.people.duplicates.rematching import rematch


def recency(file: StoredFile) -> tuple[object, ...]:
    """Sorts a person's CVs, newest last. What may be a letter never replaces a sure CV."""
    return (not file.kind_unsure, file.cv.dated, file.received_at, _latest_start(file), file.pk)


def is_newer(file: StoredFile, other: StoredFile) -> bool:
    if file.kind_unsure == other.kind_unsure:
        if _outdates(file, other):
            return True
        if _outdates(other, file):
            return False
    return recency(file) > recency(other)


def _outdates(file: StoredFile, undated: StoredFile) -> bool:
    """An undated CV is dated on arrival, which says nothing against one that came no sooner."""
    mine, theirs = _latest_start(file), _latest_start(undated)
    if undated.cv.dated_by != "received" or mine < theirs:
        return False
    return file.received_at > undated.received_at or (
        file.received_at == undated.received_at and mine > theirs
    )


def _latest_start(file: StoredFile) -> int:
    return identity_of(file).latest_start if file.identity else 0


def current_file(candidate: Candidate) -> StoredFile | None:
    return candidate.files.filter(current=True).first()


def corrected_cv(file: StoredFile) -> CV:
    cv = file.cv
    cv.flags += carrying.left_behind_flags(file)
    if file.kind_chosen:
        cv.flags = [flag for flag in cv.flags if flag.code != "kind_unsure"]
    return corrected(cv, list(file.corrections.all()))


@transaction.atomic
def make_current(file: StoredFile) -> None:
    PoolClock.lock()
    assert file.candidate is not None
    if previous := file.candidate.files.filter(current=True).exclude(pk=file.pk).first():
        retire(previous)
    file.current = True
    file.save(update_fields=["current"])
    carrying.carry_to(file)
    cv = corrected_cv(file)
    profiles.store(file.candidate, cv)
    rematch(file, cv.person)


def retire(file: StoredFile) -> None:
    """Stop ranking this version, so that another can take its place and its corrections."""
    file.current = False
    file.save(update_fields=["current"])
    file.corrections.update(carried=[])
    FormerVersion.objects.create(file=file)


@transaction.atomic
def refresh(candidate: Candidate) -> None:
    """Rebuild the profile after the candidate's files or corrections changed."""
    PoolClock.lock()
    cvs = candidate.files.filter(kind=FileKind.CV)
    if file := current_file(candidate) or max(cvs, key=recency, default=None):
        make_current(file)
    else:
        profiles.remove(candidate)
