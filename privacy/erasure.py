"""Remove every trace of a person."""

import hashlib
import uuid
from collections.abc import Iterable, Iterator

from django.db import connection, transaction
from django.db.models import QuerySet

from audit.access import Visitor
from audit.log import Action, record
from candidates.models import Candidate, PoolClock, StoredFile, UploadItem
from candidates.people import erased
from candidates.people.lookup import Leftovers
from candidates.people.removal import delete_candidate, delete_unowned, delete_unowned_items
from localisation.sentences import storable, storable_plural
from privacy.models import Erasure
from reports import register
from scoring.ranking import stored_rankings
from scoring.similarity import cache

SCRUB_WAIT_MS = 2000


def erase(
    candidate_ids: Iterable[int], user: Visitor | None, reason: str, *, unread_too: bool = True
) -> int:
    """With `unread_too`, files of theirs that wait in the queue go once they are read."""
    gone = []
    for pk in candidate_ids:
        with transaction.atomic():
            PoolClock.lock()
            people = Candidate.objects.filter(pk=pk)
            if candidate := people.first():
                Erasure.objects.create(fingerprints=[mark for _, mark in _fingerprints(people)])
                record(user, Action.ERASED, candidate_id=pk, detail=reason)
                cache.forget([pk])
                if unread_too:
                    erased.remember(candidate)
                register.keep_counts(candidate.applications.all())
                delete_candidate(candidate)
                erased.forget_unneeded()
                gone.append(pk)
    if gone:
        stored_rankings.forget(gone)
        scrub()
    return len(gone)


def erase_leftovers(leftovers: Leftovers, user: Visitor | None, reason: str) -> None:
    with transaction.atomic():
        ids = [file.pk for file in leftovers.files]
        files = StoredFile.objects.filter(pk__in=ids, candidate=None)
        PoolClock.lock()
        checksums = dict(files.values_list("pk", "sha256"))
        for pk in checksums:
            record(
                user,
                Action.ERASED,
                detail=storable("file %(file)d: %(phrase)s", file=pk, phrase=reason),
            )
        if refused := [item.pk for item in leftovers.refused]:
            delete_unowned_items(UploadItem.objects.filter(pk__in=refused))
            detail = storable_plural(
                "name of %(count)s refused file: %(phrase)s",
                "names of %(count)s refused files: %(phrase)s",
                len(refused),
                phrase=reason,
            )
            record(user, Action.ERASED, detail=detail)
        if checksums:
            Erasure.objects.create(fingerprints=[_unowned_hash(one) for one in checksums.values()])
        delete_unowned(files)
    scrub()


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
    theirs = [pk for pk, sha256 in nobodys if marks & {_hash(sha256), _unowned_hash(sha256)}]
    delete_unowned(StoredFile.objects.filter(pk__in=theirs))
    people = {pk for pk, mark in _fingerprints(Candidate.objects.all()) if mark in marks}
    return erase(sorted(people), None, storable("again, after a restore"))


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


def form_hash(key: uuid.UUID) -> str:
    """Of a submission that was erased while its CV stayed."""
    return _hash(f"form {key}")


def _unowned_hash(sha256: str) -> str:
    """Apart from `_hash`: in a backup the file may be someone's, and they were not erased."""
    return _hash(f"unowned {sha256}")


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
