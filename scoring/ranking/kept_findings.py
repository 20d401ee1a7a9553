"""What was found in the index's CVs, kept in this process to spare the next page the search.

Pools, shards, lexicons and offers' specs never change: an edit makes a new one. So what is kept
under them stays right, and goes with its pool or shard. It holds numbers, and no words.
"""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from offers.spec import Requirement
from scoring.engine.evidence import meeting, total
from scoring.engine.evidence.weighing import weigh
from scoring.engine.index.selection import Selection
from scoring.engine.index.shard import Shard
from scoring.engine.knockouts import fails_knockout
from scoring.engine.methods import Query, joined, score
from scoring.engine.pool import Pool
from scoring.engine.results import Scores, Status

MOST_ENTRIES, MOST_BYTES = 256, 20_000_000  # for each pool and each shard

Found = TypeVar("Found")

_kept: WeakKeyDictionary[Pool | Shard, OrderedDict[Hashable, tuple[Any, int]]] = WeakKeyDictionary()
_changing = threading.Lock()


def score_applicants(pool: Pool, query: Query, ids: NDArray[np.int64]) -> Scores:
    """The same as `score`. Other weights cost next to nothing."""
    if query.method != "evidence":
        return score(pool, query, ids)

    def scores(part: Selection) -> Scores:
        key = query.offer, query.lexicon, query.on, part.column("cv.id").tobytes()
        size = part.size * (5 * len(query.offer.requirements) + 40)
        credits = _found(part.shard, key, lambda _: size, lambda: total.assess(part, query).credits)
        return weigh(credits, query)[0]

    return joined([scores(part) for part in pool.select(ids)])


def score_pool(pool: Pool, query: Query, ids: NDArray[np.int64], limit: int) -> Scores:
    """At least the best of `ids`, given the knock-outs, for a list that is often returned to."""
    asked = query.offer, query.weights, query.lexicon, query.on, query.method
    key = asked, limit, hashlib.sha256(ids.tobytes()).digest()
    set_apart = partial(fails_knockout, query.offer)
    return _found(pool, key, _bytes_of, lambda: score(pool, query, ids, limit, set_apart))


def _bytes_of(scores: Scores) -> int:
    return sum(column.nbytes for column in structs.astuple(scores) if column is not None)


def count_meeting(pool: Pool, query: Query) -> list[int]:
    """For each requirement, how many CVs `score` would find to meet it."""

    def met(shard: Shard, requirement: Requirement) -> NDArray[np.bool_]:
        asked = structs.replace(requirement, required=True, core=None, knockout=False)
        key = asked, query.lexicon, query.on
        return _found(shard, key, len, lambda: meeting.meets(Selection(shard), asked, query))

    counts = np.zeros(len(query.offer.requirements), int)
    for part in pool.select():
        copiers = meeting.may_have_copied(part, query)
        counts += [
            np.count_nonzero(part.of_shard(met(part.shard, one)) & ~copiers)
            for one in query.offer.requirements
        ]
        if copiers.any():
            counts += (total.score(part.where(copiers), query).status == Status.MET).sum(axis=0)
    return list(counts.tolist())


def _found(
    owner: Pool | Shard, key: Hashable, size: Callable[[Found], int], find: Callable[[], Found]
) -> Found:
    """`size` is in bytes. What was used longest ago makes room."""
    with _changing:
        kept = _kept.setdefault(owner, OrderedDict())
        entry = kept.get(key)
    found: Found = entry[0] if entry else find()
    with _changing:
        kept[key] = found, size(found)
        kept.move_to_end(key)
        while len(kept) > MOST_ENTRIES or sum(size for _, size in kept.values()) > MOST_BYTES:
            kept.popitem(last=False)
    return found
