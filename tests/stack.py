"""The product as an operator runs it: real processes on a free loopback port."""

import contextlib
import json
import os
import re
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import requests

from tests.services import Redis, free_port, wait_for

PASSWORD = "a long test phrase"


class Stack:
    """With `postgres` (a tests.services.Postgres) it runs on that server and a Redis of its own."""

    def __init__(self, folder, postgres=None, **environment):
        self.folder = Path(folder)
        self.data = self.folder / "data"
        self.folder.mkdir(parents=True, exist_ok=True)
        self.log = self.folder / "log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.redis = Redis() if postgres else None
        self.environment = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "recruit.settings",
            "RECRUIT_DATA": str(self.data),
            "DATABASE_URL": postgres.new_database() if postgres else "",
            "REDIS_URL": self.redis.url if self.redis else "",
            **environment,
        }
        self.processes = {}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for name in list(self.processes):
            self.stop(name)
        if self.redis:
            self.redis.stop()

    def start(self, name="serve", *arguments):
        """Start `serve`, or one of `web` (first: it migrates), `worker` and `beat`."""
        serves = name in ("serve", "web")
        port = ["--port", str(self.port)] if serves else []
        with self.log.open("a") as log:
            self.processes[name] = subprocess.Popen(
                [sys.executable, "-m", "recruit", name, *port, *arguments],
                env=self.environment, stdout=log, stderr=log, start_new_session=True,
            )  # fmt: skip
        if serves:
            wait_for(lambda: self._answers(self.processes[name]), 120, "the web server")
        return self

    def _answers(self, process):
        assert process.poll() is None, self.log.read_text()
        with contextlib.suppress(requests.ConnectionError, requests.Timeout):
            return requests.get(f"{self.url}/health", timeout=5).ok

    def stop(self, name="serve", how=signal.SIGTERM):
        process = self.processes.pop(name)
        process.send_signal(how)
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(10)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        return process.wait()

    def recruit(self, *arguments, check=True):
        command = [sys.executable, "-m", "recruit", *map(str, arguments)]
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        assert not (check and done.returncode), done.stdout + done.stderr
        return done

    def evaluate(self, code):
        """Run Python against this installation, and return what it leaves in `result`."""
        script = f"result = None\n{textwrap.dedent(code)}\nimport json\nprint(json.dumps(result))"
        output = self.recruit("manage", "shell", "--no-imports", "-c", script).stdout
        return json.loads(output.splitlines()[-1])

    @property
    def setup_link(self):
        return re.findall(r"https?://\S+/setup/\S+", self.log.read_text())[-1]

    def add_user(self, name="admin", role="ADMIN"):
        self.evaluate(f"""
            from django.contrib.auth.models import User
            from audit.access import Role, assign_role
            assign_role(User.objects.create_user({name!r}, password={PASSWORD!r}), Role.{role})
        """)

    def session(self, name="admin"):
        """A signed-in HTTP session that sends its CSRF token with every request."""
        session = requests.Session()
        session.get(f"{self.url}/login/")
        form = {"username": name, "password": PASSWORD}
        form["csrfmiddlewaretoken"] = session.cookies["csrftoken"]
        assert session.post(f"{self.url}/login/", form, allow_redirects=False).status_code == 302
        session.headers["X-CSRFToken"] = session.cookies["csrftoken"]
        return session
