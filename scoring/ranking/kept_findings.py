"""What was found in the index's CVs, kept in this process to spare the next page the search.

Shards, lexicons and offers' specs never change: an edit makes a new one. So whatever is kept under
them stays right, and it goes when its shard does. It holds numbers, and no words in any language.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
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
from scoring.engine.methods import Query, joined, score
from scoring.engine.pool import Pool
from scoring.engine.results import Scores, Status

MOST_ENTRIES, MOST_BYTES = 256, 20_000_000  # for each shard

Found = TypeVar("Found")

_kept: WeakKeyDictionary[Shard, OrderedDict[Hashable, tuple[Any, int]]] = WeakKeyDictionary()
_changing = threading.Lock()


def score_applicants(pool: Pool, query: Query, ids: NDArray[np.int64]) -> Scores:
    """The same as `score`. Other weights cost next to nothing."""
    if query.method != "evidence":
        return score(pool, query, ids)

    def scores(part: Selection) -> Scores:
        key = query.offer, query.lexicon, query.on, part.column("cv.id").tobytes()
        size = part.size * (5 * len(query.offer.requirements) + 40)
        credits = _found(part.shard, key, size, lambda: total.assess(part, query).credits)
        return weigh(credits, query)[0]

    return joined([scores(part) for part in pool.select(ids)])


def count_meeting(pool: Pool, query: Query) -> list[int]:
    """For each requirement, how many CVs `score` would find to meet it."""

    def met(shard: Shard, requirement: Requirement) -> NDArray[np.bool_]:
        asked = structs.replace(requirement, required=True, core=None, knockout=False)
        key = asked, query.lexicon, query.on
        return _found(shard, key, len(shard), lambda: meeting.meets(Selection(shard), asked, query))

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


def _found(shard: Shard, key: Hashable, size: int, find: Callable[[], Found]) -> Found:
    """`size` is in bytes. What was used longest ago makes room."""
    with _changing:
        kept = _kept.setdefault(shard, OrderedDict())
        entry = kept.get(key)
    found: Found = entry[0] if entry else find()
    with _changing:
        kept[key] = found, size
        kept.move_to_end(key)
        while len(kept) > MOST_ENTRIES or sum(size for _, size in kept.values()) > MOST_BYTES:
            kept.popitem(last=False)
    return found
