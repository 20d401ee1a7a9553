"""The index of every CV that can be ranked: a disposable cache of what the database holds."""

import json
import shutil
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from candidates.features.layout import FEATURES_VERSION, unpack
from candidates.features.placeholder import UNTAGGED
from scoring.engine.index.selection import Selection
from scoring.engine.index.shard import MOST_ROWS, Shard
from scoring.engine.index.tables import Tables

FORMAT = f"3.{FEATURES_VERSION}"
Ids = Iterable[int] | NDArray[np.int64]

_MANIFEST = "pool.json"
_BATCH = 2_000  # features are turned into arrays this many at a time
_SMALL = 256  # a last shard with fewer rows is rebuilt together with what is added
_MOST_REBUILT = 2_000  # a request pays for this, so larger merges are left to `save`


class UnusableSnapshot(ValueError):
    """The folder holds no whole snapshot of this version. Build the pool again."""


class Pool:
    """It never changes, so threads can share it: `changed` gives a new one."""

    def __init__(self, parts: Iterable[Selection]) -> None:
        self._parts = [part for part in parts if part.size] or [_whole(Tables.read([]))]

    @classmethod
    def build(cls, rows: Iterable[tuple[int, bytes]]) -> "Pool":
        """From each CV's id and features. No id may come twice."""
        return cls(map(_whole, _gathered(_read(rows))))

    @cached_property
    def ids(self) -> NDArray[np.int64]:
        return np.concatenate([part.column("cv.id") for part in self._parts])

    @cached_property
    def untagged(self) -> NDArray[np.int64]:
        """The ids of the CVs that have only a placeholder for features."""
        digests = np.concatenate([part.column("cv.tagged_with") for part in self._parts])
        return self.ids[digests == UNTAGGED]

    def __len__(self) -> int:
        return sum(part.size for part in self._parts)

    def select(self, ids: Ids | None = None) -> list[Selection]:
        """One selection at least. Ids that the pool does not hold are left out."""
        if ids is None:
            return self._parts
        wanted = _as_array(ids)
        chosen = [Selection(part.shard, _rows_held(part, wanted)) for part in self._parts]
        return [part for part in chosen if part.size] or chosen[:1]

    def changed(self, upserts: Mapping[int, bytes], removed: Iterable[int] = ()) -> "Pool":
        """It shares this pool's arrays, and costs about as much as the change."""
        gone = _as_array([*upserts, *removed])
        parts = [_without(part, gone) for part in self._parts]
        added = list(_read(upserts.items()))
        # Shards shrink geometrically, so there are few, and a row is seldom rebuilt.
        while added and parts:
            new, last = sum(map(len, added)), len(parts[-1].shard)
            if last >= max(_SMALL, 4 * new) or last + new > _MOST_REBUILT:
                break
            added.insert(0, _tables(parts.pop()))
        return Pool([*parts, *map(_whole, _gathered(added))])

    def as_tagged_with(self, lexicon: int) -> "Pool":
        """For CVs whose features are the same under these lists as under those that made them."""
        parts = []
        for part in self._parts:
            own = part.shard["cv.tagged_with"]
            same = np.where(own == UNTAGGED, own, own.dtype.type(lexicon))
            if not np.array_equal(own, same):
                part = Selection(part.shard.replaced("cv.tagged_with", same), part.rows)
            parts.append(part)
        return Pool(parts)

    def save(self, folder: Path | str) -> None:
        """Write a snapshot. Nothing of a removed or replaced CV is in it."""
        folder = Path(folder)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / _MANIFEST).unlink(missing_ok=True)
        # Unlinked, not overwritten: a pool that is mapped from the old files keeps working.
        for old in folder.glob("shard-*"):
            shutil.rmtree(old)
        shards = []
        for number, shard in enumerate(self._folded()):
            shard.save(folder / f"shard-{number}")
            shards.append(list(shard.arrays))
        (folder / _MANIFEST).write_text(json.dumps({"format": FORMAT, "shards": shards}))

    def _folded(self) -> Iterator[Shard]:
        others = []
        for part in self._parts:
            if part.rows is None and part.size > MOST_ROWS // 2:
                yield part.shard
            else:
                others.append(part)
        if len(others) == 1 and others[0].rows is None:
            yield others[0].shard
        else:
            yield from map(Shard.build, _gathered(map(_tables, others)))

    @classmethod
    def load(cls, folder: Path | str) -> "Pool":
        """The arrays are mapped, so only what a ranking reads comes into memory."""
        folder = Path(folder)
        try:
            manifest = json.loads((folder / _MANIFEST).read_bytes())
            if manifest["format"] != FORMAT:
                raise ValueError("it comes from another version")
            shards = enumerate(manifest["shards"])
            return cls(Selection(Shard.load(folder / f"shard-{n}", names)) for n, names in shards)
        except (OSError, ValueError, KeyError, EOFError) as error:
            raise UnusableSnapshot(f"The snapshot in {folder} cannot be used: {error}") from error


def _as_array(ids: Ids) -> NDArray[np.int64]:
    return ids.astype(np.int64) if isinstance(ids, np.ndarray) else np.fromiter(ids, np.int64)


def _read(rows: Iterable[tuple[int, bytes]]) -> Iterator[Tables]:
    remaining = iter(rows)
    while batch := [(id, unpack(blob)) for id, blob in islice(remaining, _BATCH)]:
        yield Tables.read(batch)


def _gathered(pieces: Iterable[Tables]) -> Iterator[Tables]:
    """The pieces, joined into tables that each fit a shard."""
    waiting: list[Tables] = []

    def joined() -> Tables:
        tables = Tables.join(waiting)
        waiting.clear()
        return tables

    for piece in pieces:
        if sum(map(len, waiting)) + len(piece) > MOST_ROWS:
            yield joined()
        waiting.append(piece)
    if waiting:
        yield joined()


def _whole(tables: Tables) -> Selection:
    return Selection(Shard.build(tables))


def _alive(part: Selection) -> NDArray[np.bool_]:
    alive = np.zeros(len(part.shard), bool)
    alive[slice(None) if part.rows is None else part.rows] = True
    return alive


def _tables(part: Selection) -> Tables:
    tables = part.shard.tables()
    return tables if part.rows is None else tables.keep(_alive(part))


def _rows_held(part: Selection, ids: NDArray[np.int64]) -> NDArray[np.intp]:
    held = np.zeros(len(part.shard), bool)
    held[part.shard.rows_of(ids)] = True
    return np.flatnonzero(held if part.rows is None else held & _alive(part))


def _without(part: Selection, ids: NDArray[np.int64]) -> Selection:
    if not len(rows := _rows_held(part, ids)):
        return part
    alive = _alive(part)
    alive[rows] = False
    return Selection(part.shard, np.flatnonzero(alive))
