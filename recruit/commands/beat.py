import argparse

from recruit.processes.background import run_beat
from recruit.startup import start_django


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Run one for each installation."


def run(options: argparse.Namespace) -> None:
    start_django()
    run_beat()
