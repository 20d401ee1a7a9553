"""Keep child processes running until a signal says to stop."""

import contextlib
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from multiprocessing.process import BaseProcess

from candidates.intake.lifetime import lead_own_group
from recruit.command_error import CommandError

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
SECONDS_TO_FINISH = 5
STOPS_PER_MINUTE = 5  # a part that stops this often cannot start, and retrying only hides why

logger = logging.getLogger(__name__)


def supervise(parts: dict[str, Callable[[], None]]) -> None:
    stopping = threading.Event()
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: stopping.set())
    running = {name: _start(part) for name, part in parts.items()}
    stops: dict[str, list[float]] = {name: [] for name in parts}
    try:
        while not stopping.wait(1):
            for name, process in running.items():
                if not process.is_alive():
                    now = time.monotonic()
                    stops[name] = [now, *(at for at in stops[name] if now - at < 60)]
                    if len(stops[name]) >= STOPS_PER_MINUTE:
                        raise CommandError(f"the {name} keeps stopping; the reason is above.")
                    logger.warning("The %s stopped (%s); restarting it.", name, process.exitcode)
                    _kill_group(process)
                    running[name] = _start(parts[name])
    finally:
        for process in running.values():
            process.terminate()
        deadline = time.monotonic() + SECONDS_TO_FINISH
        for process in running.values():
            process.join(max(0, deadline - time.monotonic()))
            _kill_group(process)


def _start(part: Callable[[], None]) -> BaseProcess:
    def run() -> None:
        # A part gets one signal, from us, and never holds the port after a supervisor is killed.
        lead_own_group()
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        part()

    process = multiprocessing.get_context("fork").Process(target=run)
    process.start()
    return process


def _kill_group(process: BaseProcess) -> None:
    assert process.pid is not None
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
