"""Which of a candidate's CVs is ranked."""

from django.db import transaction

from candidates import profiles
from candidates.corrections.applying import corrected
from candidates.duplicates.keys import identity_of
from candidates.models import Candidate, Correction, Kind, Phase, PoolClock, StoredFile
from candidates.parsing.document import CV


def recency(file: StoredFile) -> tuple[object, ...]:
    """Sorts a person's CVs, newest last. What may be a letter never replaces a sure CV."""
    latest_start = identity_of(file).latest_start if file.identity else 0
    return (not file.kind_unsure, file.cv.dated, file.received_at, latest_start, file.pk)


def is_newer(file: StoredFile, other: StoredFile) -> bool:
    sent_together = file.received_at == other.received_at and file.kind_unsure == other.kind_unsure
    if sent_together and "received" in (file.cv.dated_by, other.cv.dated_by):
        # An undated CV is dated on arrival, which says nothing against one that came with it.
        mine, theirs = identity_of(file).latest_start, identity_of(other).latest_start
        if mine != theirs:
            return mine > theirs
    return recency(file) > recency(other)


def current_file(candidate: Candidate) -> StoredFile | None:
    return candidate.files.filter(current=True).first()


def corrections_of(file: StoredFile) -> list[Correction]:
    return list(file.corrections.all()) if file.pk else []


def corrected_cv(file: StoredFile) -> CV:
    cv = corrected(file.cv, corrections_of(file))
    if file.kind_chosen:
        cv.flags = [flag for flag in cv.flags if flag.code != "kind_unsure"]
    return cv


@transaction.atomic
def make_current(file: StoredFile) -> None:
    PoolClock.lock()
    assert file.candidate is not None
    file.candidate.files.filter(current=True).update(current=False)
    file.current = True
    file.save(update_fields=["current"])
    profiles.store(file.candidate, corrected_cv(file))


@transaction.atomic
def refresh(candidate: Candidate) -> None:
    """Rebuild the profile after the candidate's files or corrections changed."""
    PoolClock.lock()
    cvs = candidate.files.filter(kind=Kind.CV)
    if file := current_file(candidate) or max(cvs, key=recency, default=None):
        make_current(file)
        return
    profiles.remove(candidate)
    untouched = {"furthest_phase": Phase.NEW, "declined_at": None, "notes": None}
    candidate.applications.filter(**untouched).delete()
