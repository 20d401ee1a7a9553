"""What a user's Undo would take back. The server knows it, so it outlives a page and a failure."""

import datetime
import uuid
from collections.abc import Sequence
from typing import Any

from django.contrib.auth.models import User
from django.db.models import Exists, F, OuterRef, QuerySet, Subquery
from django.utils import timezone
from django.utils.translation import ngettext
from msgspec import Struct

from candidates.people.blind import shown_name
from localisation.sentences import labelled, number
from localisation.stored import translated
from offers.models import Offer
from scoring.models import Clearance, Decision, VerdictRequest
from scoring.models.decisions import BULKY

Act = Decision | Clearance | VerdictRequest  # what Undo can take back

# Older ones are undone on the application's page, where a stray key is less of a surprise.
WITHIN_REACH = datetime.timedelta(days=1)


class LastAction(Struct):
    batch: uuid.UUID
    label: str


def last_action(offer: Offer, user: User) -> LastAction | None:
    own = {
        "application__offer": offer,
        "author": user.get_username(),
        "undone_at": None,
        "made_at__gt": timezone.now() - WITHIN_REACH,
    }
    later = Decision.objects.filter(
        application=OuterRef("application"), undone_at=None, pk__gt=OuterRef("pk")
    )
    decisions = Decision.objects.filter(~Exists(later), phase=F("application__phase"), **own)
    kinds: list[QuerySet[Any]] = [
        decisions.defer(*BULKY),
        Clearance.objects.filter(**own),
        VerdictRequest.objects.unanswered().filter(**own),
    ]
    newest = [(one, rows) for rows in kinds if (one := _newest(rows))]
    if not newest:
        return None
    one, rows = max(newest, key=lambda pair: pair[0].made_at)
    count = rows.filter(batch=one.batch).values("application").distinct().count()
    return LastAction(one.batch, describe([one], count, named=True))


def _newest(acts: QuerySet[Any]) -> Any:
    """Found by its id first, which spares two joins for each of thousands."""
    last = acts.order_by("-pk").values("pk")[:1]
    named = "application__candidate", "application__offer"
    return acts.filter(pk=Subquery(last)).select_related(*named).first()


def describe(acts: Sequence[Act], count: int, *, named: bool) -> str:
    """Of one action on `count` applications, of which these acts are all or a sample."""
    first = acts[0]
    is_alike = len(acts) == count and len(set(map(str, acts))) == 1
    what = translated(first.verb if isinstance(first, Decision) and not is_alike else str(first))
    if count > 1:
        many = ngettext("%(count)s application", "%(count)s applications", count)
        return labelled(what, many % {"count": number(count)})
    return labelled(what, shown_name(first.application)) if named else what
