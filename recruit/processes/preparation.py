"""What happens once before the web server starts."""

import socket

from django.conf import settings
from django.db import connections

from recruit.first_admin import setup_path
from recruit.migrating import migrate


def prepare(listener: socket.socket) -> None:
    migrate()
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "[::1]", "::1": "[::1]"}.get(host, host)
    address = settings.PUBLIC_URL or f"http://{host}:{port}"
    print(f"Recruit is at {address}/ and keeps its data in {settings.DATA_DIR}")
    if path := setup_path():
        print(f"Create the admin account with this one-time link:\n\n    {address}{path}\n")
    print("Ctrl-C stops it.", flush=True)
    connections.close_all()  # a connection must not cross a fork
