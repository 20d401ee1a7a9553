"""The bytes of original files, in Django's default storage."""

import contextlib
import hashlib
import os
import uuid
from collections.abc import Iterable
from datetime import timedelta
from pathlib import Path

from django.core.files.base import ContentFile
from django.core.files.storage import FileSystemStorage, default_storage
from django.db import transaction
from django.utils import timezone

from candidates.models import LooseFile, PoolClock, StoredFile
from candidates.models.files import storage_path
from localisation.sentences import storable

DRAFTS = "incoming"
ABANDONED_AFTER = timedelta(minutes=30)


class Damaged(Exception):
    def __init__(self) -> None:
        super().__init__(storable("The stored copy is missing or damaged. Send the file again."))


def checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def load(sha256: str) -> bytes:
    try:
        with default_storage.open(storage_path(sha256)) as stored:
            data = stored.read()
    except FileNotFoundError:
        raise Damaged from None
    if checksum(data) != sha256:
        raise Damaged
    return data


def put_all(files: Iterable[tuple[str, bytes]]) -> None:
    """Store many, and wait for the disk once: waiting for each would take most of the time."""
    for sha256, data in files:
        put(sha256, data, wait=False)
    os.sync()


def put(sha256: str, data: bytes, *, wait: bool = True) -> None:
    """Store the bytes whole or not at all. Sending a file again mends a damaged copy."""
    with contextlib.suppress(Damaged):
        load(sha256)
        return
    path = storage_path(sha256)
    if isinstance(default_storage, FileSystemStorage):
        _write_then_rename(path, data, wait)
        return
    # Object stores write atomically, but may pick another name if a second sender got there first.
    default_storage.delete(path)
    if (saved := default_storage.save(path, ContentFile(data))) != path:
        default_storage.delete(saved)


def _write_then_rename(path: str, data: bytes, wait: bool) -> None:
    name = f"{DRAFTS}/{uuid.uuid4()}"
    draft, target = Path(default_storage.path(name)), Path(default_storage.path(path))
    try:
        default_storage.save(name, ContentFile(data))
        if wait:
            with draft.open("rb") as written:
                os.fsync(written.fileno())
        target.parent.mkdir(exist_ok=True)
        draft.replace(target)
    except OSError:
        draft.unlink(missing_ok=True)
        raise


def mark_loose(checksums: Iterable[str]) -> list[LooseFile]:
    return LooseFile.objects.bulk_create(LooseFile(sha256=sha256) for sha256 in checksums)


def delete_after_commit(checksums: Iterable[str]) -> None:
    """A transaction that rolls back keeps its files; one that commits is sure to lose them."""
    loose = mark_loose(checksums)
    transaction.on_commit(lambda: _delete_unowned(loose))


def _delete_unowned(loose: Iterable[LooseFile]) -> None:
    for mark in loose:
        with transaction.atomic():
            PoolClock.lock()
            if not StoredFile.objects.filter(sha256=mark.sha256).exists():
                default_storage.delete(storage_path(mark.sha256))
            mark.delete()


def clear_abandoned() -> None:
    """Delete what killed processes left behind, and never a file merely because no row names it.

    An installation that is pointed at an empty database must not lose its originals.
    """
    cutoff = timezone.now() - ABANDONED_AFTER
    _delete_unowned(list(LooseFile.objects.filter(since__lt=cutoff)))
    with contextlib.suppress(FileNotFoundError):
        for name in default_storage.listdir(DRAFTS)[1]:
            if default_storage.get_modified_time(f"{DRAFTS}/{name}") < cutoff:
                default_storage.delete(f"{DRAFTS}/{name}")
