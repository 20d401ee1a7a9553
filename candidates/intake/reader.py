"""Read files in a process of their own, so that one which hangs or crashes harms no other."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from datetime import date
from multiprocessing import Pipe
from pathlib import Path

import msgspec

from candidates.intake.reader_process import Reading, Request
from candidates.reading.document import UnreadableFile

PATIENCE = 2.0  # seconds between calls of `while_waiting`
PACKAGES = Path(__file__).parents[2]


class ReaderCrashed(Exception):
    """The process died. That may be the file's doing, or the machine's."""


class Reader:
    """The process starts at first use, serves many files, and is replaced after trouble."""

    def __init__(self, seconds: float, megabytes: int) -> None:
        self.seconds, self.megabytes = seconds, megabytes
        self.process: subprocess.Popen[bytes] | None = None

    def read(self, data: bytes, received: date, while_waiting: Callable[[], None]) -> Reading:
        try:
            self.start(while_waiting)
            self.pipe.send_bytes(msgspec.msgpack.encode(Request(data, received)))
            answer = self._answer(while_waiting, self.seconds)
        except TimeoutError:
            self.stop()
            reason = f"Reading it took more than {self.seconds:g} seconds, so it was stopped."
            raise UnreadableFile(reason) from None
        except BaseException as error:
            self.stop()  # or its late answer would be taken for the next file's
            if isinstance(error, EOFError | OSError):
                raise ReaderCrashed from error
            raise
        reading: Reading | str = msgspec.msgpack.decode(answer, type=Reading | str)
        if isinstance(reading, str):
            raise UnreadableFile(reading)
        return reading

    def start(self, while_waiting: Callable[[], None] = lambda: None) -> None:
        if self.process and self.process.poll() is None:
            return
        self.stop()
        self.pipe, far_end = Pipe()
        arguments = map(str, (far_end.fileno(), self.seconds, self.megabytes))
        with far_end:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "candidates.intake.reader_process", *arguments],
                cwd=PACKAGES,
                # Each idle BLAS thread would take memory from the file's allowance.
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
                stdin=subprocess.DEVNULL,
                pass_fds=[far_end.fileno()],
                start_new_session=True,  # so that stopping it stops its OCR program too
            )
        self._answer(while_waiting, float("inf"))  # starting is not charged to the first file

    def stop(self) -> None:
        if self.process:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self.pipe.close()
            self.process = None

    def _answer(self, while_waiting: Callable[[], None], seconds: float) -> bytes:
        deadline = time.monotonic() + seconds
        while not self.pipe.poll(min(PATIENCE, max(0, deadline - time.monotonic()))):
            if time.monotonic() >= deadline:
                raise TimeoutError
            while_waiting()
        return self.pipe.recv_bytes()
