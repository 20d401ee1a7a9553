from celery import shared_task
from django.core.management import call_command

from candidates.people import erased
from privacy import erasure, retention


@shared_task
def enforce_retention() -> None:
    retention.enforce()
    erased.forget_unneeded()
    erasure.scrub()


@shared_task
def clear_old_sessions() -> None:
    call_command("clearsessions")
