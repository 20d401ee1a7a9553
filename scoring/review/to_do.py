"""What needs doing today, across the open offers that a user may see."""

import datetime
from typing import Any

from django.contrib.auth.models import User
from django.db.models import Count, Exists, Max, Min, OuterRef, Q, QuerySet
from django.utils import timezone
from msgspec import Struct

from audit.access import Role, role_of, visible
from audit.models import Action, Event
from candidates.models import Application, Note, Phase
from localisation.sentences import storable
from offers.models import Offer
from scoring.models import Decision, Verdict
from scoring.ranking.verdicts import standing_verdicts
from scoring.ranking.waiting import TOO_LONG, waiting_too_long
from scoring.review import verdicts

LISTED = 20  # on each card, of which the page shows the first few
RECENT = TOO_LONG  # whoever is no longer new to us is waiting too long
INTERVIEWS_AHEAD = datetime.timedelta(days=7)
PAGE_VIEW = storable("application")  # in the log
NAMED = "application__candidate", "application__offer"


class Listed(Struct, frozen=True):
    """The first LISTED of `count`."""

    items: list[Any] = []
    count: int = 0

    def __bool__(self) -> bool:
        return bool(self.items)


class OfferCount(Struct):
    offer_id: int
    title: str
    count: int
    at: datetime.datetime


class Comment(Struct):
    """A verdict or a note."""

    application: Application
    at: datetime.datetime
    author: User | None
    text: str
    verdict: Verdict | None = None


class ToDo(Struct):
    interviews: Listed
    queue: Listed = Listed()
    new: Listed = Listed()
    comments: Listed = Listed()
    waiting: Listed = Listed()


def to_do(user: User) -> ToDo:
    offers = visible(user, Offer.objects.open())
    if role_of(user) < Role.RECRUITER:
        queue = verdicts.queue(user).select_related(*NAMED)
        return ToDo(_interviews(offers, with_past=False), queue=_listed(queue))
    applications = Application.objects.filter(offer__in=offers)
    recent = applications.filter(declined_at=None, created_at__gte=timezone.now() - RECENT)
    return ToDo(
        interviews=_interviews(offers, with_past=True),
        new=_by_offer(recent.filter(phase=Phase.NEW), newest_first=True),
        comments=_unread_comments(user),
        waiting=_by_offer(waiting_too_long(applications), newest_first=False),
    )


def _listed(rows: QuerySet[Any]) -> Listed:
    items = list(rows[:LISTED])
    return Listed(items, len(items) if len(items) < LISTED else rows.count())


def _by_offer(applications: QuerySet[Application], *, newest_first: bool) -> Listed:
    moment = (Max if newest_first else Min)("created_at")
    counts = list(applications.values_list("offer").annotate(count=Count("pk"), at=moment))
    first = sorted(counts, key=lambda row: row[2], reverse=newest_first)[:LISTED]
    titles = dict(Offer.objects.filter(pk__in=[row[0] for row in first]).values_list("pk", "title"))
    items = [OfferCount(pk, titles[pk], count, at) for pk, count, at in first if pk in titles]
    return Listed(items, sum(count for _, count, _ in counts))


def _interviews(offers: QuerySet[Offer], *, with_past: bool) -> Listed:
    """Today's and the coming ones, then those that took place and have no outcome recorded."""
    midnight = timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)
    dated = Application.objects.filter(
        interview_at__range=(midnight - RECENT, midnight + INTERVIEWS_AHEAD + datetime.timedelta(1))
    )
    # Not a join, so that SQLite starts from the few interviews and not from the offers.
    is_open = Exists(offers.filter(pk=OuterRef("offer")))
    wanted = Q(interview_at__gte=midnight)
    if with_past:
        wanted |= Q(phase__lt=Phase.INTERVIEWED)
    rows = dated.filter(wanted, is_open, declined_at=None, phase__lt=Phase.HIRED)
    is_today = Q(interview_at__lt=midnight + datetime.timedelta(1))
    rows = rows.annotate(is_past=Q(interview_at__lt=midnight), is_today=is_today)
    return _listed(rows.select_related("candidate", "offer").order_by("is_past", "interview_at"))


def _unread_comments(user: User) -> Listed:
    """Verdicts come before notes."""
    given = _listed(_unread(standing_verdicts(), "given_at", user).select_related("manager"))
    others = Note.objects.exclude(author=user)
    written = _listed(_unread(others, "created_at", user).select_related("author"))
    items = [
        *(
            Comment(one.application, one.given_at, one.manager, one.reason, one)
            for one in given.items
        ),
        *(Comment(one.application, one.created_at, one.author, one.text) for one in written.items),
    ]
    return Listed(items[:LISTED], given.count + written.count)


def _unread(rows: QuerySet[Any], dated_by: str, user: User) -> QuerySet[Any]:
    """Since they were written, the user has not opened the application, and nobody has decided."""
    opened = Event.objects.filter(
        candidate_id=OuterRef("application__candidate"),
        offer_id=OuterRef("application__offer"),
        at__gte=OuterRef(dated_by),
        actor=user.get_username(),
        action=Action.VIEWED,
        detail=PAGE_VIEW,
    )
    decided = Decision.objects.filter(
        application=OuterRef("application"), made_at__gte=OuterRef(dated_by), undone_at=None
    )
    recent = rows.filter(**{f"{dated_by}__gt": timezone.now() - RECENT})
    unread = recent.filter(~Exists(decided), ~Exists(opened), application__offer__closed_at=None)
    return unread.select_related(*NAMED).order_by("-pk")
