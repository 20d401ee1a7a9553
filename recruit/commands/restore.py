import argparse
from pathlib import Path

from recruit.command_error import CommandError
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
    from audit.sign_in.codes import under_another_key
    from recruit.backup.restoring import restore

    erased = restore(options.archive, overwrite=options.overwrite)
    print(f"Restored {options.archive}")
    if erased:
        print(f"Erased again, as they were after the backup: {erased} candidate(s)")
    if names := under_another_key():
        print(
            f"The two-factor codes of {', '.join(names)} were stored under another secret key, so "
            f"they cannot sign in yet. Bring back the old key (RECRUIT_SECRET_KEY, or the file "
            f"secret-key in the data folder), or run: recruit manage resetcodes NAME"
        )
