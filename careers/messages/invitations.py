"""What an applicant's calendar has been told."""

import uuid
from collections.abc import Iterable

from django.utils import timezone

from careers.messages.models import Message, State
from careers.messages.wording import Kind


def upcoming(application_ids: Iterable[int]) -> dict[int, Message]:
    """By application, the invitation to an interview that is still to come and not called off."""
    messages = Message.objects.filter(application__in=application_ids).exclude(calendar_uid=None)
    last = {one.application_id: one for one in messages.exclude(state=State.CANCELLED)}
    now = timezone.now()
    return {
        pk: one
        for pk, one in last.items()
        if one.kind == Kind.INVITATION and one.starts_at and one.starts_at > now
    }


def next_in_series(earlier: Message | None) -> tuple[uuid.UUID, int]:
    """The UID and the sequence number that replace `earlier` in a calendar, or begin anew."""
    if not earlier or not earlier.calendar_uid:
        return uuid.uuid4(), 0
    series = Message.objects.filter(calendar_uid=earlier.calendar_uid)
    return earlier.calendar_uid, series.latest("sequence").sequence + 1
