"""Role suggestions from the titles in the pool and in the vocabulary."""

import contextlib
import functools
import itertools
import time
from collections import Counter
from typing import NamedTuple

import numpy as np
from django.db import transaction
from django.db.models import Count, Max, Q

from candidates.models import PoolClock, Profile
from scoring.engine.text import models, related
from scoring.engine.text.feedback import job_titles
from scoring.engine.text.methods import ENCODING_VERSION, MethodUnavailable
from scoring.engine.text.related import TitleIndex
from scoring.models.vectors import TitleVector
from scoring.similarity import cache
from scoring.similarity.runs import enqueue
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.store import current_lexicon
from vocabulary.text.folding import fold

MOST_POOL_TITLES = 5000  # the most widely held
SLICE_SECONDS = 15
ASK_AGAIN_SECONDS = 120
LEAST_SCORE = 0.2

TITLES = cache.Encoder("titles", ENCODING_VERSION, lambda cvs: [job_titles(cv) for cv in cvs])

_refreshed_for: object = None  # so that an idle worker does not keep reading the whole pool


class Suggested(NamedTuple):
    titles: list[str]
    by_spelling: bool  # for want of the model


def suggest(role: str, limit: int = 10) -> Suggested:
    """Titles that the role does not yet count as related. It never starts a download."""
    lexicon = current_lexicon()
    index = _current_index()
    vector = None
    if index.vectors is None:
        _ask_worker(int(time.monotonic() // ASK_AGAIN_SECONDS))
    else:
        with contextlib.suppress(MethodUnavailable):
            vector = related.meanings([role], lexicon, download=False)[0]
    names = lexicon.alternatives("role", role)
    listed = {role, *names, *(other for name in names for other in lexicon.related("role", name))}
    known = set(map(fold, listed))
    close = (one for one in index.closest(role, vector) if one.score >= LEAST_SCORE)
    new = [one.title for one in close if fold(one.title) not in known]
    return Suggested(new[:limit], by_spelling=vector is None)


def _current_index() -> TitleIndex:
    state = TitleVector.objects.aggregate(
        rows=Count("pk"), last=Max("pk"), embedded=Count("pk", filter=~Q(vector=b""))
    )
    return _index(PoolClock.read().epoch, current_lexicon().digest, *state.values())


@functools.lru_cache(maxsize=1)
def _index(*state: object) -> TitleIndex:
    """Built again whenever the state differs, so that an erased title is never served."""
    rows = dict(TitleVector.objects.order_by("title").values_list("title", "vector"))
    if rows and all(rows.values()):
        vectors = np.frombuffer(b"".join(rows.values()), np.float32).reshape(len(rows), -1)
        return TitleIndex(list(rows), vectors)
    names = {term.name for term in current_lexicon().terms("role")}
    return TitleIndex(sorted({*rows, *names}) or [""], None)


@functools.lru_cache(maxsize=1)
def _ask_worker(period: int) -> None:
    enqueue("refresh_titles")


def refresh() -> bool:
    """Bring the stored titles up to date, and say whether that is finished.

    Titles are compared by spelling until someone has asked for the model, by choosing its method.
    """
    global _refreshed_for
    deadline, lexicon = time.monotonic() + SLICE_SECONDS, current_lexicon()
    clock = PoolClock.read()
    try:
        models.load(related.DEFAULT_MODELS[0], download=False)
        embedding = True
    except MethodUnavailable:
        embedding = False
    inputs = clock.epoch, clock.revision, lexicon.digest, embedding
    if inputs == _refreshed_for:
        return True
    if not cache.fill(TITLES, Profile.objects.all(), deadline):
        return False
    wanted = _wanted(lexicon)
    stored = {
        title: pk
        for pk, title, holder, vector in TitleVector.objects.values_list()
        if wanted.get(title, 0) == holder and (vector or not embedding)
    }
    TitleVector.objects.exclude(pk__in=stored.values()).delete()
    missing = [title for title in wanted if title not in stored]
    for start in range(0, len(missing), 500):
        if start and time.monotonic() > deadline:
            return False
        batch = missing[start : start + 500]
        vectors = [row.tobytes() for row in related.meanings(batch, lexicon)] if embedding else []
        holders = Profile.objects.filter(pk__in=[wanted[title] for title in batch])
        with transaction.atomic():
            present = {None, *cache.still_there(holders)}
            rows = [
                TitleVector(title=title, holder_id=wanted[title], vector=vector)
                for title, vector in zip(batch, vectors or [b""] * len(batch), strict=True)
                if wanted[title] in present
            ]
            TitleVector.objects.bulk_create(rows, ignore_conflicts=True)
    _refreshed_for = inputs
    return True


def _wanted(lexicon: Lexicon) -> dict[str, int | None]:
    """Each title with one of its holders; the vocabulary's need none."""
    held: Counter[str] = Counter()
    first: dict[str, tuple[str, int | None]] = {}
    for candidate, titles in cache.read(TITLES, Profile.objects.all()).items():
        for title in titles:
            held[title.casefold()] += 1
            first.setdefault(title.casefold(), (title, candidate))
    unlisted = (first[key] for key, _ in held.most_common() if not lexicon.lookup("role", key))
    wanted = dict(itertools.islice(unlisted, MOST_POOL_TITLES))
    return wanted | {term.name: None for term in lexicon.terms("role")}
