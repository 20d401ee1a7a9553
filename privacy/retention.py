"""Erase people with whom there has been no contact for the period that the admin set."""

import datetime

from dateutil.relativedelta import relativedelta
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from audit.models import Policy
from candidates.models import Application, Candidate, StoredFile, UploadItem
from candidates.people.lookup import Leftovers
from candidates.people.removal import unowned_files
from localisation.sentences import storable_plural
from privacy.erasure import erase, erase_leftovers

ERASED_PER_RUN = 500


def cutoff(months: int) -> datetime.datetime:
    return timezone.now() - relativedelta(months=months)


def period_of(months: int) -> str:
    """As the log says it."""
    return storable_plural(
        "retention period of %(count)s month", "retention period of %(count)s months", months
    )


def with_earlier_dates() -> QuerySet[Candidate]:
    """Those whose period still counts from a note or a decision made before the upgrade."""
    return Candidate.objects.filter(earlier_activity__isnull=False)


def expired(months: int, *, without_earlier_dates: bool = False) -> QuerySet[Candidate]:
    """Those out of contact for so long, except anyone still in the running for an open offer."""
    in_the_running = Application.objects.filter(
        Q(offer__closed_at=None, declined_at=None), candidate=OuterRef("pk")
    )
    people = Candidate.objects.filter(last_contact__lt=cutoff(months))
    if not without_earlier_dates:
        people = people.exclude(earlier_activity__gte=cutoff(months))
    return people.exclude(Exists(in_the_running)).order_by("last_contact")


def expired_files(months: int) -> QuerySet[StoredFile]:
    """Those that belong to nobody, and have not been sent again for so long."""
    old = unowned_files().filter(received_at__lt=cutoff(months)).defer("document", "identity")
    return old.exclude(items__upload__created_at__gte=cutoff(months)).order_by("received_at")


def expired_names(months: int) -> QuerySet[UploadItem]:
    """Report lines that name a file which was refused."""
    return UploadItem.objects.filter(~Q(name=""), file=None, upload__created_at__lt=cutoff(months))


def enforce() -> int:
    months = Policy.read().retention_months
    if not months:
        return 0
    reason = period_of(months)
    files, names = expired_files(months), expired_names(months)
    if old := Leftovers(list(files[:ERASED_PER_RUN]), list(names[:ERASED_PER_RUN])):
        erase_leftovers(old, None, reason)
    due = expired(months)
    first = list(due.values_list("pk", flat=True)[:ERASED_PER_RUN])
    # Asked again for each, since a recruiter may turn to someone while this runs.
    still_due = (pk for pk in first if due.filter(pk=pk).exists())
    # A CV of theirs that waits to be read is a new application, and must not be lost.
    return erase(still_due, None, reason, unread_too=False)
