"""One worker at a time talks to each server, so that one which hangs never holds them all."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Q
from django.utils import timezone

from careers.messages.models import MailServer

TURN_SECONDS = 5  # no new mail is begun after this, so that other tasks get their turn
# After it, the worker is taken for dead. If it is only slow, nothing is done twice even so.
LEASE = datetime.timedelta(seconds=90)
TASK_SECONDS = 300  # stops a server that drips bytes just fast enough to pass every timeout


@contextmanager
def turn(protocol: str) -> Iterator[bool]:
    """False while another worker has it."""
    now = timezone.now()
    MailServer.objects.get_or_create(pk=protocol)
    row = MailServer.objects.filter(pk=protocol)
    ours = row.filter(Q(busy_until=None) | Q(busy_until__lt=now)).update(busy_until=now + LEASE)
    try:
        yield bool(ours)
    finally:
        if ours:
            row.filter(busy_until=now + LEASE).update(busy_until=None)
