"""Wake a worker from a page or a task. Rows hold the work, so a lost message only delays it."""

import logging
import time

from celery import current_app

PAUSE_SECONDS = 5  # after a failure
IMPATIENT = {"max_retries": 0, "socket_connect_timeout": 1, "socket_timeout": 1}

logger = logging.getLogger(__name__)
_broker_down_until = 0.0


def wake(task: str, *arguments: int, expires: float | None = None) -> None:
    """Never fails or waits long: if the broker is down, beat finds the rows later.

    The task goes by name, since tasks import the modules that call this.
    """
    global _broker_down_until
    if time.monotonic() < _broker_down_until:
        return
    try:
        with current_app.connection_for_write(transport_options=IMPATIENT) as connection:
            current_app.send_task(
                task,
                arguments,
                connection=connection,
                retry=False,
                ignore_result=True,
                expires=expires,
            )
    except Exception as error:  # each transport has errors of its own
        _broker_down_until = time.monotonic() + PAUSE_SECONDS
        logger.warning("The broker is down (%s); work will wait for it.", type(error).__name__)
