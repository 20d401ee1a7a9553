"""The date of an application's interview."""

import datetime

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from audit.log import Action, record
from candidates.models import Application, PoolClock
from localisation.sentences import storable

FURTHEST = datetime.timedelta(days=2 * 366)  # beyond it, a year was mistyped


class ImplausibleDate(ValueError):
    def __init__(self) -> None:
        super().__init__(_("An interview must be within two years of today. Check the year."))


@transaction.atomic
def set_interview(application: Application, at: datetime.datetime | None, user: User) -> None:
    """None removes the date. The phase stays as it is."""
    if at and abs(at - timezone.now()) > FURTHEST:
        raise ImplausibleDate
    PoolClock.lock()
    application.interview_at = at
    if (
        Application.objects.filter(pk=application.pk)
        .exclude(interview_at=at)
        .update(interview_at=at)
    ):
        record(
            user,
            Action.CHANGED,
            offer_id=application.offer_id,
            candidate_id=application.candidate_id,
            detail=storable("interview date set") if at else storable("interview date removed"),
        )
