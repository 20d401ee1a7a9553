"""Applicants who have waited too long for an answer."""

import datetime

from django.db.models import QuerySet
from django.utils import timezone

from candidates.models import Application, Phase, Source
from scoring.models import Decision

TOO_LONG = datetime.timedelta(days=14)


def waiting_too_long(applications: QuerySet[Application]) -> QuerySet[Application]:
    """They applied over TOO_LONG ago, are owed a decision, and have heard nothing as lately."""
    since = timezone.now() - TOO_LONG
    moved = Decision.objects.filter(phase__gte=Phase.CONTACTED, made_at__gt=since, undone_at=None)
    interviewed = Application.objects.filter(interview_at__gt=since)
    # Through the relation, since messages belong to a package above this one. The automatic
    # acknowledgement has no author, and is no answer.
    written_to = Application.objects.filter(messages__sent_at__gt=since, messages__author__gt="")
    return (
        applications.filter(declined_at=None, created_at__lt=since, phase__lt=Phase.OFFERED)
        .exclude(source=Source.POOL, phase__lt=Phase.CONTACTED)  # they never applied
        .exclude(pk__in=moved.values("application"))
        .exclude(pk__in=interviewed.values("pk"))
        .exclude(pk__in=written_to.values("pk"))
    )
