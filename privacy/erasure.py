"""Remove every trace of a person."""

import hashlib
from collections.abc import Iterable, Iterator

from django.db import connection, transaction
from django.db.models import QuerySet

from audit.access import Visitor
from audit.log import Action, record
from candidates.models import Candidate, PoolClock, StoredFile
from candidates.people.removal import delete_candidate, delete_unowned
from privacy.models import Erasure
from scoring.ranking import stored_rankings
from scoring.similarity import cache

SCRUB_WAIT_MS = 2000


def erase(candidate_ids: Iterable[int], user: Visitor | None, reason: str) -> int:
    erased = []
    for pk in candidate_ids:
        with transaction.atomic():
            PoolClock.lock()
            people = Candidate.objects.filter(pk=pk)
            if candidate := people.first():
                Erasure.objects.create(fingerprints=[mark for _, mark in _fingerprints(people)])
                record(user, Action.ERASED, candidate_id=pk, detail=reason)
                cache.forget([pk])
                delete_candidate(candidate)
                erased.append(pk)
    if erased:
        stored_rankings.forget(erased)
        scrub()
    return len(erased)


def erase_again(erasures: list[Erasure]) -> int:
    """Repeat erasures on data that was restored from before them."""
    if not erasures:
        return 0
    for erasure in erasures:
        erasure.scrubbed = False
    Erasure.objects.bulk_create(erasures)
    marks = {mark for erasure in erasures for mark in erasure.fingerprints}
    # At the time of the backup, a file of theirs may have been unread or attached to nobody.
    nobodys = StoredFile.objects.filter(candidate=None).values_list("pk", "sha256")
    theirs = [pk for pk, sha256 in nobodys if _hash(sha256) in marks]
    delete_unowned(StoredFile.objects.filter(pk__in=theirs))
    people = {pk for pk, mark in _fingerprints(Candidate.objects.all()) if mark in marks}
    return erase(sorted(people), None, "again, after a restore")


def _fingerprints(people: QuerySet[Candidate]) -> Iterator[tuple[int, str]]:
    """Hashes of each person's row and files. Files count too, since a merge moves them."""
    for pk, created_at in people.values_list("pk", "created_at"):
        yield pk, _hash(f"{pk} {created_at.timestamp()}")
    files = StoredFile.objects.filter(candidate__in=people)
    for pk, sha256 in files.values_list("candidate", "sha256"):
        yield pk, _hash(sha256)


def scrub() -> None:
    """Empty SQLite's write-ahead log, which still holds the pages that were overwritten.

    A long reader, such as a backup, can be in the way; beat then tries again.
    """
    waiting = list(Erasure.objects.filter(scrubbed=False).values_list("pk", flat=True)[:5000])
    if waiting and (connection.vendor != "sqlite" or _emptied_log()):
        Erasure.objects.filter(pk__in=waiting).update(scrubbed=True)


def _emptied_log() -> bool:
    if connection.in_atomic_block:
        return False
    with connection.cursor() as cursor:
        usual = cursor.execute("PRAGMA busy_timeout").fetchone()[0]
        cursor.execute(f"PRAGMA busy_timeout={SCRUB_WAIT_MS}")  # writers wait while we do
        try:
            blocked = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        finally:
            cursor.execute(f"PRAGMA busy_timeout={usual}")
    return not blocked


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
