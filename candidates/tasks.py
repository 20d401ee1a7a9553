"""Each task finds its work in the database, so a lost or repeated message does no harm."""

import time
from typing import Any

from celery import shared_task
from celery.signals import worker_process_init, worker_ready

from candidates.intake import originals, queue
from candidates.intake.processing import Batch, collect_garbage_less_often, own_sandbox
from candidates.intake.worker_health import note_worker_alive
from candidates.people import profiles, tagging
from vocabulary.store import current_lexicon

TURN_SECONDS = 3  # then other tasks get their turn


@shared_task
def process_files() -> None:
    deadline = time.monotonic() + TURN_SECONDS
    files = queue.claim()
    if files:
        _call_for_help()
    while files:
        Batch(files, own_sandbox(), when_slow=_call_for_help).run()
        if time.monotonic() > deadline:
            _call_for_help()
            return
        files = queue.claim()


def _call_for_help() -> None:
    note_worker_alive()
    if queue.due().exists():
        queue.wake_worker()


@shared_task
def sweep() -> None:
    """Pick up lost messages, leases that ran out, and the work that an upgrade leaves."""
    # Tagging is several times quicker than parsing, and gives every CV a score again.
    if tagging.is_under_way():
        queue.wake_worker(retag.name)
    else:
        tagging.finish(current_lexicon())
        queue.queue_upgrades()
    _call_for_help()


@shared_task
def retag() -> None:
    deadline = time.monotonic() + TURN_SECONDS
    while profiles.retag_some():
        if time.monotonic() > deadline:
            queue.wake_worker(retag.name)
            return


@shared_task
def clear_loose_files() -> None:
    originals.clear_abandoned()


@worker_process_init.connect
def _prepare_process(**_: Any) -> None:
    collect_garbage_less_often()


@worker_ready.connect
def _sweep_at_once(**_: Any) -> None:
    queue.wake_worker(sweep.name)
