"""The Celery application and what beat runs."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "recruit.settings")

SECONDS_BETWEEN_RUNS = {
    "candidates.tasks.sweep": 5,
    "candidates.tasks.clear_loose_files": 600,
    "careers.messages.tasks.send_due": 5,
    "careers.tasks.enter_arrivals": 5,
    "careers.tasks.forget_old_arrivals": 3600,
    "careers.mailbox.tasks.read_mailbox": 30,
    "careers.mailbox.tasks.settle_mail": 10,
    "scoring.tasks.rerank_open_offers": 30,
    "scoring.tasks.refresh_snapshot": 30,
    "scoring.tasks.explain_decisions": 60,
    "privacy.tasks.enforce_retention": 60,
    "privacy.tasks.clear_old_sessions": 6 * 3600,
    "reports.tasks.renew_counts": 120,
    "scoring.similarity.tasks.sweep_text_runs": 30,
    "scoring.similarity.tasks.refresh_titles": 300,
    "scoring.similarity.tasks.drop_outdated_vectors": 3600,
}

app = Celery("recruit")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.autodiscover_tasks(["scoring.similarity"])
# A run that waited a whole period is dropped, so that they don't pile up without a worker.
app.conf.beat_schedule = {
    task: {"task": task, "schedule": seconds, "options": {"expires": seconds}}
    for task, seconds in SECONDS_BETWEEN_RUNS.items()
}
app.set_default()
