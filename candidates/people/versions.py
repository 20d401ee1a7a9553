"""Which of a candidate's CVs is ranked."""

from django.db import transaction
from django.db.models import Q

from candidates.models import Candidate, Correction, Kind, Phase, PoolClock, StoredFile
from candidates.parsing.document import CV
from candidates.people import profiles
from candidates.people.corrections.applying import corrected
from candidates.people.duplicates.keys import identity_of

# Applications on which nobody has decided or written.
UNTOUCHED = Q(furthest_phase=Phase.NEW, declined_at=None, notes=None)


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
    candidate.applications.filter(UNTOUCHED).delete()
