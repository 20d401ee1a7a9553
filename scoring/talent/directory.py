"""Search everyone on file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from django.contrib.auth.models import User
from django.utils import timezone
from msgspec import Struct, structs
from numpy.typing import NDArray

from candidates.models import Application, Candidate
from candidates.people.blind import hidden_behind
from scoring.engine.search import with_facts
from scoring.engine.search_query import Expression
from scoring.ranking.columns import MOST_FETCHED_BY_ID
from scoring.ranking.disclosure import PoolName, latest_title, pool_names
from scoring.ranking.live_index import current_pool
from scoring.ranking.text_search import TextSearch
from scoring.talent.matching import outside_the_pool
from vocabulary.store import current_lexicon
from vocabulary.text.levels import DegreeLevel


class PoolSearch(Struct, frozen=True):
    text: Expression | None = None  # names, e-mail addresses and words of the CV
    technology: str = ""
    years: float | None = None  # with the technology or, without one, in any job
    language: str = ""
    degree: DegreeLevel | None = None  # at least


class Listing(Struct):
    candidate: Candidate
    shown: PoolName
    title: str | None  # None for someone who has sent no CV
    applications: int


def find(wanted: PoolSearch, user: User) -> NDArray[np.int64]:
    """Candidate ids: those found by name first, then the rest, newest first.

    Those who are on file for their own applications alone are found only by name.
    """
    pool, facts = current_pool(), structs.asdict(wanted)
    expression = facts.pop("text")
    ids = with_facts(pool, current_lexicon(), **facts, on=timezone.localdate())
    outside = outside_the_pool()
    if not expression:
        return np.setdiff1d(ids, outside)[::-1]
    search = TextSearch(expression, partial(_hidden, user))
    if not any(facts.values()):
        ids = np.union1d(ids, search.named)  # some have sent no CV
    ids = np.setdiff1d(ids, np.setdiff1d(outside, search.named))
    found = ids[search.matches(ids)]
    return found[np.lexsort((-found, ~np.isin(found, search.named)))]


def listings(ids: Sequence[int], user: User) -> list[Listing]:
    people = Candidate.objects.select_related("profile").defer("profile__features").in_bulk(ids)
    names = pool_names(user, list(people.values()))
    applied = Application.objects.filter(candidate__in=ids)
    applications = Counter(applied.values_list("candidate_id", flat=True))
    found = []
    for person in (people[pk] for pk in ids if pk in people):
        shown, profile = names[person.pk], getattr(person, "profile", None)
        title = latest_title(profile.cv, hide=shown.hidden) if profile else None
        found.append(Listing(person, shown, title, applications[person.pk]))
    return found


def _hidden(user: User, ids: list[int]) -> Iterator[int]:
    for start in range(0, len(ids), MOST_FETCHED_BY_ID):
        yield from hidden_behind(user, ids[start : start + MOST_FETCHED_BY_ID])
