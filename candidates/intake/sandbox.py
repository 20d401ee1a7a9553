"""Run work on strangers' files in a child process, with limits on its time and memory.

A file that hangs, crashes or fills the memory then harms no other, and not the caller.
"""

import contextlib
import os
import resource
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Self, TypeVar

from candidates.intake.lifetime import lead_own_group
from candidates.reading.document import UnreadableFile
from localisation.sentences import storable

PATIENCE = 2.0  # seconds between calls of `while_waiting`
PACKAGES = Path(__file__).parents[2]

Answer = TypeVar("Answer")


class Crashed(UnreadableFile):
    """The process died. That may be the file's doing, or the machine's."""

    def __init__(self) -> None:
        super().__init__(storable("The file crashed its reader. It is probably damaged."))


class Sandbox:
    """The process starts at first use, serves many files, and is replaced after trouble."""

    def __init__(self, seconds: float = 0, megabytes: int = 0) -> None:
        self.seconds = seconds or float(os.environ.get("RECRUIT_READ_SECONDS", 120))
        self.megabytes = megabytes or int(os.environ.get("RECRUIT_READ_MEGABYTES", 1536))
        self.pid = 0
        self.deadline = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def run(
        self, work: Callable[[], Answer], while_waiting: Callable[[], None] = lambda: None
    ) -> Answer:
        """`work` and its answer must be picklable. Any failure is an UnreadableFile."""
        self.submit(work, while_waiting)
        return self.answer(while_waiting)

    def submit(
        self, work: Callable[[], Any], while_waiting: Callable[[], None] = lambda: None
    ) -> None:
        if not self.pid or self.pipe.poll():  # an idle process has nothing to say but its death
            self.stop()
            self._start()
            self.deadline = float("inf")  # starting is not charged to the first file
            self.answer(while_waiting)
        self.deadline = time.monotonic() + self.seconds
        with contextlib.suppress(ConnectionError):  # `answer` finds that it died
            self.pipe.send(work)

    def answer(self, while_waiting: Callable[[], None] = lambda: None) -> Any:
        try:
            while not self.pipe.poll(min(PATIENCE, max(0, self.deadline - time.monotonic()))):
                if time.monotonic() >= self.deadline:
                    raise UnreadableFile(
                        storable(
                            "Reading it took more than %(seconds)s seconds, so it was stopped.",
                            seconds=format(self.seconds, "g"),
                        )
                    )
                while_waiting()
            answer, refusal = self.pipe.recv()
        except BaseException as error:
            self.stop()  # or its late answer would be taken for the next file's
            if isinstance(error, EOFError | OSError):
                raise Crashed from error
            raise
        if refusal:
            raise UnreadableFile(refusal)
        return answer

    def stop(self) -> None:
        if self.pid:
            # Its whole group, so that its OCR program stops too.
            for kill in (os.killpg, os.kill):
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    kill(self.pid, signal.SIGKILL)
            with contextlib.suppress(ChildProcessError):
                os.waitpid(self.pid, 0)
            self.pipe.close()
            self.pid = 0

    def _start(self) -> None:
        self.pipe, far_end = Pipe()
        with far_end:
            if not _is_safe_to_fork():
                self.pid = self._spawn(far_end.fileno())
            elif pid := os.fork():
                self.pid = pid
            else:
                try:
                    self.pipe.close()
                    _serve(far_end, self.seconds, self.megabytes)
                finally:
                    os._exit(0)

    def _spawn(self, pipe: int) -> int:
        paths = filter(None, (str(PACKAGES), os.environ.get("PYTHONPATH")))
        # Each idle BLAS thread would take memory from the file's allowance.
        changes = {"OPENBLAS_NUM_THREADS": "1", "PYTHONPATH": os.pathsep.join(paths)}
        arguments = map(str, (pipe, self.seconds, self.megabytes))
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "candidates.intake.sandbox", *arguments],
            env=os.environ | changes,
            stdin=subprocess.DEVNULL,
            pass_fds=[pipe],
        )
        process.returncode = 0  # `stop` waits for it, so Popen must not
        return process.pid


def _is_safe_to_fork() -> bool:
    """A fork starts with the parsers loaded, but would share a server's locks and connections."""
    return sys.platform == "linux" and threading.active_count() == 1 and "django" not in sys.modules


def _serve(pipe: Connection, seconds: float, megabytes: int) -> None:
    lead_own_group()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would hold the CV
    with contextlib.suppress(ValueError, OSError):  # a lower limit is in force, or this is macOS
        in_use = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_DATA, (in_use + (megabytes << 20),) * 2)
    with contextlib.suppress(EOFError, ConnectionError):
        pipe.send((None, ""))
        while True:
            work = pipe.recv()
            # The parent keeps the time. This ends a hang in native code if the parent is gone.
            signal.alarm(int(seconds) + 60)
            outcome = _outcome(work)
            signal.alarm(0)
            pipe.send(outcome)


def _outcome(work: Callable[[], Any]) -> tuple[Any, str]:
    try:
        return work(), ""
    except UnreadableFile as error:
        return None, str(error)
    except MemoryError:
        return None, storable("Reading it needed too much memory, so it was stopped.")
    except Exception as error:  # a traceback could put the CV's words in the log
        return None, storable(
            "Reading it ran into an error (%(error)s).", error=type(error).__name__
        )


if __name__ == "__main__":
    _serve(Connection(int(sys.argv[1])), float(sys.argv[2]), int(sys.argv[3]))
