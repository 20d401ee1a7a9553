"""Tie a child process to its parent, which may be killed without a chance to stop it."""

import os
import signal
import threading
import time


def lead_own_group() -> None:
    """Out of reach of the terminal's Ctrl-C, and killed with all that it starts if its parent goes.

    Not a session of its own: Linux may give each session an equal share, however nice it is.
    """
    os.setpgid(0, 0)
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os.killpg(0, signal.SIGKILL)

    threading.Thread(target=watch, daemon=True).start()
