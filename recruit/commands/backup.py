import argparse
import sys
from pathlib import Path

from localisation.sentences import storable, storable_plural
from recruit.command_error import CommandError
from recruit.startup import open_installation, start_django


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("archive", type=Path, help="the ZIP file to write")


def run(options: argparse.Namespace) -> int:
    if options.archive.exists():
        raise CommandError(f"{options.archive} exists already. Choose another name.")
    start_django()
    from audit.log import Action, record
    from recruit.backup.writing import open_on_full_disk, write_backup

    open_on_full_disk()
    open_installation()
    outcome = storable("backup failed")
    try:
        lost = write_backup(options.archive)
        incomplete = storable_plural(
            "backup written, without %(count)s lost original",
            "backup written, without %(count)s lost originals",
            len(lost),
        )
        outcome = incomplete if lost else storable("backup written")
    except OSError as error:
        raise CommandError(f"cannot write {options.archive}: {error}") from error
    finally:
        record(None, Action.EXPORTED, detail=outcome)
    print(f"Wrote {options.archive}")
    for sha256 in lost:
        print(f"The original {sha256} is missing or damaged in the storage.", file=sys.stderr)
    return int(bool(lost))
