import argparse
from pathlib import Path

from recruit.cli import CommandError
from recruit.datafolder import hold_folder
from recruit.startup import start_django


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("archive", type=Path, help="a file that `recruit backup` wrote")
    parser.add_argument("--overwrite", action="store_true", help="replace this installation's data")


def run(options: argparse.Namespace) -> None:
    if not options.archive.is_file():
        raise CommandError(f"{options.archive} is not a file.")
    hold_folder(alone=True)
    start_django()
    from recruit.backup.restoring import restore

    erased = restore(options.archive, overwrite=options.overwrite)
    print(f"Restored {options.archive}")
    if erased:
        print(f"Erased again, as they were after the backup: {erased} candidate(s)")
