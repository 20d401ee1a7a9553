"""Real PostgreSQL and Redis servers, each on a free loopback port and in a folder of its own."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
import uuid
from pathlib import Path

import psycopg

from tests.needs import missing


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition, seconds=60, what="the condition"):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Postgres:
    """Its databases go when it stops, unless it is given a folder to keep them in."""

    def __init__(self, folder=None):
        initdb = shutil.which("initdb") or max(
            Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
        )
        if not initdb:
            missing("PostgreSQL")
        self.bin = Path(initdb).resolve().parent
        self.kept = folder is not None
        self.folder = Path(folder or tempfile.mkdtemp(prefix="recruit-postgres-"))
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self.user:
            shutil.chown(self.folder, self.user)
        if not (self.folder / "db").exists():
            self.tool("initdb", "-U", "recruit", "-A", "trust", "-E", "UTF8", "--no-sync", "db")
        options = f"-p {self.port} -k {self.folder} -c listen_addresses=127.0.0.1"
        self.tool("pg_ctl", "start", "-w", "-D", "db", "-l", "log", "-o", options)

    def tool(self, name, *arguments):
        command = [self.bin / name, *arguments]
        return subprocess.run(
            command, cwd=self.folder, user=self.user, check=True, capture_output=True
        ).stdout

    def url(self, database):
        return f"postgres://recruit@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"recruit_{uuid.uuid4().hex}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def execute(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def restart(self):
        self.tool("pg_ctl", "restart", "-w", "-m", "fast", "-D", "db", "-l", "log")

    def stop(self):
        self.tool("pg_ctl", "stop", "-m", "fast" if self.kept else "immediate", "-D", "db")
        if not self.kept:
            shutil.rmtree(self.folder)


class Redis:
    def __init__(self):
        if not shutil.which("redis-server"):
            missing("Redis")
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.start()

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        wait_for(lambda: listening(self.port), what="Redis")

    def stop(self):
        self.process.kill()
        self.process.wait()
