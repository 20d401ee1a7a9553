"""The web server: gunicorn, on a socket that is opened first so that a busy port is clear."""

import argparse
import socket
from importlib import import_module
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.workers.gthread import ThreadWorker

from recruit.command_error import CommandError

THREADS = 4
REQUESTS_HELD = 2 * THREADS  # by one process: each thread has the next one at hand


def add_web_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="address to listen on (%(default)s)")
    parser.add_argument("--port", type=int, default=8000, help="port to listen on (%(default)s)")
    parser.add_argument("--web-processes", type=int, default=2, metavar="N", help="(%(default)s)")


def listen(options: argparse.Namespace) -> socket.socket:
    family = socket.AF_INET6 if ":" in options.host else socket.AF_INET
    try:
        return socket.create_server((options.host, options.port), family=family, backlog=1024)
    except (OSError, OverflowError) as error:
        raise CommandError(f"cannot listen there ({error}). Try another --port.") from error


class SharingWorker(ThreadWorker):
    """Takes connections only as fast as it answers them, and leaves the rest to other processes.

    gunicorn's own takes all that it can, so in a rush one process queues while another idles.
    """

    def set_accept_enabled(self, enabled: bool) -> None:
        busy = self.nr_conns - len(self.keepalived_conns) - len(self.pending_conns)
        super().set_accept_enabled(enabled and busy < REQUESTS_HELD)

    def accept(self, listener: socket.socket) -> None:
        super().accept(listener)
        self.set_accept_enabled(True)


class WebServer(BaseApplication):
    def __init__(self, listener: socket.socket, processes: int) -> None:
        self.settings = {
            "bind": f"fd://{listener.fileno()}",
            "workers": processes,
            "worker_class": f"{__name__}.{SharingWorker.__name__}",
            "threads": THREADS,
            "preload_app": True,
            "timeout": 120,
            "keepalive": 75,  # at the usual 2 s, a connection closes just as the next click uses it
            "graceful_timeout": 3,
            "loglevel": "warning",
            "control_socket_disable": True,
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.settings.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return import_module("recruit.wsgi").application
