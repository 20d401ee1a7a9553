"""What can become of a message once it is written. Each change counts once."""

import datetime
from collections import defaultdict
from collections.abc import Callable

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from audit.log import Action, record_each
from candidates.intake.enqueue import wake
from candidates.models import PoolClock
from candidates.people.contact import note_contact
from careers.messages import addressing
from careers.messages.models import Message, State
from careers.messages.wording import Kind
from localisation.sentences import storable

SEND_TASK = "careers.messages.tasks.send_due"

UNSENT = Q(state__in=[State.WAITING, State.FAILED, State.BY_HAND])
OPEN = UNSENT | Q(state=State.UNKNOWN)
# Someone should look at these: they went wrong, or wait for a server that failed.
TROUBLED = Q(state__in=[State.FAILED, State.UNKNOWN]) | Q(state=State.WAITING, attempts__gt=0)
NOT_CANCELLED = ~Q(state=State.CANCELLED)

_DECISION_UNDONE = Q(kind=Kind.DECLINED) & (
    Q(application__declined_at=None) | ~Q(declined_at=F("application__declined_at"))
)
_INTERVIEW_CHANGED = Q(kind=Kind.INVITATION) & (
    Q(application__interview_at=None)
    | ~Q(starts_at=F("application__interview_at"))
    | Q(application__declined_at__isnull=False)
)


def wake_sender() -> None:
    transaction.on_commit(lambda: wake(SEND_TASK))


def on_their_way(messages: QuerySet[Message]) -> bool:
    """Whether a page that shows these will soon be out of date."""
    now = timezone.now()
    lately = now - datetime.timedelta(minutes=3), now
    return messages.filter(state__in=[State.WAITING, State.SENDING], due_at__range=lately).exists()


def cancel_outdated(messages: QuerySet[Message]) -> None:
    """Asked again just before sending, so no way of changing an application needs a hook."""
    by_server = Q(state__in=[State.WAITING, State.FAILED])
    is_past = Q(starts_at__lt=timezone.now())
    reasons = {
        storable("The decision was undone."): UNSENT & _DECISION_UNDONE,
        storable("The interview was moved or called off."): by_server & _INTERVIEW_CHANGED,
        storable("The time of the interview has passed."): by_server & is_past,
    }
    for reason, outdated in reasons.items():
        if messages.filter(outdated).exists():  # pages call this, and should seldom write
            messages.filter(outdated).update(state=State.CANCELLED, problem=reason, server_reply="")


@transaction.atomic
def cancel(messages: QuerySet[Message], user: User) -> int:
    PoolClock.lock()
    unsent = messages.filter(OPEN)
    log(unsent, user, lambda kind: storable("message cancelled: %(kind)s", kind=kind))
    return unsent.update(state=State.CANCELLED, settled_by=user.get_username())


@transaction.atomic
def mark_sent(messages: QuerySet[Message], user: User | None = None) -> int:
    """With `user`, it is their word: they sent it by hand, or found that it did arrive."""
    PoolClock.lock()
    if user:
        messages = messages.filter(OPEN & (TROUBLED | Q(state=State.BY_HAND)))
        log(messages, user, lambda kind: storable("message marked as sent: %(kind)s", kind=kind))
    # An automatic answer must not let a stranger prolong someone's retention.
    written = messages.exclude(author="")
    note_contact(list(written.values_list("application__candidate", flat=True)))
    return messages.update(
        state=State.SENT,
        sent_at=timezone.now(),
        settled_by=user.get_username() if user else "",
        problem="",
        server_reply="",
    )


@transaction.atomic
def send_again(messages: QuerySet[Message], user: User) -> int:
    """To the person's present address, which may have been corrected since."""
    PoolClock.lock()
    troubled = list(messages.filter(TROUBLED).select_related("application__candidate"))
    written = [one for one in troubled if one.author]
    addressees = addressing.addressees([one.application for one in written])
    for one in written:
        if address := addressees[one.application.pk].address:
            Message.objects.filter(pk=one.pk).update(recipient=address)
    log(
        messages.filter(TROUBLED),
        user,
        lambda kind: storable("message queued again: %(kind)s", kind=kind),
    )
    wake_sender()
    return messages.filter(TROUBLED).update(
        state=State.WAITING, due_at=timezone.now(), attempts=0, problem="", server_reply=""
    )


def after_restore() -> None:
    """What waited when the backup was made may have gone out since."""
    Message.objects.filter(state__in=[State.WAITING, State.SENDING]).update(
        state=State.UNKNOWN, problem=storable("It was waiting when the restored backup was made.")
    )


def log(messages: QuerySet[Message], user: User, detail: Callable[[str], str]) -> None:
    """`detail` words the entry for a kind of message."""
    alike = defaultdict(list)
    for offer_id, candidate_id, kind in messages.values_list(
        "application__offer", "application__candidate", "kind"
    ):
        alike[offer_id, kind].append(candidate_id)
    for (offer_id, kind), people in alike.items():
        record_each(user, Action.CHANGED, people, offer_id=offer_id, detail=detail(kind))
