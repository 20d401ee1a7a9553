"""Parse many files from the disk, on every core, with no database."""

import os
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from datetime import date
from functools import partial
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

from msgspec import Struct

from candidates.intake.cores import usable_cores
from candidates.intake.sandbox import Sandbox
from candidates.parsing.pipeline import Parsed, parse_bytes
from candidates.reading.document import UnreadableFile
from candidates.reading.limits import MAX_FILE_BYTES
from candidates.reading.sniffing import is_clutter

_FILES_A_PROCESS = 8  # fewer are not worth starting another for
_QUIET_SECONDS = 1.0


class ParsedFile(Struct):
    """One file: `value` is its Parsed, or what `then` made of it, unless there is an `error`."""

    file: str
    value: Any = None
    error: str = ""


def parse_paths(
    paths: Iterable[str | Path],
    as_of: date | None = None,
    then: Callable[[Parsed], Any] | None = None,
    progress: bool = True,
) -> Iterator[ParsedFile]:
    """An outcome for every file, in order. `then` must be picklable: it runs in the sandbox."""
    files = list_files(paths)
    work = partial(_parse_file, as_of=as_of, received=date.today(), then=then)
    outcomes = _in_order(work, files, max(1, min(usable_cores(), len(files) // _FILES_A_PROCESS)))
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


def read_file(path: str | Path) -> bytes:
    """No more of it than the reader needs to refuse it as too large."""
    try:
        with Path(path).open("rb") as stream:
            return stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UnreadableFile(f"The file cannot be opened: {error.strerror}.") from error


def printable(path: str | Path) -> str:
    """A name on the disk may hold bytes that are not text."""
    return os.fsencode(path).decode(errors="replace")


def _is_wanted(name: str) -> bool:
    return not (name.startswith(".") or is_clutter(name))


def _parse_file(
    data: bytes, as_of: date | None, received: date, then: Callable[[Parsed], Any] | None
) -> Any:
    parsed = parse_bytes(data, received=received, as_of=as_of)
    return then(parsed) if then else parsed


def _in_order(
    work: Callable[[bytes], Any], files: list[str], processes: int
) -> Iterator[ParsedFile]:
    unread, done = deque(enumerate(files)), {}
    busy: dict[Sandbox, int] = {}

    def give_next(sandbox: Sandbox) -> None:
        while unread and sandbox not in busy:
            number, file = unread.popleft()
            try:
                sandbox.submit(partial(work, read_file(file)))
                busy[sandbox] = number
            except UnreadableFile as error:
                done[number] = ParsedFile(file, error=str(error))

    with ExitStack() as stack:
        for _ in range(processes):
            give_next(stack.enter_context(Sandbox()))
        for turn in range(len(files)):
            while turn not in done:
                first_due = min(busy, key=lambda one: one.deadline)
                ready = wait([one.pipe for one in busy], first_due.deadline - time.monotonic())
                is_late = first_due.deadline <= time.monotonic() or not ready
                sandbox = first_due if is_late else next(one for one in busy if one.pipe in ready)
                number = busy.pop(sandbox)
                try:
                    done[number] = ParsedFile(files[number], sandbox.answer())
                except UnreadableFile as error:
                    done[number] = ParsedFile(files[number], error=str(error))
                give_next(sandbox)
            yield done.pop(turn)


def _with_progress(outcomes: Iterator[ParsedFile], total: int) -> Iterator[ParsedFile]:
    """Short runs stay silent, and never import the progress bar."""
    started = time.monotonic()
    for done, outcome in enumerate(outcomes, 1):
        yield outcome
        if done < total and time.monotonic() - started > _QUIET_SECONDS:
            from tqdm import tqdm

            tqdm.monitor_interval = 0  # its thread would keep a sandbox from forking
            interval = 0.2 if sys.stderr.isatty() else 5
            yield from tqdm(outcomes, "Reading", total, initial=done, mininterval=interval)
