import argparse

from recruit.datafolder import hold_folder
from recruit.processes.background import add_worker_arguments, run_worker
from recruit.startup import start_django

add_arguments = add_worker_arguments


def run(options: argparse.Namespace) -> None:
    hold_folder()
    start_django()
    run_worker(options.worker_processes)
