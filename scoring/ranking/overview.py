"""The home page's figures for each offer. Nothing is ranked here: the stored order is enough."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from django.contrib.auth.models import User
from django.db.models import Count, F, Q
from msgspec import Struct

from candidates.models import Application, Phase, Profile
from candidates.people.blind import shown_name
from offers.models import Offer
from scoring.models.rankings import ID, StoredRanking
from scoring.models.visits import Visit
from scoring.ranking.table import FIRST_SHORTLISTED


class OfferSummary(Struct):
    offer: Offer
    applicants: int = 0
    new: int = 0
    shortlisted: int = 0
    flagged: int = 0
    visited: bool = False
    entered: list[tuple[int, str]] = []  # applications new in the top since the visit, with names


def summaries(offers: Sequence[Offer], user: User) -> list[OfferSummary]:
    found = {offer.pk: OfferSummary(offer) for offer in offers}
    applications = Application.objects.filter(offer__in=found).values_list("offer")
    active = Q(declined_at=None)
    for pk, applicants, new, shortlisted in applications.annotate(
        Count("pk"),
        new=Count("pk", filter=active & Q(phase=Phase.NEW)),
        shortlisted=Count("pk", filter=active & Q(phase__gte=FIRST_SHORTLISTED)),
    ):
        found[pk] = OfferSummary(found[pk].offer, applicants, new, shortlisted)
    # Written so that SQLite lists the flagged once, by their index, and opens no other CV's row.
    people = Profile.objects.filter(flagged__in=[True]).values("pk")
    flagged = applications.alias(person=F("candidate") + 0).filter(person__in=people)
    for pk, count in flagged.annotate(Count("pk")):
        found[pk].flagged = count
    _add_entrants(found, user)
    return list(found.values())


def _add_entrants(found: dict[int, OfferSummary], user: User) -> None:
    seen, seen_at = defaultdict(set), {}
    visits = Visit.objects.filter(user=user, offer__in=found)
    for pk, at, candidate in visits.values_list("offer", "seen_at", "top"):
        seen[pk].add(candidate)
        seen_at[pk] = at
        found[pk].visited = True
    entrants = {}
    stored = StoredRanking.objects.filter(offer__in=seen).values_list(
        "pk", "ranked_at", "order", "contenders"
    )
    for pk, ranked_at, order, contenders in stored:
        if ranked_at > seen_at[pk]:  # or the user has seen a newer order than this
            top = np.frombuffer(order, ID)[:contenders][: found[pk].offer.top].tolist()
            entrants[pk] = [candidate for candidate in top if candidate not in seen[pk]]
    everyone = {candidate for candidates in entrants.values() for candidate in candidates}
    rows = Application.objects.filter(offer__in=entrants, candidate__in=everyone)
    applications = {
        (one.offer_id, one.candidate_id): one for one in rows.select_related("candidate")
    }
    for pk, candidates in entrants.items():
        for candidate in candidates:
            if application := applications.get((pk, candidate)):
                application.offer = found[pk].offer
                found[pk].entered.append((application.pk, shown_name(application)))
