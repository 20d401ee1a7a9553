"""Import from the server's own disk, with or without a worker."""

import multiprocessing
import time
from collections.abc import Iterator
from multiprocessing.synchronize import Event
from pathlib import Path

from django.db import connection
from tqdm import tqdm

from candidates.intake import queue, receiving
from candidates.intake.batch import printable
from candidates.intake.lifetime import lead_own_group
from candidates.intake.processing import Batch, collect_garbage_less_often, load_lists
from candidates.intake.report import tally
from candidates.intake.sandbox import Sandbox
from candidates.intake.unpacking import Sent, clean_name, unpack
from candidates.intake.worker_health import worker_alive
from candidates.models import Upload
from localisation.sentences import storable
from offers.models import Offer

POLL_SECONDS = 0.2


def receive_paths(paths: list[Path], offer: Offer | None) -> Upload:
    upload = receiving.begin(offer=offer)
    files = (sent for path in paths for sent in _walk(path, path.resolve().name, set()))
    receiving.add_all(upload, tqdm(files, "Storing", unit=" files", delay=1, disable=None))
    return upload


def _walk(path: Path, name: str, seen: set[Path]) -> Iterator[Sent]:
    try:
        if path.is_dir():
            if path.resolve() not in seen:  # links can form a circle
                seen.add(path.resolve())
                for inner in sorted(path.iterdir()):
                    yield from _walk(inner, f"{name}/{printable(inner.name)}", seen)
        elif path.is_file():
            with path.open("rb") as source:
                yield from unpack(name, source)
        else:
            yield Sent(clean_name(name), refusal=storable("It is not an ordinary file."))
    except OSError as error:
        yield Sent(
            clean_name(name),
            refusal=storable("It could not be opened (%(cause)s).", cause=error.strerror),
        )


def import_paths(paths: list[Path], offer: Offer | None, readers: int) -> Upload:
    """Wait until every file is accounted for, reading them here while no worker runs.

    The readers are processes: tagging is a third of the work, and threads would take turns at it.
    They start first, so that no core idles while the files are stored.
    """
    forking = multiprocessing.get_context("fork")
    done = forking.Event()
    if not worker_alive():
        load_lists()  # once, for all the readers
    connection.close()  # a connection must not cross a fork
    processes = [forking.Process(target=_read_without_worker, args=[done]) for _ in range(readers)]
    for process in processes:
        process.start()
    try:
        upload = receive_paths(paths, offer)
        counts = tally(upload)
        with tqdm(desc="Reading", total=counts.sent, unit=" files", delay=1, disable=None) as bar:
            while counts.waiting and all(process.is_alive() for process in processes):
                time.sleep(POLL_SECONDS)
                counts = tally(upload)
                bar.update(counts.settled - bar.n)
    finally:
        done.set()
        for process in processes:
            process.join()
    return upload


def _read_without_worker(done: Event) -> None:
    lead_own_group()  # Ctrl-C reaches only the parent, so the batch in hand is still filed
    collect_garbage_less_often()

    def leave_if_done() -> None:
        if done.is_set():
            raise SystemExit  # the slow file's lease will run out

    with Sandbox() as sandbox:
        while not done.is_set():
            if not worker_alive() and (files := queue.claim()):
                Batch(files, sandbox, when_slow=leave_if_done).run()
            else:
                time.sleep(POLL_SECONDS)
