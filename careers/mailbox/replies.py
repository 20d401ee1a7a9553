"""Mail that answers one of our messages: a bounce, a reply, or a calendar's word."""

import datetime
import re
import uuid
from contextlib import suppress

from django.db.models import Q
from icalendar import Calendar

from candidates.people.contact import note_contact
from careers.mail_servers.smtp import reply_text
from careers.mailbox.incoming import Incoming
from careers.messages import states
from careers.messages.models import LONGEST_BODY, LONGEST_SUBJECT, Message, Reply, State
from localisation.sentences import storable
from offers.models import Offer

ATTENDANCE = {
    "ACCEPTED": storable("Accepted the invitation"),
    "DECLINED": storable("Turned the invitation down"),
    "TENTATIVE": storable("Accepted the invitation tentatively"),
}
EARLIER_INVITATION = storable("Answered an earlier invitation")
MOST_QUOTED = 50
LONGEST_CALENDAR = 100_000
_OUR_ID = re.compile(rb"<[0-9a-f]{32}@[\w.-]{1,255}>")
_DAEMON = re.compile(r"mailer-daemon|postmaster@", re.IGNORECASE)


def is_ours(mail: Incoming) -> bool:
    """A copy of what Recruit sent, as some servers put in the mailbox."""
    return Message.objects.filter(message_id__in=mail.message_ids("Message-ID")).exists()


def is_delivery_report(mail: Incoming) -> bool:
    is_standard = mail.message.get_param("report-type") == "delivery-status"
    return is_standard or bool(_DAEMON.search(mail.header("From")))


def note_bounce(mail: Incoming) -> None:
    """Only someone who saw the message knows its Message-ID, so nobody else can fake this."""
    actions = re.findall(rb"(?im)^Action: *(\w+)", mail.data)
    if b"failed" not in map(bytes.lower, actions) and (actions or "delay" in mail.subject.lower()):
        return
    quoted = [one.decode() for one in _OUR_ID.findall(mail.data)[:MOST_QUOTED]]
    said = re.search(rb"(?im)^Diagnostic-Code: *(?:smtp; *)?(.*(?:\n[ \t].*)*)", mail.data)
    Message.objects.filter(message_id__in=quoted, state__in=[State.SENT, State.UNKNOWN]).update(
        state=State.FAILED,
        sent_at=None,
        settled_by="",
        problem=storable("It came back undelivered."),
        server_reply=reply_text(said[1] if said else b""),
    )


def answered_message(mail: Incoming) -> Message | None:
    """The one whose Message-ID or calendar event the mail quotes."""
    answered = Q(message_id__in=mail.message_ids("In-Reply-To", "References")[-MOST_QUOTED:])
    if event := _calendar_answer(mail):
        answered |= Q(calendar_uid=event[0])
    return Message.objects.filter(answered).last()


def is_direct_reply(mail: Incoming) -> bool:
    replied_to = mail.message_ids("In-Reply-To")[-MOST_QUOTED:]
    return Message.objects.filter(message_id__in=replied_to).exists()


def last_message_to_sender(mail: Incoming, offer: Offer | None) -> Message | None:
    """What was sent from a recruiter's mail program has a Message-ID that we do not know."""
    # Or what comes back to the Return-Path would tell a stranger whether the sender is on file.
    if not mail.sender or mail.return_path != mail.sender.casefold():
        return None
    to_them = Message.objects.filter(states.NOT_CANCELLED, recipient__iexact=mail.sender)
    sent = to_them.exclude(state=State.WAITING)
    return (sent.filter(application__offer=offer) if offer else sent).last()


def keep_reply(mail: Incoming, message: Message, received_at: datetime.datetime) -> Reply:
    application, attendance = message.application, ""
    if event := _calendar_answer(mail):
        uid, sequence, attendance = event
        if Message.objects.filter(calendar_uid=uid, sequence__gt=sequence).exists():
            attendance = EARLIER_INVITATION
    if message.author:  # anyone can have an acknowledgement sent, and answer that
        note_contact([application.candidate_id])
    return application.replies.create(
        submission=message.submission,
        sender=mail.sender,
        subject=mail.subject[:LONGEST_SUBJECT],
        text=mail.text[:LONGEST_BODY],
        attendance=attendance,
        created_at=received_at,
    )


def _calendar_answer(mail: Incoming) -> tuple[uuid.UUID, int, str] | None:
    """The event's UID and sequence number, and what they answered."""
    part = next(
        (one for one in mail.message.walk() if one.get_content_type() == "text/calendar"), None
    )
    data = part.get_payload(decode=True) if part else None
    if not isinstance(data, bytes) or len(data) > LONGEST_CALENDAR:
        return None
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        calendar = Calendar.from_ical(data)
        event = calendar.events[0]
        if calendar["method"] == "REPLY":
            answer = ATTENDANCE[event.attendees[0].params["PARTSTAT"].upper()]
            return uuid.UUID(event.uid), min(abs(event.sequence), 10**6), answer
    return None
