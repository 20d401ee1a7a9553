"""`recruit vocabulary import PATH...` and `recruit vocabulary export FOLDER`."""

import argparse
from pathlib import Path

from localisation.sentences import storable
from recruit.command_error import CommandError
from recruit.startup import open_installation
from vocabulary.lexicon.table import InvalidTable
from vocabulary.lexicon.terms import KINDS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, dest="action")
    importing = actions.add_parser("import", help="add CSV lists, or an ESCO or O*NET download")
    importing.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="file, folder or ZIP"
    )
    importing.add_argument(
        "--replace",
        action="store_true",
        help="let a row's cells replace the term's aliases and links, instead of adding to them",
    )
    exporting = actions.add_parser("export", help="write each list as a CSV file")
    exporting.add_argument("folder", type=Path)


def run(options: argparse.Namespace) -> int:
    open_installation()
    try:
        if options.action == "import":
            _import(options.paths, options.replace)
        else:
            _export(options.folder)
    except InvalidTable as error:
        raise CommandError(f"{error} Nothing was imported.") from error
    except OSError as error:
        raise CommandError(f"{error.filename}: {error.strerror}") from error
    return 0


def _import(paths: list[Path], replace: bool) -> None:
    from vocabulary.importing.downloads import is_taxonomy_file
    from vocabulary.importing.files import import_files

    files = []
    for path in paths:
        inside = sorted(path.rglob("[!.]*")) if path.is_dir() else [path]
        if path.is_dir():
            # A download has dozens of other tables beside its occupations and skills.
            lists = [one for one in inside if one.suffix.lower() == ".csv"]
            inside = [one for one in inside if is_taxonomy_file(one.name)] or lists
        if not inside:
            raise CommandError(f"{path} holds no CSV list and no ESCO or O*NET files")
        files += inside
    print(import_files(((one.name, one.read_bytes()) for one in files), None, replace=replace))


def _export(folder: Path) -> None:
    from audit import log
    from vocabulary.importing.tables import export_list
    from vocabulary.store import current_lexicon

    folder.mkdir(parents=True, exist_ok=True)
    for kind in KINDS:
        path = folder / f"{kind}.csv"
        path.write_text(export_list(current_lexicon(), kind), "utf-8-sig", newline="")
        print(path)
    log.record(None, log.Action.EXPORTED, detail=storable("Vocabulary"))
