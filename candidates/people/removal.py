"""Delete people and files. Upload reports keep a blank row for each, so they still add up."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet

from candidates.intake import originals
from candidates.models import Candidate, Outcome, PoolClock, StoredFile, UploadItem
from candidates.people import profiles

DELETED = "The file has been deleted."
BATCH = 200


@transaction.atomic
def delete_candidate(candidate: Candidate) -> None:
    """Remove every row of this person, and their originals once the transaction commits."""
    profiles.remove(candidate)
    _delete_files(StoredFile.objects.filter(candidate=candidate.pk))
    # What was sent from their page is theirs, even if it could not be read.
    sent_for_them = UploadItem.objects.filter(upload__candidate=candidate.pk)
    delete_unowned_items(sent_for_them)
    Candidate.objects.filter(pk=candidate.pk).delete()


def delete_if_empty(candidate: Candidate) -> None:
    if not candidate.files.exists() and not candidate.applications.exists():
        delete_candidate(candidate)


def unowned_files() -> QuerySet[StoredFile]:
    """Files that failed, and documents that are attached to nobody."""
    return StoredFile.objects.filter(candidate=None, queued=None)


@transaction.atomic
def delete_unowned(files: QuerySet[StoredFile]) -> int:
    PoolClock.lock()
    return _delete_files(files.filter(candidate=None))


@transaction.atomic
def delete_unowned_items(items: QuerySet[UploadItem]) -> None:
    delete_unowned(StoredFile.objects.filter(pk__in=items.values("file")))
    items.filter(file=None).update(name="")


def delete_unowned_before(cutoff: datetime) -> int:
    """For retention: delete nobody's files, and names of refused ones, last sent before then."""
    old = unowned_files().filter(received_at__lt=cutoff)
    old = old.exclude(items__upload__created_at__gte=cutoff)
    deleted = 0
    while ids := list(old.values_list("pk", flat=True)[:BATCH]):
        deleted += delete_unowned(StoredFile.objects.filter(pk__in=ids))
    UploadItem.objects.filter(~Q(name=""), file=None, upload__created_at__lt=cutoff).update(name="")
    return deleted


def _delete_files(files: QuerySet[StoredFile]) -> int:
    checksums = dict(files.values_list("pk", "sha256"))
    items = UploadItem.objects.filter(file__in=checksums)
    items.filter(outcome=Outcome.WAITING).update(outcome=Outcome.FAILED)
    items.update(name="", reason=DELETED, file=None)
    StoredFile.objects.filter(pk__in=checksums).only("pk").delete()
    originals.delete_after_commit(checksums.values())
    return len(checksums)
