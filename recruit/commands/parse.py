"""`recruit parse`: one JSON line for each file."""

import argparse
import itertools
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from candidates.intake.batch import parse_paths, printable
from candidates.parsing.document import CV
from candidates.parsing.exports import to_jsonresume, to_syone
from candidates.parsing.pipeline import Parsed
from recruit.command_error import CommandError
from recruit.commands.options import day

EXPORTS: dict[str, Callable[[CV], object]] = {
    "native": msgspec.to_builtins,
    "syone": to_syone,
    "jsonresume": to_jsonresume,
}
WORD = "syone-docx"


class WordFolder:
    """Writes over nothing but a file with the same content, so a second run adds no copies."""

    def __init__(self, path: Path, anonymous: bool) -> None:
        self.path, self.anonymous = path, anonymous
        self.taken: set[Path] = set()
        try:
            path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CommandError(f"the folder {path} cannot be made: {error.strerror}") from error

    def write(self, source: str, data: bytes) -> Path:
        # A CV's file is usually named after the person.
        stem = f"cv-{len(self.taken) + 1}" if self.anonymous else Path(source).stem
        numbered = (f"{stem} ({number})" for number in itertools.count(2))
        paths = (self.path / f"{name}.docx" for name in itertools.chain([stem], numbered))
        try:
            target = next(path for path in paths if self._is_free(path, data))
            target.write_bytes(data)
        except OSError as error:
            raise CommandError(f"{self.path} cannot be written to: {error.strerror}") from error
        self.taken.add(target)
        return target

    def _is_free(self, path: Path, data: bytes) -> bool:
        return path not in self.taken and (not path.exists() or path.read_bytes() == data)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a file, or a folder of them")
    parser.add_argument(
        "--format", choices=[*EXPORTS, WORD], default="native", help="how each CV is written out"
    )
    parser.add_argument("--out", type=Path, metavar="FOLDER", help=f"where {WORD} writes its files")
    parser.add_argument(
        "--anonymous", action="store_true", help=f"with {WORD}, leave out who the person is"
    )
    parser.add_argument(
        "--as-of", type=day, metavar="DATE", help='the day that "present" means, as YYYY-MM-DD'
    )


def run(options: argparse.Namespace) -> int:
    folder = _word_folder(options)
    export = partial(_as_word, options.anonymous) if folder else partial(_as_json, options.format)
    failures = []
    for outcome in parse_paths(options.paths, options.as_of, export):
        result: dict[str, Any] = {"error": outcome.error} if outcome.error else outcome.value
        if folder and (data := result.pop("word", None)):
            result["written"] = printable(folder.write(outcome.file, data))
        line = msgspec.json.encode({"file": printable(outcome.file), **result})
        sys.stdout.buffer.write(line + b"\n")
        failures.append(bool(outcome.error))
    sys.stdout.flush()
    if not failures:
        raise CommandError(f"there are no files in {', '.join(options.paths)}")
    return int(any(failures))


def _word_folder(options: argparse.Namespace) -> WordFolder | None:
    if options.format != WORD:
        if options.out or options.anonymous:
            raise CommandError(f"--out and --anonymous go with --format {WORD}")
        return None
    if not options.out:
        raise CommandError(f"--format {WORD} needs --out FOLDER")
    return WordFolder(options.out, options.anonymous)


def _as_json(format: str, parsed: Parsed) -> dict[str, object]:
    return {"kind": parsed.kind, "document": EXPORTS[format](parsed.cv)}


def _as_word(anonymous: bool, parsed: Parsed) -> dict[str, object]:
    from candidates.parsing import syone_word  # the other formats start without python-docx

    if parsed.kind != "cv":
        return {"kind": parsed.kind}
    cv = syone_word.anonymous(parsed.cv) if anonymous else parsed.cv
    return {"kind": parsed.kind, "word": syone_word.to_syone_docx(cv)}
