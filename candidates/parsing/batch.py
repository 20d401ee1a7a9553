"""Parse many files, on every core."""

import multiprocessing
import os
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct

from candidates.parsing.pipeline import Parsed, parse_bytes
from candidates.reading.document import UnreadableFile
from candidates.reading.limits import MAX_FILE_BYTES

_SYSTEM_FILES = {"thumbs.db", "desktop.ini", "__macosx"}
_CHUNK = 8  # files to a task; fewer than two chunks are not worth starting processes for
_QUIET_SECONDS = 1.0


class Outcome(Struct):
    """One file: `value` is its Parsed, or what `then` made of it, unless there is an `error`."""

    file: str
    value: Any = None
    error: str = ""


Work = Callable[[list[str]], list[Outcome]]


def parse_paths(
    paths: Iterable[str | Path],
    as_of: date | None = None,
    then: Callable[[Parsed], Any] | None = None,
    progress: bool = True,
) -> Iterator[Outcome]:
    """An outcome for every file, in order. `then` must be picklable: it runs in the workers."""
    files = list_files(paths)
    work = partial(_parse_files, as_of=as_of, received=date.today(), then=then)
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    if cores == 1 or len(files) < 2 * _CHUNK:
        outcomes: Iterator[Outcome] = (work([file])[0] for file in files)
    else:
        chunks = (files[start : start + _CHUNK] for start in range(0, len(files), _CHUNK))
        outcomes = _in_parallel(work, deque(chunks), cores)
    return _with_progress(outcomes, len(files)) if progress else outcomes


def list_files(paths: Iterable[str | Path]) -> list[str]:
    """Files as they were named, and the files inside folders, less what the system puts there."""
    files = []

    def report(error: OSError) -> None:
        files.append(error.filename)  # it fails again when read, and so gets its line

    for path in map(str, paths):
        if not Path(path).is_dir():
            files.append(path)
            continue
        for folder, folders, names in os.walk(path, onerror=report):
            folders[:] = sorted(filter(_is_wanted, folders))
            prefix = folder.rstrip(os.sep) + os.sep
            files += [prefix + name for name in sorted(filter(_is_wanted, names))]
    return files


def _is_wanted(name: str) -> bool:
    return not name.startswith((".", "~$")) and name.lower() not in _SYSTEM_FILES


def _parse_files(
    files: list[str], as_of: date | None, received: date, then: Callable[[Parsed], Any] | None
) -> list[Outcome]:
    outcomes = []
    for file in files:
        try:
            with Path(file).open("rb") as stream:
                data = stream.read(MAX_FILE_BYTES + 1)  # enough for the reader to refuse it
            parsed = parse_bytes(data, received=received, as_of=as_of)
            outcomes.append(Outcome(file, then(parsed) if then else parsed))
        except OSError as error:
            outcomes.append(Outcome(file, error=f"The file cannot be opened: {error.strerror}."))
        except UnreadableFile as error:
            outcomes.append(Outcome(file, error=str(error)))
        except Exception as error:  # no one file may stop the others
            outcomes.append(Outcome(file, error=f"The file could not be processed: {error!r}"))
    return outcomes


def _workers(count: int) -> ProcessPoolExecutor:
    # Forked workers start with the parsers loaded.
    method = "fork" if sys.platform == "linux" else None
    return ProcessPoolExecutor(count, multiprocessing.get_context(method))


def _in_parallel(work: Work, chunks: deque[list[str]], cores: int) -> Iterator[Outcome]:
    while chunks:
        workers = _workers(min(cores, len(chunks)))
        try:
            for outcomes in workers.map(work, list(chunks)):
                chunks.popleft()
                yield from outcomes
        except BrokenProcessPool:
            # A native library crashed. Files tried one by one show which is to blame.
            for file in chunks.popleft():
                yield _alone(work, file)
        finally:
            workers.shutdown(cancel_futures=True)


def _alone(work: Work, file: str) -> Outcome:
    with _workers(1) as worker:
        try:
            return worker.submit(work, [file]).result()[0]
        except BrokenProcessPool:
            return Outcome(file, error="The file crashed its reader. It is probably damaged.")


def _with_progress(outcomes: Iterator[Outcome], total: int) -> Iterator[Outcome]:
    """Short runs stay silent, and never import the progress bar."""
    started = time.monotonic()
    for done, outcome in enumerate(outcomes, 1):
        yield outcome
        if done < total and time.monotonic() - started > _QUIET_SECONDS:
            from tqdm import tqdm

            interval = 0.2 if sys.stderr.isatty() else 5
            yield from tqdm(outcomes, "Reading", total, initial=done, mininterval=interval)
