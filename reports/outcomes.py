"""For each offer, how many of each sex had each outcome. It holds no person."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

import numpy as np
from django.db.models import QuerySet
from django.utils import timezone

from candidates.models import Application, Phase, Source
from offers.models import Offer
from reports.sexes import REST, sexes_of
from reports.steps import STEP
from scoring.ranking.rankings import rank_offer


class Outcome(NamedTuple):
    sex: str
    step: int
    above_median: bool = False
    year: int | None = None  # in which the application came; None for sample data
    invited: bool = False  # from the talent pool


Outcomes = Counter[Outcome]
Measure = Callable[[Outcome], bool]  # whom a figure counts


def count_outcomes() -> dict[int, Outcomes]:
    """By offer."""
    offers = Offer.objects.select_related("profile")
    above = {offer.pk: _above_median(offer) for offer in offers if offer.applications.exists()}
    return outcomes_of(Application.objects.all(), above)


def outcomes_of(
    applications: QuerySet[Application], above_median: dict[int, Collection[int]]
) -> dict[int, Outcomes]:
    sexes, zone = sexes_of(applications), timezone.get_current_timezone()
    counted: dict[int, Outcomes] = defaultdict(Counter)
    for offer, person, received, source, step, *is_sample in applications.values_list(
        "offer", "candidate", "created_at", "source", STEP, "offer__sample", "candidate__sample"
    ):
        outcome = Outcome(
            sexes.get(person, REST),
            step,
            above_median=person in above_median.get(offer, ()),
            year=None if any(is_sample) else received.astimezone(zone).year,
            invited=source == Source.POOL and step >= Phase.CONTACTED,
        )
        counted[offer][outcome] += 1
    return dict(counted)


def added_up(parts: Iterable[Outcomes]) -> Outcomes:
    total: Outcomes = Counter()
    for part in parts:
        total.update(part)
    return total


def offers_by_year() -> dict[int, list[int]]:
    """By the year in which they were created."""
    by_year = defaultdict(list)
    for pk, created_at in Offer.objects.filter(sample=False).values_list("pk", "created_at"):
        by_year[timezone.localdate(created_at).year].append(pk)
    return dict(by_year)


def _above_median(offer: Offer) -> Collection[int]:
    """Within the offer, since scores for different jobs do not compare."""
    ranking = rank_offer(offer)
    totals = ranking.scores.total[ranking.ordering.rows].round(6)
    if ranking.notice or not len(totals):
        return ()
    return set(ranking.candidate_ids[totals > np.median(totals)].tolist())
