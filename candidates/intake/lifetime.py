"""Tie a child process to its parent, which may be killed without a chance to stop it."""

import os
import signal
import threading
import time


def end_with_parent() -> None:
    """Kill this process's whole group once its parent is gone."""
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os.killpg(0, signal.SIGKILL)

    threading.Thread(target=watch, daemon=True).start()
