"""Stored rankings: when each offer was last ranked, who moved, and why."""

import hashlib
from collections.abc import Collection
from typing import Any

import msgspec
import numpy as np
from django.db import transaction
from django.db.models import Count, F, Max, QuerySet, Sum
from django.utils import timezone
from django.utils.translation import gettext, gettext_noop

from audit.full_disk import skipped_if_disk_full
from candidates.features.layout import FEATURES_VERSION
from candidates.models import Application, PoolClock, Profile
from candidates.people import tagging
from localisation.sentences import joined_by_and
from offers.models import Offer, Question
from scoring.models.clearances import Clearance
from scoring.models.rankings import ID, StoredRanking
from scoring.ranking.answers import failed_answers
from scoring.ranking.rankings import rank_offer
from vocabulary.store import current_lexicon

CAUSES = {
    "release": gettext_noop("Recruit was upgraded"),
    "offer": gettext_noop("the offer was edited"),
    "method": gettext_noop("the method was changed"),
    "weights": gettext_noop("the weights were changed"),
    "lists": gettext_noop("the lists were edited"),
    "applicants": gettext_noop("the applicants changed"),
    "clearances": gettext_noop("someone was restored or a licence verified, or that was undone"),
    "answers": gettext_noop("an answer or a knock-out question changed"),
    "pool": gettext_noop("a CV was corrected, replaced or read again"),
    "date": gettext_noop("time passed"),
}
_AND = " and "  # between stored causes, and in none of them


def cause_in_words(stored_cause: str) -> str:
    return joined_by_and(gettext(cause) for cause in stored_cause.split(_AND) if cause)


def record_ranking(offer: Offer) -> StoredRanking | None:
    """Bring an offer's stored ranking up to date, and return it."""
    with skipped_if_disk_full("a ranking"):
        rerank(Offer.objects.filter(pk=offer.pk))
    return StoredRanking.objects.filter(offer=offer).first()


def rerank(offers: QuerySet[Offer]) -> int:
    """Rank those offers whose inputs or date have changed, and say how many there were."""
    # Tagging again rewrites CVs' rows. Stored halfway, the rest would look like corrections.
    if tagging.is_under_way():
        return 0
    shared = {
        "release": FEATURES_VERSION,
        "lists": current_lexicon().digest,
        "pool": PoolClock.read().revision,
        "date": timezone.localdate().isoformat(),
    }
    stored = dict(StoredRanking.objects.filter(offer__in=offers).values_list("pk", "inputs"))
    tallies = (
        Application.objects.filter(offer__in=offers)
        .values_list("offer")
        .annotate(Count("pk"), Sum("candidate_id"))
    )
    applicants = {offer: f"{count}:{total}" for offer, count, total in tallies}
    cleared = Clearance.objects.filter(application__offer__in=offers, undone_at=None)
    clearances = dict(cleared.order_by().values_list("application__offer").annotate(Sum("pk")))
    asking = set(Question.objects.filter(offer__in=offers).values_list("offer", flat=True))
    since = min((inputs["pool"] for inputs in stored.values()), default=shared["pool"])
    newest_cvs = _newest_cvs(offers, since, sum(count for _, count, _ in tallies))
    ranked = 0
    for offer in offers.select_related("profile"):
        inputs = {
            **shared,
            "offer": _digest(offer.spec),
            "method": offer.method,
            "weights": _digest(offer.weights),
            "applicants": applicants.get(offer.pk),
            "answers": _answers_digest(offer) if offer.pk in asking else None,
            "clearances": int(clearances.get(offer.pk, 0)),
        }
        before = stored.get(offer.pk, {})
        changed = [name for name in CAUSES if inputs[name] != before.get(name)]
        if before and "pool" in changed and newest_cvs.get(offer.pk, -1) <= before["pool"]:
            changed.remove("pool")
        if changed or not before:
            ranked += _store(offer, inputs, changed)
    return ranked


def forget(candidate_ids: Collection[int]) -> None:
    """Take people out of every stored order."""
    gone = np.fromiter(candidate_ids, ID)
    for stored in StoredRanking.objects.only("order", "previous_order").iterator(100):
        orders = {
            name: np.frombuffer(getattr(stored, name), ID) for name in ("order", "previous_order")
        }
        kept = {name: ids[~np.isin(ids, gone)] for name, ids in orders.items()}
        if any(len(kept[name]) < len(orders[name]) for name in orders):
            packed = {name: ids.tobytes() for name, ids in kept.items()}
            StoredRanking.objects.filter(pk=stored.pk).update(**packed)


def _digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16]


def _answers_digest(offer: Offer) -> str | None:
    failing = sorted(failed_answers(offer))
    return _digest(failing) if failing else None


def _newest_cvs(offers: QuerySet[Offer], since: Any, applications: int) -> dict[int, int]:
    """For each offer with CVs that changed after a revision, the revision of the last change."""
    # Walk the shorter list. SQLite cannot tell which that is, but "+ 0" bars the offers' index.
    fewer = Profile.objects.filter(revision__gt=since)[:applications].count() < applications
    changed = Application.objects.annotate(of=F("offer") + 0 if fewer else F("offer")).filter(
        of__in=offers.values("pk"), candidate__profile__revision__gt=since
    )
    return dict(changed.values_list("of").annotate(Max("candidate__profile__revision")))


def _store(offer: Offer, inputs: dict[str, Any], changed: list[str]) -> bool:
    ranking = rank_offer(offer)
    if ranking.notice:
        return False
    order = ranking.candidate_ids.astype(ID).tobytes()
    now = timezone.now()
    with transaction.atomic():
        stored, _ = StoredRanking.objects.select_for_update().get_or_create(
            offer=offer, defaults={"ranked_at": now, "inputs": inputs, "order": order}
        )
        if bytes(stored.order) != order:
            stored.previous_order, stored.order = stored.order, order
            stored.moved_at, stored.cause = now, _cause(changed)
        stored.ranked_at, stored.inputs = now, inputs
        stored.contenders = ranking.ordering.contenders
        stored.save()
    return True


def _cause(changed: list[str]) -> str:
    if "release" in changed:  # which changes how every other input is written down
        return CAUSES["release"]
    # New applicants and new aliases both rewrite CV rows, which is then no cause of its own.
    if {"applicants", "lists"} & set(changed):
        changed = [name for name in changed if name != "pool"]
    if "applicants" in changed:  # who bring their answers along
        changed = [name for name in changed if name != "answers"]
    # The date has changed beside anything else that is done on a new day.
    return _AND.join(CAUSES[name] for name in changed if name != "date" or len(changed) == 1)
