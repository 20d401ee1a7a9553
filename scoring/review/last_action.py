"""What a user's Undo would take back. The server knows it, so it outlives a page and a failure."""

import datetime
import uuid
from collections.abc import Sequence
from typing import Any

from django.contrib.auth.models import User
from django.db.models import Count, Exists, F, Max, Min, OuterRef, Q, QuerySet, Subquery
from django.db.models.lookups import Exact
from django.utils import timezone
from django.utils.translation import ngettext
from msgspec import Struct

from candidates.models import Application
from candidates.people.blind import shown_name
from localisation.sentences import labelled, number
from localisation.stored import translated
from offers.models import Offer
from scoring.models import Clearance, Decision, VerdictRequest

Act = Decision | Clearance | VerdictRequest  # what Undo can take back

# Older ones are undone on the application's page, where a stray key is less of a surprise.
WITHIN_REACH = datetime.timedelta(days=1)


class LastAction(Struct):
    batch: uuid.UUID
    label: str


def last_action(offer: Offer, user: User) -> LastAction | None:
    recent = Q(application__offer=offer, undone_at=None, made_at__gt=timezone.now() - WITHIN_REACH)
    here = recent & Q(author=user.get_username())
    kinds: list[QuerySet[Any]] = [
        _standing_among(Decision.objects.filter(recent), offer).filter(author=user.get_username()),
        Clearance.objects.filter(here),
        VerdictRequest.objects.unanswered().filter(here),
    ]
    newest = [
        (last, rows)
        for rows in kinds
        if (last := rows.order_by("-made_at").values_list("made_at", "pk", "batch").first())
    ]
    if not newest:
        return None
    (_, pk, batch), rows = max(newest, key=lambda pair: pair[0])
    rows = _standing_with(pk, batch) if rows.model is Decision else rows.filter(batch=batch)
    count = rows.aggregate(all=Count("application", distinct=True))["all"]
    named = "application__candidate", "application__offer"
    one = rows.model.objects.select_related(*named).filter(pk=pk).first()
    return LastAction(batch, describe([one], count, named=True)) if one else None


def _standing_among(recent: QuerySet[Decision], offer: Offer) -> QuerySet[Decision]:
    """By their time, with no join: a database would join thousands before it picked the newest."""
    first, last = recent.aggregate(Min("made_at"), Max("made_at")).values()
    if last is None:
        return Decision.objects.none()
    later = Decision.objects.filter(
        application=OuterRef("pk"), undone_at=None, pk__gt=OuterRef(OuterRef("pk"))
    )
    unchanged = Application.objects.filter(
        ~Exists(later), pk=OuterRef("application"), phase=OuterRef("phase")
    )
    stands = Exact(Subquery(unchanged.values("offer")), offer.pk)
    return Decision.objects.filter(stands, undone_at=None, made_at__range=(first, last))


def _standing_with(decision: int, batch: uuid.UUID) -> QuerySet[Decision]:
    """Those of one action's decisions that stand. `decision` is any of them."""
    in_force = Decision.objects.filter(undone_at=None)
    later = in_force.filter(pk__gt=decision).exclude(batch=batch).values("application")
    return in_force.filter(batch=batch, phase=F("application__phase")).exclude(
        application__in=later
    )


def describe(acts: Sequence[Act], count: int, *, named: bool) -> str:
    """Of one action on `count` applications, of which these acts are all or a sample."""
    first = acts[0]
    is_alike = len(acts) == count and len(set(map(str, acts))) == 1
    what = translated(first.verb if isinstance(first, Decision) and not is_alike else str(first))
    if count > 1:
        many = ngettext("%(count)s application", "%(count)s applications", count)
        return labelled(what, many % {"count": number(count)})
    return labelled(what, shown_name(first.application)) if named else what
