"""Delete people and files. Upload reports keep a blank row for each, so they still add up."""

from django.db import transaction
from django.db.models import QuerySet

from candidates.intake import originals
from candidates.models import (
    Candidate,
    Outcome,
    PoolClock,
    Scope,
    Source,
    StoredFile,
    Submission,
    UploadItem,
)
from candidates.people import profiles
from localisation.sentences import storable

DELETED = storable("The file has been deleted.")


@transaction.atomic
def delete_candidate(candidate: Candidate) -> None:
    """Remove every row of this person, and their originals once the transaction commits."""
    profiles.remove(candidate)
    delete_unowned_items(_waiting_documents(candidate))
    _delete_files(StoredFile.objects.filter(candidate=candidate.pk))
    # What was sent from their page is theirs, even if it could not be read.
    sent_for_them = UploadItem.objects.filter(upload__candidate=candidate.pk)
    delete_unowned(StoredFile.objects.filter(pk__in=sent_for_them.values("file"), size__gt=0))
    delete_unowned_items(sent_for_them)
    Candidate.objects.filter(pk=candidate.pk).delete()


def _waiting_documents(candidate: Candidate) -> QuerySet[UploadItem]:
    """What was mailed with their CV alone, and is nobody's until that is confirmed."""
    unconfirmed = Submission.objects.filter(file__candidate=candidate.pk, scope__lt=Scope.PERSON)
    mails = set(unconfirmed.filter(source=Source.MAIL).values_list("upload", flat=True)) - {None}
    others = Submission.objects.filter(upload__in=mails).exclude(file__candidate=candidate.pk)
    return UploadItem.objects.filter(upload__in=mails).exclude(upload__in=others.values("upload"))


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
    """Blank these lines. Equal bytes are stored once, and go with the last line that has them."""
    PoolClock.lock()
    files = list(StoredFile.objects.filter(pk__in=items.values("file"), candidate=None).only("pk"))
    _blank(items.filter(file__in=files))
    items.filter(file=None).update(name="")
    for file in files:
        if other := file.items.order_by("pk").first():
            StoredFile.objects.filter(pk=file.pk).update(name=other.name.rsplit("/", 1)[-1])
    _delete_files(StoredFile.objects.filter(pk__in=[file.pk for file in files], items=None))


def _delete_files(files: QuerySet[StoredFile]) -> int:
    checksums = dict(files.values_list("pk", "sha256"))
    _blank(UploadItem.objects.filter(file__in=checksums))
    StoredFile.objects.filter(pk__in=checksums).only("pk").delete()
    originals.delete_after_commit(checksums.values())
    return len(checksums)


def _blank(items: QuerySet[UploadItem]) -> None:
    items.filter(outcome=Outcome.WAITING).update(outcome=Outcome.FAILED)
    items.update(name="", reason=DELETED, file=None)
