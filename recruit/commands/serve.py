import argparse

from recruit.datafolder import hold_folder
from recruit.processes.background import add_worker_arguments, run_beat, run_worker
from recruit.processes.supervisor import supervise
from recruit.processes.web import WebServer, add_web_arguments, listen
from recruit.startup import start_django


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_web_arguments(parser)
    add_worker_arguments(parser)


def run(options: argparse.Namespace) -> None:
    listener = listen(options)
    hold_folder()
    start_django()
    from candidates.intake.worker_health import expect_worker
    from recruit.processes.preparation import prepare

    prepare(listener)
    expect_worker()
    supervise(
        {
            "web server": lambda: WebServer(listener, options.web_processes).run(),
            "worker": lambda: run_worker(options.worker_processes),
            "scheduler": run_beat,
        }
    )
