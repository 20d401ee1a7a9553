"""Erase people whom nobody has dealt with for the period that the admin set."""

import datetime

from dateutil.relativedelta import relativedelta
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from audit.models import Policy
from candidates.models import Application, Candidate
from candidates.people.removal import delete_unowned_before
from privacy.erasure import erase

ERASED_PER_RUN = 500


def cutoff(months: int) -> datetime.datetime:
    return timezone.now() - relativedelta(months=months)


def expired(months: int) -> QuerySet[Candidate]:
    """Those inactive for so long, except anyone still in the running for an open offer."""
    in_the_running = Application.objects.filter(
        Q(offer__closed_at=None, declined_at=None), candidate=OuterRef("pk")
    )
    inactive = Candidate.objects.filter(last_activity__lt=cutoff(months))
    return inactive.exclude(Exists(in_the_running)).order_by("last_activity")


def enforce() -> int:
    months = Policy.read().retention_months
    if not months:
        return 0
    delete_unowned_before(cutoff(months))
    due = expired(months)
    first = list(due.values_list("pk", flat=True)[:ERASED_PER_RUN])
    # Asked again for each, since a recruiter may turn to someone while this runs.
    still_due = (pk for pk in first if due.filter(pk=pk).exists())
    return erase(still_due, None, f"retention period of {months} months")
