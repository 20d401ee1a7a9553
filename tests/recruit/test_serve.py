import os
import signal
import subprocess
import sys

import requests

from tests.services import listening, wait_for
from tests.stack import PASSWORD, Stack
from tests.uploads import cv_text


def processes_of(stack):
    listed = subprocess.run(["ps", "-wweo", "pid,args"], capture_output=True, text=True).stdout
    return [line for line in listed.splitlines() if f"--port {stack.port}" in line]


def test_first_run_to_ctrl_c(either_stack):
    stack = either_stack.start()
    assert (stack.data / "secret-key").stat().st_mode & 0o777 == 0o600
    assert requests.get(f"{stack.url}/setup/guessed/").status_code == 404

    browser = requests.Session()
    browser.get(stack.setup_link)
    form = {"username": "first", "password1": PASSWORD, "password2": PASSWORD}
    form["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
    assert browser.post(stack.setup_link, form).url == f"{stack.url}/"
    assert browser.get(f"{stack.url}/admin/").url == f"{stack.url}/admin/"
    assert requests.get(stack.setup_link).url == f"{stack.url}/login/"

    wait_for(lambda: requests.get(f"{stack.url}/health").json()["worker"], what="the worker")
    report = stack.recruit("doctor").stdout
    assert "FAILED" not in report and "smtp: not set up" in report
    assert "cannot listen" in stack.recruit("serve", "--port", stack.port, check=False).stderr

    assert processes_of(stack)
    assert stack.stop(how=signal.SIGINT) == 0
    wait_for(lambda: not processes_of(stack), 5, "every process to end")
    assert "Traceback" not in stack.log.read_text()


def test_the_worker_reads_files_when_its_children_are_spawned_as_on_macos(tmp_path):
    spawn = (
        "from billiard import context\n"
        "context._default_context._default_context = context._concrete_contexts['spawn']"
    )
    (tmp_path / "sitecustomize.py").write_text(spawn)
    (tmp_path / "ana.txt").write_text(cv_text())
    paths = os.pathsep.join([str(tmp_path), *filter(None, [os.environ.get("PYTHONPATH")])])
    with Stack(tmp_path / "stack", PYTHONPATH=paths) as stack:
        stack.start("serve", "--worker-processes", "1")
        stack.recruit("import", "--no-wait", tmp_path / "ana.txt")
        stack.add_user()
        session = stack.session()
        wait_for(lambda: "Ana Vale" in session.get(f"{stack.url}/uploads/1/").text, 90, "the CV")
        assert "Traceback" not in stack.log.read_text()


def test_a_killed_supervisor_leaves_nothing_running(stack):
    stack.stop(how=signal.SIGKILL)
    wait_for(lambda: not processes_of(stack), 10, "every process to end")
    wait_for(lambda: not listening(stack.port), 10, "the port to be free")


def test_the_documented_production_set_up_passes_the_deployment_checks(tmp_path):
    with Stack(tmp_path, RECRUIT_URL="https://recruit.example.com") as stack:
        command = [sys.executable, "manage.py", "check", "--deploy", "--fail-level", "WARNING"]
        done = subprocess.run(command, env=stack.environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        assert "No changes" in stack.recruit("manage", "makemigrations", "--check").stdout


def test_a_part_that_cannot_start_ends_the_supervisor():
    code = "from recruit.processes.supervisor import supervise; supervise({'worker': lambda: 1/0})"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)
    assert done.stderr.count("ZeroDivisionError") == 5
    assert "the worker keeps stopping" in done.stderr
