from typing import Any

from celery import shared_task
from celery.signals import worker_ready
from django.utils import timezone

from candidates.intake.enqueue import wake
from careers.mailbox import settling, taking
from careers.mailbox.models import Bookmark
from careers.messages.server_turns import TASK_SECONDS


@shared_task(time_limit=TASK_SECONDS)
def read_mailbox(at_once: bool = False) -> None:
    if at_once:
        Bookmark.objects.update(paused_until=timezone.now())
    if taking.take_new():
        wake(read_mailbox.name)


@shared_task
def settle_mail() -> None:
    settling.settle_read()


@worker_ready.connect
def _read_at_once(**_: Any) -> None:
    """A restart is how a mended password arrives."""
    wake(read_mailbox.name, True)
