"""Rank an offer's applicants, or everyone on file, from the data as it is now."""

import msgspec
import numpy as np
from django.utils import timezone
from django.utils.translation import gettext as _
from numpy.typing import NDArray

from localisation.sentences import number
from offers.models import DEFAULT_METHOD, Offer
from offers.weights import Weights
from scoring.engine.knockouts import Ordering, order_with_knockouts
from scoring.engine.methods import Query
from scoring.engine.results import Scores, Status
from scoring.engine.text.methods import is_text_method
from scoring.ranking.answers import failed_answers
from scoring.ranking.clearances import cleared_order
from scoring.ranking.columns import integer_rows
from scoring.ranking.kept_findings import score_applicants, score_pool
from scoring.ranking.live_index import current_pool, pool_for
from scoring.similarity.ranking import text_ranking
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.store import current_lexicon


class Ranking(msgspec.Struct):
    query: Query
    scores: Scores
    ordering: Ordering
    notice: str = ""  # why this is not yet the ranking that the offer asks for
    by_text: bool = False  # the totals are a text method's, not the sum of the points
    failed_answers: dict[int, list[str]] = {}  # by candidate
    untagged: int = 0  # applicants who have no score yet

    @property
    def candidate_ids(self) -> NDArray[np.int64]:
        """In ranked order."""
        return self.scores.ids[self.ordering.rows]


def query_for(
    offer: Offer, weights: Weights | None = None, lexicon: Lexicon | None = None
) -> Query:
    """A text method has no requirements of its own, so the default method explains its rows."""
    method = DEFAULT_METHOD if is_text_method(offer.method) else offer.method
    weights = weights or offer.weights
    return Query(offer.spec, weights, lexicon or current_lexicon(), timezone.localdate(), method)


def applicant_ids(offer: Offer) -> NDArray[np.int64]:
    return integer_rows(offer.applications.values_list("candidate_id"), 1)[:, 0]


def rank_offer(
    offer: Offer, weights: Weights | None = None, applicants: NDArray[np.int64] | None = None
) -> Ranking:
    """A caller that has the applicants' candidate ids at hand saves a query by passing them."""
    query = query_for(offer, weights)
    ids = applicant_ids(offer) if applicants is None else applicants
    pool = pool_for(ids)
    scores = score_applicants(pool, query, ids)
    notice, by_text = "", False
    is_untagged = np.isin(scores.ids, pool.untagged)
    if untagged := int(is_untagged.sum()):
        scores.status[is_untagged] = Status.UNCLEAR  # so that nobody fails a knock-out for it
        scores.total[is_untagged] = 0
        notice = _(
            "Recruit was upgraded, and has yet to read %(part)s of these %(whole)s CVs again. "
            "Until it has, they are listed with no points, which says nothing about them. "
            "Decide nothing by this order."
        ) % {"part": number(untagged), "whole": number(len(scores.ids))}
    if is_text_method(offer.method) and len(scores.ids):
        run = text_ranking(offer, scores.ids)
        notice = f"{notice} {run.notice}".strip()
        if np.isnan(run.totals).all():
            notice += " " + _("For now the table is ranked by requirements.")
        else:
            scores = msgspec.structs.replace(scores, total=np.nan_to_num(run.totals))
            by_text = True
    failed = failed_answers(offer)
    scores, ordering = cleared_order(offer, query, scores, failed)
    return Ranking(query, scores, ordering, notice, by_text, failed, untagged)


def rank_pool(offer: Offer, limit: int, among: NDArray[np.int64]) -> Ranking:
    """People on file, by requirements. Only so many of the best are sure to be there."""
    query = query_for(offer)
    scores = score_pool(current_pool(), query, among, limit)
    return Ranking(query, scores, order_with_knockouts(query.offer, scores, limit=limit))
