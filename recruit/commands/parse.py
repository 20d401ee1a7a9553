"""`recruit parse`: one JSON line for each file."""

import argparse
import os
import sys
from collections.abc import Callable
from functools import partial

import msgspec

from candidates.intake.batch import parse_paths
from candidates.parsing.document import CV
from candidates.parsing.exports import to_jsonresume, to_syone
from candidates.parsing.pipeline import Parsed
from recruit.cli import CommandError
from recruit.commands.options import day

EXPORTS: dict[str, Callable[[CV], object]] = {
    "native": msgspec.to_builtins,
    "syone": to_syone,
    "jsonresume": to_jsonresume,
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file, or a folder of them")
    parser.add_argument(
        "--format", choices=EXPORTS, default="native", help="how each CV is written out"
    )
    parser.add_argument(
        "--as-of", type=day, metavar="DATE", help='the day that "present" means, as YYYY-MM-DD'
    )


def run(options: argparse.Namespace) -> int:
    failures = []
    for outcome in parse_paths(options.paths, options.as_of, partial(_exported, options.format)):
        result = {"error": outcome.error} if outcome.error else outcome.value
        file = os.fsencode(outcome.file).decode(errors="replace")
        sys.stdout.buffer.write(msgspec.json.encode({"file": file, **result}) + b"\n")
        failures.append(bool(outcome.error))
    sys.stdout.flush()
    if not failures:
        raise CommandError(f"there are no files in {', '.join(options.paths)}")
    return int(any(failures))


def _exported(format: str, parsed: Parsed) -> dict[str, object]:
    return {"kind": parsed.kind, "document": EXPORTS[format](parsed.cv)}
