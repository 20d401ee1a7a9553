"""For each offer, how many of each sex had each outcome. It holds no person."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from candidates.models import Application
from offers.models import Offer
from reports.sexes import REST, sexes_of
from reports.steps import STEP
from scoring.ranking.rankings import rank_offer


class Outcome(NamedTuple):
    sex: str
    step: int
    above_median: bool


Outcomes = Counter[Outcome]


def count_outcomes() -> dict[int, Outcomes]:
    """By offer."""
    sexes = sexes_of(Application.objects.all())
    counted = {}
    for offer in Offer.objects.select_related("profile"):
        if steps := dict(offer.applications.values_list("candidate", STEP)):
            above = _above_median(offer)
            counted[offer.pk] = Counter(
                Outcome(sexes.get(pk, REST), step, pk in above) for pk, step in steps.items()
            )
    return counted


def _above_median(offer: Offer) -> set[int]:
    """Within the offer, since scores for different jobs do not compare."""
    ranking = rank_offer(offer)
    totals = ranking.scores.total[ranking.ordering.rows].round(6)
    if ranking.notice or not len(totals):
        return set()
    return set(ranking.candidate_ids[totals > np.median(totals)].tolist())
