"""What a user's Undo would take back. The server knows it, so it outlives a page and a failure."""

import datetime
import uuid
from collections.abc import Sequence
from typing import Any

from django.contrib.auth.models import User
from django.db.models import Exists, F, Max, Min, OuterRef, Q, QuerySet, Subquery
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
from scoring.models.decisions import BULKY
from scoring.ranking.columns import plain_rows

Act = Decision | Clearance | VerdictRequest  # what Undo can take back

# Older ones are undone on the application's page, where a stray key is less of a surprise.
WITHIN_REACH = datetime.timedelta(days=1)


class LastAction(Struct):
    batch: uuid.UUID
    label: str


def last_action(offer: Offer, user: User) -> LastAction | None:
    recent = Q(undone_at=None, made_at__gt=timezone.now() - WITHIN_REACH)
    own = Q(author=user.get_username())
    kinds: list[QuerySet[Any]] = [
        _standing_among(Decision.objects.filter(recent), offer).filter(own),
        Clearance.objects.filter(recent, own, application__offer=offer),
        VerdictRequest.objects.unanswered().filter(recent, own, application__offer=offer),
    ]
    newest = [(one, rows) for rows in kinds if (one := rows.order_by("-made_at").first())]
    if not newest:
        return None
    one, rows = max(newest, key=lambda pair: pair[0].made_at)
    if isinstance(one, Decision):
        count = _count_standing_with(one, offer)
    else:
        count = rows.filter(batch=one.batch).values("application").distinct().count()
    named = offer.applications.select_related("candidate").filter(pk=one.application_id).first()
    if not named:
        return None
    one.application = named
    return LastAction(one.batch, describe([one], count, named=True))


# Neither of these joins decisions with applications. SQLite would join thousands before it picked
# the newest, and PostgreSQL may plan to walk every application of every offer.


def _standing_among(recent: QuerySet[Decision], offer: Offer) -> QuerySet[Decision]:
    here = recent.alias(on=F("application") + 0).filter(on__in=offer.applications.values("pk"))
    first, last = here.aggregate(Min("made_at"), Max("made_at")).values()
    if last is None:
        return Decision.objects.none()
    later = Decision.objects.filter(
        application=OuterRef("pk"), undone_at=None, pk__gt=OuterRef(OuterRef("pk"))
    )
    unchanged = Application.objects.filter(
        ~Exists(later), pk=OuterRef("application"), phase=OuterRef("phase")
    )
    stands = Exact(Subquery(unchanged.values("offer")), offer.pk)
    return recent.filter(stands, made_at__range=(first, last)).defer(*BULKY)


def _count_standing_with(decision: Decision, offer: Offer) -> int:
    """Of those that were made in the same action."""
    in_force = Decision.objects.filter(undone_at=None).order_by()
    later = in_force.filter(pk__gt=decision.pk).exclude(batch=decision.batch).values("application")
    latest = in_force.filter(batch=decision.batch).exclude(application__in=later)
    if not (left_at := set(plain_rows(latest.values_list("application", "phase")))):
        return 0
    near = offer.applications.filter(pk__range=(min(left_at)[0], max(left_at)[0]))
    return len(left_at.intersection(plain_rows(near.values_list("pk", "phase"))))


def describe(acts: Sequence[Act], count: int, *, named: bool) -> str:
    """Of one action on `count` applications, of which these acts are all or a sample."""
    first = acts[0]
    is_alike = len(acts) == count and len(set(map(str, acts))) == 1
    what = translated(first.verb if isinstance(first, Decision) and not is_alike else str(first))
    if count > 1:
        many = ngettext("%(count)s application", "%(count)s applications", count)
        return labelled(what, many % {"count": number(count)})
    return labelled(what, shown_name(first.application)) if named else what
