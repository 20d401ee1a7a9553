import argparse

from django.core.management import execute_from_command_line

from recruit.startup import start_django


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="as for manage.py")


def run(options: argparse.Namespace) -> None:
    start_django()
    execute_from_command_line(["recruit manage", *options.arguments])
