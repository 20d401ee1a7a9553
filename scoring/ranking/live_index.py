"""Keep this process's pool index equal to the database: a snapshot file, plus newer rows."""

import contextlib
import fcntl
import logging
import shutil
import threading
import uuid
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from django.conf import settings
from django.db.models import QuerySet
from msgspec import Struct, structs
from numpy.typing import NDArray

from audit.full_disk import skipped_if_disk_full
from candidates.features.extract import extract, is_current
from candidates.features.layout import digest_key
from candidates.features.placeholder import placeholder
from candidates.models import PoolClock, Profile, Removal
from candidates.people.profiles import retag_some
from scoring.engine.pool import FORMAT, Pool, UnusableSnapshot
from scoring.ranking import snapshot_checks
from vocabulary.store import current_lexicon

CHANGES_PER_SNAPSHOT = 200  # fewer than this load faster than a snapshot is written
MOST_TAGGED_IN_A_REQUEST = 150  # about two seconds

logger = logging.getLogger(__name__)


class _Loaded(Struct, frozen=True):
    pool: Pool
    epoch: uuid.UUID
    revision: int
    snapshot: int  # the revision of the snapshot under it; -1 for none
    files: snapshot_checks.Stamps = {}  # of that snapshot


_loaded: _Loaded | None = None
_loading = threading.Lock()
_refused: set[tuple[Path, int]] = set()  # damaged snapshots, each with when its folder was made


def current_pool() -> Pool:
    return _current().pool


def pool_for(ids: NDArray[np.int64]) -> Pool:
    """After an upgrade, those whom someone is looking at are tagged before their turn."""
    pool = current_pool()
    if not len(waiting := pool.untagged[np.isin(pool.untagged, ids)]):
        return pool
    with skipped_if_disk_full("new tags"):
        retag_some(among=waiting[:MOST_TAGGED_IN_A_REQUEST].tolist())
    return current_pool()


def refresh_snapshot(*, always: bool = False) -> None:
    """Fold recent changes into a new snapshot, and delete the old ones."""
    root = _root()
    root.mkdir(parents=True, exist_ok=True)
    with (root / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        loaded = _current()
        target = root / f"{_prefix(loaded.epoch)}{loaded.revision}"
        if loaded.snapshot != loaded.revision:
            if not (always or _worth_saving(loaded)):
                return
            draft = root / "draft"
            try:
                loaded.pool.save(draft)
                snapshot_checks.seal(draft)
            except OSError:
                shutil.rmtree(draft, ignore_errors=True)  # it must not fill what room is left
                raise
            shutil.rmtree(target, ignore_errors=True)  # one that would not load
            draft.rename(target)
        for folder in root.iterdir():
            if folder.is_dir() and folder != target:
                shutil.rmtree(folder)


def fresh_pool(only: int | None = None) -> Pool:
    """Built from the database alone: of everyone, or of one candidate."""
    profiles = Profile.objects.all() if only is None else Profile.objects.filter(pk=only)
    return _as_of(PoolClock.read(), Pool.build(_features(profiles)))


def damaged_snapshots() -> list[Path]:
    folders = _snapshots(PoolClock.read().epoch).values()
    return [one for one in folders if not snapshot_checks.verify(one) and one.exists()]


def _snapshots(epoch: uuid.UUID) -> dict[int, Path]:
    """By revision."""
    prefix = _prefix(epoch)
    return {int(folder.name.removeprefix(prefix)): folder for folder in _root().glob(f"{prefix}*")}


def _root() -> Path:
    return Path(settings.DATA_DIR) / "index"


def _prefix(epoch: uuid.UUID) -> str:
    return f"v{FORMAT}-{epoch.hex}-"


def _worth_saving(loaded: _Loaded) -> bool:
    if loaded.snapshot < 0 and _snapshots(loaded.epoch):  # there is one, and it would not load
        return True
    # A removed person must not linger in the file, whatever else has changed.
    if Removal.objects.filter(revision__gt=loaded.snapshot).exists():
        return True
    return Profile.objects.filter(revision__gt=loaded.snapshot).count() >= CHANGES_PER_SNAPSHOT


def _current() -> _Loaded:
    global _loaded
    with _loading:
        # The clock is read first: rows that are newer than it are only applied twice.
        clock = PoolClock.read()
        loaded = _loaded
        if loaded and (loaded.epoch != clock.epoch or loaded.revision > clock.revision):
            loaded = None
        if loaded and not snapshot_checks.unchanged(loaded.files):
            loaded = None
        loaded = _newer_snapshot(clock, loaded.snapshot if loaded else -1) or loaded
        if loaded is None:
            loaded = _Loaded(fresh_pool(), clock.epoch, clock.revision, -1)
        elif loaded.revision < clock.revision:
            gone = Removal.objects.filter(revision__gt=loaded.revision)
            removed = set(gone.values_list("pk", flat=True))
            changed = dict(_features(Profile.objects.filter(revision__gt=loaded.revision)))
            pool = _as_of(clock, loaded.pool.changed(changed, removed - changed.keys()))
            loaded = structs.replace(loaded, pool=pool, revision=clock.revision)
        _loaded = loaded
        return loaded


def _newer_snapshot(clock: PoolClock, than: int) -> _Loaded | None:
    for revision, folder in _snapshots(clock.epoch).items():
        if than < revision <= clock.revision:
            # It may be replaced as we read, or damaged; either way the database has it all.
            with contextlib.suppress(UnusableSnapshot, FileNotFoundError):
                if files := _verified(folder):
                    return _Loaded(Pool.load(folder), clock.epoch, revision, revision, files)
    return None


def _verified(folder: Path) -> snapshot_checks.Stamps | None:
    """A damaged snapshot is read through once, and not for every request until it is replaced."""
    written = folder, folder.stat().st_mtime_ns
    if written not in _refused:
        if files := snapshot_checks.verify(folder):
            return files
        if folder.exists():
            logger.warning("The index in %s is damaged, so it is built from the database.", folder)
            _refused.add(written)
    return None


def _features(profiles: QuerySet[Profile]) -> Iterator[tuple[int, bytes]]:
    rows = profiles.values_list("pk", "features")
    outdated = []
    for pk, features in rows.iterator():
        if is_current(features):
            yield pk, bytes(features)
        else:
            outdated.append(pk)
    # Just after an upgrade, until the worker has re-tagged them.
    if len(outdated) > MOST_TAGGED_IN_A_REQUEST:
        yield from ((pk, placeholder()) for pk in outdated)
    elif outdated:
        lexicon = current_lexicon()
        for profile in Profile.objects.filter(pk__in=outdated):
            yield profile.pk, extract(profile.cv, lexicon)


def _as_of(clock: PoolClock, pool: Pool) -> Pool:
    return pool.as_tagged_with(digest_key(clock.tagged_with)) if clock.tagged_with else pool
