"""Search everyone on file."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from django.contrib.auth.models import User
from django.utils import timezone
from msgspec import Struct, structs
from numpy.typing import NDArray

from candidates.models import Application, Candidate
from candidates.people.blind import MASKED, hidden_behind
from scoring.engine.search import search
from scoring.ranking.disclosure import PoolName, latest_title, pool_names
from scoring.ranking.live_index import current_pool
from scoring.ranking.name_search import named
from vocabulary.store import current_lexicon
from vocabulary.text.levels import DegreeLevel


class Search(Struct, frozen=True):
    text: str = ""  # a name, an e-mail address or words of the CV
    technology: str = ""
    years: float | None = None  # with the technology or, without one, in any job
    language: str = ""
    degree: DegreeLevel | None = None  # at least


class Listing(Struct):
    candidate: Candidate
    shown: PoolName
    title: str | None  # None for someone who has sent no CV
    applications: int


def find(wanted: Search, user: User) -> NDArray[np.int64]:
    """Candidate ids: those found by name first, then the rest, newest first."""
    by_cv = np.sort(_by_cv(wanted))[::-1]
    if not wanted.text:
        return by_cv
    by_name = _by_name(wanted.text, user)
    if (others := structs.replace(wanted, text="")) != Search():
        by_name = by_name[np.isin(by_name, _by_cv(others))]
    return np.concatenate([by_name, by_cv[~np.isin(by_cv, by_name)]])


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


def _by_cv(wanted: Search) -> NDArray[np.int64]:
    on = timezone.localdate()
    return search(current_pool(), current_lexicon(), **structs.asdict(wanted), on=on)


def _by_name(text: str, user: User) -> NDArray[np.int64]:
    ids = Candidate.objects.filter(named(text)).order_by("-pk").values_list("pk", flat=True)
    blind = Application.objects.filter(MASKED, named(text, "candidate__"))
    hidden = hidden_behind(user, list(blind.values_list("candidate_id", flat=True)))
    return np.array([pk for pk in ids if pk not in hidden], np.int64)
