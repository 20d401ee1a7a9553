"""Match the talent pool with offers: the best people for an offer, the best offers for a person."""

from collections.abc import Collection

import numpy as np
from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _
from msgspec import Struct
from numpy.typing import NDArray

from audit.log import Action, record_each
from candidates.models import Application, Candidate, PoolClock, Profile, Source
from candidates.people.blind import hidden_behind, is_masked
from localisation.sentences import storable
from offers.models import Offer
from scoring.engine.methods import best_queries
from scoring.engine.text.methods import is_text_method
from scoring.ranking.answers import failed_answers
from scoring.ranking.clearances import cleared_order
from scoring.ranking.columns import integer_rows
from scoring.ranking.disclosure import PoolName, latest_title, pool_names
from scoring.ranking.live_index import current_pool, fresh_pool
from scoring.ranking.rankings import applicant_ids, query_for, rank_offer, rank_pool
from scoring.ranking.score_summary import ScoreSummary, failed_knockouts, score_summaries
from vocabulary.store import current_lexicon

MOST_PROSPECTS = 500


class WouldBeNamed(Exception):
    def __init__(self) -> None:
        super().__init__(
            _(
                "Someone who is hidden by blind review can be added only to an offer under blind "
                "review. Turn it on for this offer, or end it for theirs."
            )
        )


class NotInThePool(Exception):
    def __init__(self) -> None:
        super().__init__(
            _("Someone who has not agreed to stay in the talent pool cannot be added to an offer.")
        )


def outside_the_pool() -> NDArray[np.int64]:
    # "In" uses the index on SQLite, where the bare column does not.
    outside = Candidate.objects.filter(in_pool__in=[False])
    return integer_rows(outside.values_list("pk"), 1)[:, 0]


class Prospect(Struct):
    candidate_id: int
    shown: PoolName
    title: str
    summary: ScoreSummary
    rank: int
    set_apart_for: list[str]
    reaches_top: bool  # even if everyone above were added too


class Prospects:
    """The people in the talent pool who have not applied to an offer."""

    def __init__(self, offer: Offer) -> None:
        self.offer = offer
        self.applied = applicant_ids(offer)
        everyone = current_pool().ids
        self.ids = everyone[
            ~np.isin(everyone, self.applied) & ~np.isin(everyone, outside_the_pool())
        ]

    def rows(self, positions: range, user: User) -> list[Prospect]:
        """Those at the given positions, counted from the best."""
        if not positions:
            return []
        offer = self.offer
        ranking = rank_pool(offer, positions.stop, self.ids)
        rows = ranking.ordering.rows[positions.start :].tolist()
        ids = ranking.scores.ids[rows].tolist()
        profiles = Profile.objects.select_related("candidate").defer("features").in_bulk(ids)
        names = pool_names(user, [profile.candidate for profile in profiles.values()], offer)
        figures = score_summaries(ranking.query.offer, ranking.scores, rows)
        rivals = self._rivals()
        return [
            Prospect(
                pk,
                names[pk],
                latest_title(profiles[pk].cv, hide=names[pk].hidden),
                summary,
                rank=position + 1,
                set_apart_for=failed_knockouts(ranking.query.offer, summary.statuses),
                reaches_top=rivals is not None
                and position < ranking.ordering.contenders
                and bool(position + (rivals >= summary.total).sum() < offer.top),
            )
            for position, pk, summary in zip(positions, ids, figures, strict=False)
            if pk in profiles
        ]

    def _rivals(self) -> NDArray[np.float64] | None:
        """The totals in the offer's top. None under a text method, whose totals are no match."""
        if is_text_method(self.offer.method):
            return None
        ranking = rank_offer(self.offer, applicants=self.applied)
        return ranking.scores.total[ranking.ordering.rows[: ranking.ordering.contenders]]


class OfferMatch(Struct):
    offer: Offer
    summary: ScoreSummary | None  # None under blind review, where a score would point them out
    application: Application | None
    set_apart_for: list[str] = []


class OfferMatches:
    """The open offers that a person could be matched with. Those under blind review come last."""

    def __init__(self, candidate: Candidate) -> None:
        self.candidate = candidate
        self.applications = {
            one.offer_id: one for one in candidate.applications.select_related("offer")
        }
        hiding = {pk for pk, one in self.applications.items() if is_masked(one)}
        offers = Offer.objects.open().prefetch_related("profile")
        if not candidate.in_pool:
            offers = offers.filter(pk__in=self.applications)
        self.hidden = [offer for offer in offers if offer.pk in hiding]
        self.scored = [one for one in offers if one.pk not in hiding and one.spec.requirements]
        if not Profile.objects.filter(pk=candidate.pk).exists():
            self.scored = []

    def __len__(self) -> int:
        return len(self.scored) + len(self.hidden)

    def rows(self, positions: range) -> list[OfferMatch]:
        """Those at the given positions, counted from the best."""
        lexicon, matches = current_lexicon(), []
        queries = [query_for(offer, lexicon=lexicon) for offer in self.scored]
        pool = fresh_pool(only=self.candidate.pk)  # far quicker to search for every offer
        best = best_queries(pool, self.candidate.pk, queries, positions.stop)
        for number, by_cv in best.items():
            offer, spec = self.scored[number], queries[number].offer
            failed = failed_answers(offer) if offer.pk in self.applications else {}
            scores, ordering = cleared_order(offer, queries[number], by_cv, failed)
            (summary,) = score_summaries(spec, scores, [0])
            reasons = failed_knockouts(spec, summary.statuses) if ordering.set_apart[0] else []
            reasons += failed.get(self.candidate.pk, []) if ordering.set_apart[0] else []
            matches.append(OfferMatch(offer, summary, self.applications.get(offer.pk), reasons))
        matches += [OfferMatch(offer, None, None) for offer in self.hidden]
        return matches[positions.start : positions.stop]


@transaction.atomic
def add_from_pool(offer: Offer, candidate_ids: Collection[int], user: User) -> int:
    PoolClock.lock()
    people = Candidate.objects.filter(pk__in=candidate_ids).exclude(applications__offer=offer)
    added = list(people.values_list("pk", flat=True))
    if people.filter(in_pool=False).exists():
        raise NotInThePool
    if not offer.blind and hidden_behind(user, added):
        raise WouldBeNamed
    Application.objects.bulk_create(
        (Application(offer=offer, candidate_id=pk, source=Source.POOL) for pk in added),
        ignore_conflicts=True,
    )
    record_each(
        user,
        Action.CHANGED,
        added,
        offer_id=offer.pk,
        detail=storable("added from the talent pool"),
    )
    return len(added)


@transaction.atomic
def return_to_pool(offer: Offer, candidate_ids: Collection[int], user: User) -> int:
    """Undo an addition, unless someone has decided, written on it or written to them since."""
    PoolClock.lock()
    untouched = offer.applications.filter(
        candidate__in=candidate_ids,
        source=Source.POOL,
        version=0,
        notes=None,
        messages=None,
        clearances=None,
        interview_at=None,
        verdict_requests=None,
    )
    removed = list(untouched.values_list("candidate_id", flat=True))
    untouched.delete()
    record_each(
        user, Action.CHANGED, removed, offer_id=offer.pk, detail=storable("returned to the pool")
    )
    return len(removed)
