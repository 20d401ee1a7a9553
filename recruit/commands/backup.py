import argparse
import sys
from pathlib import Path

from recruit.cli import CommandError
from recruit.startup import start_django


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("archive", type=Path, help="the ZIP file to write")


def run(options: argparse.Namespace) -> int:
    if options.archive.exists():
        raise CommandError(f"{options.archive} exists already. Choose another name.")
    start_django()
    from django.conf import settings
    from django.db import connection

    from audit.log import Action, record
    from recruit.backup.writing import write_backup

    if not connection.introspection.table_names():
        raise CommandError(f"there is no installation at {settings.DATA_DIR} to back up.")
    record(None, Action.EXPORTED, detail="backup")
    try:
        lost = write_backup(options.archive)
    except OSError as error:
        raise CommandError(f"cannot write {options.archive}: {error}") from error
    print(f"Wrote {options.archive}")
    for sha256 in lost:
        print(f"The original {sha256} is missing or damaged in the storage.", file=sys.stderr)
    return int(bool(lost))
