"""Who moved in a ranking: under trial weights, at the last re-rank, or since a user's visit."""

import datetime

import numpy as np
from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from msgspec import Struct
from numpy.typing import NDArray

from audit.full_disk import skipped_if_disk_full
from candidates.models import Candidate, PoolClock
from scoring.models.rankings import ID, StoredRanking
from scoring.models.visits import Visit
from scoring.ranking.rankings import rank_offer
from scoring.ranking.table import Table

NEWS_FOR = datetime.timedelta(days=7)


class RankChanges(Struct):
    climbed: dict[int, int] = {}  # positions gained or, if negative, lost, by application
    entered: set[int] = set()  # the applications that were not in the top before


def under_trial_weights(table: Table) -> RankChanges:
    saved = rank_offer(table.offer, applicants=table.candidate_ids)
    return _since(table, saved.candidate_ids)


def at_last_rerank(table: Table, stored: StoredRanking | None) -> RankChanges:
    """Nothing once the table has changed again, since the stored cause would not explain it."""
    if not stored or not stored.moved_at or timezone.now() - stored.moved_at > NEWS_FOR:
        return RankChanges()
    if not np.array_equal(np.frombuffer(stored.order, ID), table.candidate_ids):
        return RankChanges()
    return _since(table, np.frombuffer(stored.previous_order, ID))


def note_visit(table: Table, user: User) -> set[int]:
    """Remember the top as this user now sees it, and return the applications that are new in it."""
    top = table.top
    now = dict(
        zip(table.candidate_ids[:top].tolist(), table.application_ids[:top].tolist(), strict=True)
    )
    visit = Visit.objects.filter(user=user, offer=table.offer).first()
    before = set(visit.top.values_list("pk", flat=True)) if visit else set()
    if not visit or before != now.keys():
        with skipped_if_disk_full("a visit"), transaction.atomic():
            PoolClock.lock()
            visit, _ = Visit.objects.update_or_create(
                user=user, offer=table.offer, defaults={"seen_at": timezone.now()}
            )
            visit.top.set(Candidate.objects.filter(pk__in=now).values_list("pk", flat=True))
    return {pk for candidate, pk in now.items() if candidate not in before} if before else set()


def _since(table: Table, earlier_order: NDArray[np.int64]) -> RankChanges:
    if not len(earlier_order):
        return RankChanges()
    _, now, was = np.intersect1d(
        table.candidate_ids, earlier_order, assume_unique=True, return_indices=True
    )
    moved, top, ids = now != was, table.top, table.application_ids
    return RankChanges(
        climbed=dict(zip(ids[now[moved]].tolist(), (was - now)[moved].tolist(), strict=True)),
        entered=set(ids[:top].tolist()) - set(ids[now[was < top]].tolist()),
    )
