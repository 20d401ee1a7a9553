"""Whether any worker is running."""

import time
from datetime import timedelta

from django.utils import timezone

from candidates.models import Heartbeat

SILENCE = timedelta(seconds=30)

_expected_until = 0.0


def note_worker_alive() -> None:
    Heartbeat.objects.bulk_create(
        [Heartbeat(pk=1, at=timezone.now())],
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["at"],
    )


def worker_alive() -> bool:
    return Heartbeat.objects.filter(at__gte=timezone.now() - SILENCE).exists()


def expect_worker() -> None:
    """Tell this process, and those that it forks, that a worker is starting."""
    global _expected_until
    _expected_until = time.monotonic() + SILENCE.total_seconds()


def worker_missing() -> bool:
    return time.monotonic() >= _expected_until and not worker_alive()
