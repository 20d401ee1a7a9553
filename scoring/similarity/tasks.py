from celery import shared_task

from candidates.intake.worker_health import note_worker_alive
from scoring.similarity import cache, computing, titles


@shared_task
def compute_text_run(run_id: int) -> None:
    note_worker_alive()  # beat's sweeps expire while they wait behind these turns
    if computing.advance(run_id):
        compute_text_run.delay(run_id)


@shared_task
def sweep_text_runs() -> None:
    """Start again the runs whose message or worker was lost."""
    for run_id in computing.waiting_runs().values_list("pk", flat=True):
        compute_text_run.delay(run_id)


@shared_task
def refresh_titles() -> None:
    if not titles.refresh():
        refresh_titles.delay()


@shared_task
def drop_outdated_vectors() -> None:
    cache.drop_outdated()
