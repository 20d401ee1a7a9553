"""The Celery application and what beat runs."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "recruit.settings")

SECONDS_BETWEEN_RUNS = {
    "scoring.tasks.rerank_open_offers": 30,
    "scoring.tasks.refresh_snapshot": 30,
}

app = Celery("recruit")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# A run that waited a whole period is dropped, so that they don't pile up without a worker.
app.conf.beat_schedule = {
    task: {"task": task, "schedule": seconds, "options": {"expires": seconds}}
    for task, seconds in SECONDS_BETWEEN_RUNS.items()
}
app.set_default()
