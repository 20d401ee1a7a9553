"""The Celery worker and beat."""

import argparse
import os
import warnings

import billiard

from candidates.intake.cores import usable_cores
from recruit.celery import app


def add_worker_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--worker-processes", type=int, default=min(usable_cores(), 8), metavar="N",
        help="files read at once (%(default)s)",
    )  # fmt: skip


def run_worker(processes: int) -> None:
    os.nice(10)  # pages come first while an import runs
    # Root is usual in containers, and Celery's objection is to pickled messages, which are off.
    warnings.filterwarnings("ignore", "You're running the worker with superuser privileges")
    if billiard.get_start_method() != "fork":  # as on macOS
        # Or Celery assumes that its children have inherited the tasks, and they run none.
        os.environ["FORKED_BY_MULTIPROCESSING"] = "1"
    quiet = ["--without-gossip", "--without-mingle", "--without-heartbeat", "--loglevel=WARNING"]
    app.start(["--quiet", "worker", "--pool=prefork", f"--concurrency={processes}", *quiet])


def run_beat() -> None:
    # Every scheduled task works out from the database what is due, so beat keeps no file.
    app.start(["--quiet", "beat", "--scheduler=celery.beat:Scheduler", "--loglevel=WARNING"])
