"""An invitation as a calendar file (RFC 5546). An update keeps the UID and raises the sequence."""

import datetime

from icalendar import Calendar, Event, vCalAddress

from careers.messages.models import Message
from careers.messages.wording import Kind


def method(message: Message) -> str:
    if message.kind == Kind.CANCELLATION:
        return "CANCEL"
    return "REQUEST" if message.sender else "PUBLISH"  # a request needs someone to answer to


def calendar_file(message: Message, summary: str) -> bytes:
    assert message.starts_at and message.minutes
    start = message.starts_at.astimezone(datetime.UTC)  # so that it needs no VTIMEZONE
    event = Event()
    event.add("uid", str(message.calendar_uid))
    event.add("sequence", message.sequence)
    event.add("dtstamp", message.created_at.astimezone(datetime.UTC))
    event.add("dtstart", start)
    event.add("dtend", start + datetime.timedelta(minutes=message.minutes))
    event.add("summary", summary)
    event.add("location", message.values["place"])
    event.add("status", "CANCELLED" if message.kind == Kind.CANCELLATION else "CONFIRMED")
    if message.sender:
        event.add("organizer", vCalAddress(f"mailto:{message.sender}"))
        asked = {"ROLE": "REQ-PARTICIPANT", "PARTSTAT": "NEEDS-ACTION", "RSVP": "TRUE"}
        parameters = asked if message.kind == Kind.INVITATION else {}
        event.add("attendee", vCalAddress(f"mailto:{message.recipient}"), parameters)
    calendar = Calendar()
    calendar.add("prodid", "-//Recruit//Interviews//EN")
    calendar.add("version", "2.0")
    calendar.add("method", method(message))
    calendar.add_component(event)
    return bytes(calendar.to_ical())
