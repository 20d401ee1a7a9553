from celery import shared_task

from careers.messages import acknowledging, sending, states
from careers.messages.server_turns import TASK_SECONDS


@shared_task(time_limit=TASK_SECONDS)
def send_due() -> None:
    more_owed = acknowledging.write_due()
    if sending.send_due() or more_owed:
        states.wake_sender()
