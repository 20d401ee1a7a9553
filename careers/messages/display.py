"""What a recruiter is shown of messages and replies. Blind review is applied here alone."""

import datetime
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from candidates.models import Application
from candidates.models.applications import WITHDRAWN
from candidates.people.blind import alias, is_masked, shown_name
from careers.mail_servers import accounts
from careers.messages import addressing, formats, invitations, states
from careers.messages.models import Message, Reply, State
from careers.messages.wording import Kind, Wording
from scoring.ranking.disclosure import shown_text

TONES = {
    State.SENT: "good",
    State.FAILED: "bad",
    State.UNKNOWN: "warn",
    State.BY_HAND: "warn",
    State.WAITING: "info",
    State.SENDING: "info",
}


class ShownMessage:
    def __init__(self, message: Message) -> None:
        application = message.application
        self.message, self.at = message, message.created_at
        self.masked = is_masked(application)
        self.name = shown_name(application)
        self.recipient = "" if self.masked else message.recipient
        self.server_reply = "" if self.masked else message.server_reply
        self.is_delayed = message.state == State.WAITING and message.attempts > 0
        self.is_troubled = self.is_delayed or message.state in (State.FAILED, State.UNKNOWN)
        self.is_held = message.state == State.WAITING and message.due_at > timezone.now()
        self.can_retry = self.is_troubled and accounts.is_set("smtp")
        # The acknowledgement's link would confirm an address that nobody has confirmed.
        by_hand = self.is_troubled or message.state == State.BY_HAND
        self.can_hand_over = by_hand and not self.masked and bool(message.author)

    @property
    def status(self) -> str:
        return (
            pgettext("message", "Delayed") if self.is_delayed else self.message.get_state_display()
        )

    @property
    def tone(self) -> str:
        return "warn" if self.is_delayed else TONES.get(State(self.message.state), "")

    @property
    def text(self) -> Wording:
        if not self.masked:
            return self.message.text()
        application = self.message.application
        text = self.message.text(name=alias(application))
        if not self.message.pk:  # masking what is being typed would confirm any guess at the name
            return text
        return Wording(*(shown_text(application, part) for part in text))

    @property
    def mailto(self) -> str:
        return formats.as_mailto(self.message)


class ShownReply(NamedTuple):
    reply: Reply
    masked: bool  # a signature or a turn of phrase can name them, so all of it is withheld
    from_elsewhere: bool  # than the applicant's address

    @property
    def at(self) -> datetime.datetime:
        return self.reply.created_at


class Reminder(NamedTuple):
    """Something that the applicant has not been told."""

    text: str
    kind: Kind
    action: str


def card(application: Application, place: str) -> dict[str, Any]:
    """`place` is the query of its page, which says where in a filtered ranking that is."""
    states.cancel_outdated(application.messages.all())
    return {
        "application": application,
        "place": place,
        "history": history(application),
        "reminders": list(reminders(application)),
        "watching": states.on_their_way(application.messages.all()),
    }


def history(application: Application) -> list[ShownMessage | ShownReply]:
    """Newest first."""
    entries: list[ShownMessage | ShownReply] = [*map(ShownMessage, application.messages.all())]
    if replies := application.replies.all():
        theirs = addressing.addressees([application])[application.pk].address.casefold()
        entries += (
            ShownReply(one, is_masked(application), one.sender != theirs) for one in replies
        )
    return sorted(entries, key=lambda entry: entry.at, reverse=True)


def reminders(application: Application) -> Iterable[Reminder]:
    invitation = invitations.upcoming([application.pk]).get(application.pk)
    planned = application.interview_at
    if invitation and (application.declined_at or not planned):
        text = _("The interview is off, but they still hold an invitation to it.")
        yield Reminder(text, Kind.CANCELLATION, _("Send a cancellation"))
    elif invitation and planned != invitation.starts_at:
        text = _("The interview has moved since they were invited.")
        yield Reminder(text, Kind.INVITATION, _("Send the new time"))
    elif not invitation and planned and planned > timezone.now() and not application.declined_at:
        text = _("No invitation to the interview has gone out from here.")
        yield Reminder(text, Kind.INVITATION, _("Invite"))
    declines = application.messages.filter(kind=Kind.DECLINED).exclude(state=State.CANCELLED)
    declined = application.declined_at and application.decline_reason != WITHDRAWN
    if declined and not declines.filter(declined_at=application.declined_at):
        yield Reminder(_("They have not been told of the decision."), Kind.DECLINED, _("Tell them"))
    last = application.messages.exclude(state=State.CANCELLED).last()
    if not application.declined_at and last and last.kind == Kind.DECLINED:
        text = _("They are back in the running, but the last message to them is a decline.")
        yield Reminder(text, Kind.FREE, _("Write to them"))
