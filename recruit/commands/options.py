"""Options that several commands take."""

import argparse
from datetime import date


def add_as_of(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--as-of",
        type=day,
        metavar="DATE",
        help="the date of the CVs and of the ranking, as YYYY-MM-DD",
    )


def day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date like 2026-12-01") from None


def method_name(text: str) -> str:
    from scoring.engine.ranking import method_named  # `parse` has no need of NumPy

    try:
        return method_named(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
