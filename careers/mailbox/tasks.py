from celery import shared_task

from candidates.intake.enqueue import wake
from careers.mailbox import settling, taking
from careers.messages.turns import TASK_SECONDS


@shared_task(time_limit=TASK_SECONDS)
def read_mailbox() -> None:
    if taking.take_new():
        wake(read_mailbox.name)


@shared_task
def settle_mail() -> None:
    settling.settle_read()
