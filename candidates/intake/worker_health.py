"""Whether any worker is running."""

from datetime import timedelta

from django.utils import timezone

from candidates.models import Heartbeat

SILENCE = timedelta(seconds=30)


def note_worker_alive() -> None:
    Heartbeat.objects.bulk_create(
        [Heartbeat(pk=1, at=timezone.now())],
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["at"],
    )


def worker_alive() -> bool:
    return Heartbeat.objects.filter(at__gte=timezone.now() - SILENCE).exists()
