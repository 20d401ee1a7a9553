"""Store the files that were sent, and queue them for reading."""

import logging
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from typing import IO

from django.contrib.auth.models import User
from django.db import Error, transaction
from django.utils import timezone

from audit.access import Visitor
from audit.log import Action, record
from candidates.intake import originals, queue
from candidates.intake.unpacking import Sent, unpack_all
from candidates.models import (
    Candidate,
    LooseFile,
    Outcome,
    PoolClock,
    Priority,
    Source,
    StoredFile,
    Upload,
    UploadItem,
)
from candidates.reading.limits import MEGABYTE
from localisation.sentences import storable
from offers.models import Offer

BATCH_FILES = 50
BATCH_BYTES = 20 * MEGABYTE
STORED_AT_ONCE = 8  # storing is mostly waiting, for a disk or for an object store
NOT_STORED = "The server could not store the file"  # how that refusal begins

logger = logging.getLogger(__name__)


def receive(
    files: Iterable[tuple[str, IO[bytes]]],
    *,
    offer: Offer | None = None,
    user: Visitor | None = None,
    candidate: Candidate | None = None,
    sample: bool = False,
) -> Upload:
    """Take a whole upload. With `candidate`, the files are known to be that person's."""
    upload = begin(offer=offer, user=user, candidate=candidate, sample=sample)
    add_all(upload, unpack_all(files))
    return upload


def begin(
    *,
    offer: Offer | None = None,
    user: Visitor | None = None,
    candidate: Candidate | None = None,
    sample: bool = False,
    source: Source = Source.UPLOAD,
) -> Upload:
    upload = Upload.objects.create(
        offer=offer,
        source=source,
        user=user if isinstance(user, User) else None,
        candidate=candidate,
        sample=sample,
        arriving_at=timezone.now(),
    )
    detail = storable("upload %(upload)d", upload=upload.pk)
    record(user, Action.IMPORTED, offer_id=upload.offer_id, detail=detail)
    return upload


def finish(upload: Upload) -> None:
    upload.arriving_at, upload.unsent = None, 0
    upload.save(update_fields=["arriving_at", "unsent"])


def interrupt(upload: Upload) -> None:
    Upload.objects.filter(pk=upload.pk).update(interrupted=True)


def expect(upload: Upload, unsent: int) -> None:
    Upload.objects.filter(pk=upload.pk).exclude(arriving_at=None).update(unsent=unsent)


def add_all(upload: Upload, files: Iterable[Sent]) -> None:
    try:
        add(upload, files)
    except BaseException:
        with suppress(Error):  # if the database is the cause, the report finds out by waiting
            interrupt(upload)
        raise
    finish(upload)


def add(upload: Upload, files: Iterable[Sent], chunk: int = 0) -> None:
    """Record one chunk. If it was cut short before, this carries on where it stopped."""
    position = upload.chunks.get(str(chunk), 0)
    for batch in _batches(islice(files, position, None)):
        checksums = [originals.checksum(sent.data) for sent in batch]
        loose = originals.mark_loose(checksums)
        with ThreadPoolExecutor(STORED_AT_ONCE) as threads:
            stored = list(zip(checksums, threads.map(_store, checksums, batch), strict=True))
        with transaction.atomic():
            PoolClock.lock()
            upload.refresh_from_db(fields=["chunks", "arriving_at"])
            # The first try may still be running while the browser sends the chunk again.
            recorded = upload.chunks.get(str(chunk), 0)
            _record(upload, stored[recorded - position :])
            position += len(batch)
            upload.chunks[str(chunk)] = max(position, recorded)
            # A slow first try must not reopen an upload that has finished.
            upload.arriving_at = upload.arriving_at and timezone.now()
            upload.save(update_fields=["chunks", "arriving_at"])
            LooseFile.objects.filter(pk__in=[mark.pk for mark in loose]).delete()
        transaction.on_commit(queue.wake_worker)


def _batches(files: Iterable[Sent]) -> Iterator[list[Sent]]:
    batch: list[Sent] = []
    for sent in files:
        batch.append(sent)
        if len(batch) == BATCH_FILES or sum(len(one.data) for one in batch) > BATCH_BYTES:
            yield batch
            batch = []
    if batch:
        yield batch


def _store(sha256: str, sent: Sent) -> Sent:
    if sent.refusal:
        return sent
    try:
        originals.put(sha256, sent.data)
    except Exception as error:  # each storage backend has errors of its own
        logger.exception("A file could not be stored.")
        cause = getattr(error, "strerror", None) or type(error).__name__
        return sent._replace(
            refusal=storable("The server could not store the file (%(cause)s).", cause=cause)
        )
    return sent


def _record(upload: Upload, stored: list[tuple[str, Sent]]) -> None:
    # Reversed, so that a file which comes twice keeps its first name.
    kept = {sha256: sent for sha256, sent in reversed(stored) if not sent.refusal}
    rows = StoredFile.objects.filter(sha256__in=kept)
    ids = dict(rows.values_list("sha256", "pk"))
    from_stranger = upload.source != Source.UPLOAD
    if ids:
        queue.requeue(rows)
        if not from_stranger:
            rows.update(from_stranger=False)
    created = StoredFile.objects.bulk_create(
        StoredFile(
            sha256=sha256,
            name=kept[sha256].name.rsplit("/", 1)[-1],
            size=len(kept[sha256].data),
            received_at=upload.created_at,
            from_stranger=from_stranger,
            queued=Priority.UPLOAD,
        )
        for sha256 in dict.fromkeys(sha256 for sha256, _ in stored)
        if sha256 in kept and sha256 not in ids
    )
    ids.update((file.sha256, file.pk) for file in created)
    UploadItem.objects.bulk_create(
        UploadItem(upload=upload, name=sent.name, outcome=Outcome.FAILED, reason=sent.refusal)
        if sent.refusal
        else UploadItem(upload=upload, name=sent.name, file_id=ids[sha256])
        for sha256, sent in stored
    )
