"""The queue of files to read. Its truth is in the rows: a message only wakes a worker."""

import uuid
from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from candidates.intake.enqueue import wake
from candidates.models import Outcome, PoolClock, Priority, StoredFile, UploadItem
from candidates.parsing.pipeline import PARSER_VERSION
from localisation.sentences import storable

BATCH = 25
LEASE = timedelta(seconds=15)  # renewed while a slow file is being read
MAX_ATTEMPTS = 3
UPGRADES_AT_ONCE = 2000
# Busy workers drop stale messages, so other tasks never wait behind a pile of them.
MESSAGE_SECONDS = 5
OFF_THE_QUEUE = {
    "queued": None, "lease": None, "lease_until": None, "attempts": 0,
    "parser_version": str(PARSER_VERSION),
}  # fmt: skip


def wake_worker(task: str = "candidates.tasks.process_files") -> None:
    wake(task, expires=MESSAGE_SECONDS)


def queued() -> QuerySet[StoredFile]:
    return StoredFile.objects.filter(queued__isnull=False)


def due() -> QuerySet[StoredFile]:
    return queued().filter(Q(lease_until=None) | Q(lease_until__lt=timezone.now()))


def requeue(files: QuerySet[StoredFile]) -> None:
    files.update(queued=Priority.UPLOAD, error="")


def claim() -> list[StoredFile]:
    """Lease the next files. One whose last attempt never ended goes alone, to show its guilt."""
    while due().exists():
        with transaction.atomic():
            PoolClock.lock()
            files = list(due().order_by("queued", "pk").defer("document")[:BATCH])
            if files and files[0].attempts >= MAX_ATTEMPTS:
                fail(
                    files[0],
                    storable(
                        "Reading it crashed %(count)s times, so it was given up.",
                        count=MAX_ATTEMPTS,
                    ),
                )
                continue
            if files and files[0].attempts:
                files = files[:1]
            else:
                files = [file for file in files if not file.attempts]
            lease = uuid.uuid4()
            StoredFile.objects.filter(pk__in=[file.pk for file in files]).update(
                lease=lease, lease_until=timezone.now() + LEASE, attempts=F("attempts") + 1
            )
        for file in files:
            file.lease = lease
        return files
    return []


def held(files: Iterable[StoredFile]) -> QuerySet[StoredFile]:
    """Those files of one claim whose lease nobody has taken over."""
    leases = {file.pk: file.lease for file in files}
    return StoredFile.objects.filter(pk__in=leases, lease__in=set(leases.values()))


def renew(file: StoredFile) -> None:
    held([file]).update(lease_until=timezone.now() + LEASE)


@transaction.atomic
def release(files: Iterable[StoredFile], *, suspect: bool = False) -> None:
    """Put files back. The attempt counts only against a suspect."""
    PoolClock.lock()
    held(files).update(lease=None, lease_until=None, attempts=F("attempts") - int(not suspect))


def fail(file: StoredFile, reason: str) -> None:
    """A file that was read before keeps what was read."""
    reason = reason.replace("\0", "")
    StoredFile.objects.filter(pk=file.pk).update(error=reason, **OFF_THE_QUEUE)
    file.items.filter(outcome=Outcome.WAITING).update(outcome=Outcome.FAILED, reason=reason)


def retry(items: QuerySet[UploadItem]) -> int:
    """Queue again those failures whose bytes were stored."""
    with transaction.atomic():
        PoolClock.lock()
        failed = items.filter(outcome=Outcome.FAILED, file__isnull=False)
        requeue(StoredFile.objects.filter(pk__in=failed.values("file")))
        count = failed.update(outcome=Outcome.WAITING, reason="")
    wake_worker()
    return count


def queue_upgrades() -> None:
    """Queue some of the files that another version of the parser read, behind all uploads."""
    if queued().filter(queued=Priority.UPGRADE).exists():
        return
    if some := list(outdated().values_list("pk", flat=True)[:UPGRADES_AT_ONCE]):
        with transaction.atomic():
            PoolClock.lock()
            StoredFile.objects.filter(pk__in=some, queued=None).update(queued=Priority.UPGRADE)


def outdated() -> QuerySet[StoredFile]:
    """The files that another version of the parser read."""
    version = str(PARSER_VERSION)
    # Two ranges use the index, where "not equal" would scan every row.
    older = Q(parser_version__gt="", parser_version__lt=version)
    return StoredFile.objects.filter(older | Q(parser_version__gt=version))
