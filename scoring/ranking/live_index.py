"""Keep this process's pool index equal to the database: a snapshot file, plus newer rows."""

import contextlib
import fcntl
import shutil
import threading
import uuid
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from msgspec import Struct

from candidates.features.extract import FEATURES_VERSION, extract, is_current
from candidates.models import PoolClock, Profile, Removal
from scoring.engine.pool import Pool, UnusableSnapshot
from vocabulary.store import current_lexicon

CHANGES_PER_SNAPSHOT = 200  # fewer than this load faster than a snapshot is written


class _Loaded(Struct, frozen=True):
    pool: Pool
    epoch: uuid.UUID
    revision: int
    snapshot: int  # the revision of the snapshot under it; -1 for none


_loaded: _Loaded | None = None
_loading = threading.Lock()


def current_pool() -> Pool:
    return _current().pool


def refresh_snapshot(*, always: bool = False) -> None:
    """Fold recent changes into a new snapshot, and delete the old ones."""
    root = _root()
    root.mkdir(parents=True, exist_ok=True)
    with (root / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        loaded = _current()
        target = root / f"{_prefix(loaded.epoch)}{loaded.revision}"
        if loaded.snapshot != loaded.revision:
            if not always and not _worth_saving(loaded):
                return
            draft = root / "draft"
            loaded.pool.save(draft)
            shutil.rmtree(target, ignore_errors=True)  # one that would not load
            draft.rename(target)
        for folder in root.iterdir():
            if folder.is_dir() and folder != target:
                shutil.rmtree(folder)


def fresh_pool() -> Pool:
    """Built from the database alone."""
    return Pool.build(_features(since=-1))


def _root() -> Path:
    return Path(settings.DATA_DIR) / "index"


def _prefix(epoch: uuid.UUID) -> str:
    return f"v{FEATURES_VERSION}-{epoch.hex}-"


def _worth_saving(loaded: _Loaded) -> bool:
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
        loaded = _newer_snapshot(clock, loaded.snapshot if loaded else -1) or loaded
        if loaded is None:
            loaded = _Loaded(fresh_pool(), clock.epoch, clock.revision, -1)
        elif loaded.revision < clock.revision:
            gone = Removal.objects.filter(revision__gt=loaded.revision)
            removed = set(gone.values_list("pk", flat=True))
            changed = dict(_features(since=loaded.revision))
            pool = loaded.pool.changed(changed, removed - changed.keys())
            loaded = _Loaded(pool, clock.epoch, clock.revision, loaded.snapshot)
        _loaded = loaded
        return loaded


def _newer_snapshot(clock: PoolClock, than: int) -> _Loaded | None:
    prefix = _prefix(clock.epoch)
    for folder in _root().glob(f"{prefix}*"):
        revision = int(folder.name.removeprefix(prefix))
        if than < revision <= clock.revision:
            # It may be replaced as we read, or damaged; either way the database has it all.
            with contextlib.suppress(UnusableSnapshot):
                return _Loaded(Pool.load(folder), clock.epoch, revision, revision)
    return None


def _features(since: int) -> Iterator[tuple[int, bytes]]:
    rows = Profile.objects.filter(revision__gt=since).values_list("pk", "features")
    outdated = []
    for pk, features in rows.iterator():
        if is_current(features):
            yield pk, bytes(features)
        else:
            outdated.append(pk)
    # Just after an upgrade, until the worker has re-tagged them.
    for start in range(0, len(outdated), 500):
        lexicon = current_lexicon()
        for profile in Profile.objects.filter(pk__in=outdated[start : start + 500]):
            yield profile.pk, extract(profile.cv, lexicon)
