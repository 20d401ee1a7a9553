import argparse

from recruit.startup import start_django


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "It changes no data, and exits with 1 when something is wrong."


def run(options: argparse.Namespace) -> int:
    start_django()
    from django.db import DatabaseError

    from recruit.doctor import CHECKS, is_set_up

    failed = False
    for check in CHECKS:
        try:
            problems = list(check())
        except DatabaseError as error:
            problems = [f"The database cannot be read: {error}"]
        state = "FAILED" if problems else "ok" if is_set_up(check) else "not set up"
        print(f"{check.__name__}: {state}")
        for problem in problems:
            print(f"  {problem}")
        failed |= bool(problems)
    return int(failed)
