"""Checks of an installation. Each yields what is wrong, with what to do about it."""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from django.conf import settings
from django.core import checks
from django.db import connection
from kombu.exceptions import OperationalError

from candidates.intake import originals
from candidates.intake.worker_health import worker_alive
from candidates.models import StoredFile
from candidates.models.files import storage_path
from careers.mail_servers import accounts
from careers.mail_servers.checks import mailbox, smtp
from offers.models import Offer
from recruit.celery import app
from recruit.disk import is_low
from recruit.migrating import is_up_to_date
from scoring.engine.methods import score
from scoring.ranking.live_index import current_pool, damaged_snapshots, fresh_pool
from scoring.ranking.rankings import query_for

OFFERS_COMPARED = 5


def configuration() -> Iterator[str]:
    for problem in checks.run_checks(include_deployment_checks=bool(settings.PUBLIC_URL)):
        if problem.is_serious(checks.WARNING):
            yield f"{problem.id}: {problem.msg}"
    if settings.DEBUG:
        yield "RECRUIT_DEBUG is on, so error pages show people's data. Unset it."
    if Path(settings.DATA_DIR).stat().st_mode & 0o077:
        yield f"Other accounts can open the data folder. Run: chmod 700 {settings.DATA_DIR}"


def disk() -> Iterator[str]:
    if is_low():
        yield f"The disk that holds {settings.DATA_DIR} is full. Free some space."


def database() -> Iterator[str]:
    if not is_up_to_date():
        yield "It is not up to date. Start Recruit, or run: recruit manage migrate"
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            if cursor.execute("PRAGMA quick_check").fetchone() != ("ok",):
                yield "The database file is damaged. Restore a backup."


def worker() -> Iterator[str]:
    try:
        with app.connection_for_write() as broker:
            broker.ensure_connection(max_retries=0)
    except OperationalError:
        yield "The broker does not answer. Check REDIS_URL."
    if not worker_alive():
        yield "No worker has been heard from. Run `recruit serve`, or `worker` and `beat`."


def files() -> Iterator[str]:
    for pk, sha256 in StoredFile.objects.values_list("pk", "sha256").iterator():
        try:
            originals.load(sha256)
        except originals.Damaged:
            if StoredFile.objects.filter(pk=pk).exists():
                yield f"{storage_path(sha256)} is missing or damaged. Copy it from a backup."


def index() -> Iterator[str]:
    for folder in damaged_snapshots():
        yield (
            f"{folder} is damaged. Rankings are built from the database instead, "
            "and a running worker replaces it within a minute."
        )
    cached, fresh = current_pool(), fresh_pool()
    if current_pool() is not cached or len(cached.untagged):
        return  # CVs are arriving or being tagged, so the two are of different moments
    same = np.array_equal(np.sort(cached.ids), np.sort(fresh.ids))
    for offer in Offer.objects.all()[:OFFERS_COMPARED] if same else []:
        one, other = (score(pool, query_for(offer)) for pool in (cached, fresh))
        same &= np.allclose(one.total[one.ids.argsort()], other.total[other.ids.argsort()])
    if not same:
        yield f"It differs from the database. Delete {settings.DATA_DIR}/index and restart."


CHECKS: list[Callable[[], Iterator[str]]] = [
    configuration,
    disk,
    database,
    worker,
    files,
    index,
    smtp,
    mailbox,
]


def is_set_up(check: Callable[[], Iterator[str]]) -> bool:
    protocol = {smtp: "smtp", mailbox: "imap"}.get(check)
    return protocol is None or accounts.is_set(protocol)
