"""The web server: gunicorn, on a socket that is opened first so that a busy port is clear."""

import argparse
import socket
from importlib import import_module
from typing import Any

from gunicorn.app.base import BaseApplication

from recruit.cli import CommandError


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


class WebServer(BaseApplication):
    def __init__(self, listener: socket.socket, processes: int) -> None:
        self.settings = {
            "bind": f"fd://{listener.fileno()}",
            "workers": processes,
            "worker_class": "gthread",
            "threads": 4,
            "preload_app": True,
            "timeout": 120,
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
