"""`recruit related`: job titles that resemble a role."""

import argparse
import json
import sys
from pathlib import Path

from candidates.reading.sniffing import file_kind
from recruit.command_error import CommandError
from scoring.engine.text.methods import MethodUnavailable
from scoring.engine.text.related import TitleIndex, best_models, meanings
from vocabulary.files.decoding import decode
from vocabulary.lexicon.builtin import builtin_lexicon


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("roles", nargs="+", metavar="ROLE")
    parser.add_argument(
        "--among",
        type=Path,
        metavar="FILE",
        help="titles to choose from, one a line (default: the built-in vocabulary's roles)",
    )
    parser.add_argument(
        "--limit", type=int, default=10, metavar="N", help="titles for each role; 0 for all"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON line for each role")


def run(options: argparse.Namespace) -> int:
    if options.limit < 0:
        raise CommandError("--limit must be 0 or more.")
    if not all(role.strip() for role in options.roles):
        raise CommandError("A role cannot be empty.")
    lexicon = builtin_lexicon()
    titles = _read(options.among) if options.among else [t.name for t in lexicon.terms("role")]
    try:
        vectors = meanings([*options.roles, *titles], lexicon, best_models())
    except MethodUnavailable as error:
        print(f"recruit: comparing by spelling alone. {error}", file=sys.stderr)
        vectors = None
    index = TitleIndex(titles, None if vectors is None else vectors[len(options.roles) :])
    for row, role in enumerate(options.roles):
        related = index.closest(role, None if vectors is None else vectors[row])
        if not options.among and (itself := lexicon.lookup("role", role)):
            related = [one for one in related if one.title != itself.name]
        related = related[: options.limit or None]
        if options.json:
            found = [one._asdict() for one in related]
            print(json.dumps({"role": role, "related": found}, ensure_ascii=False))
        else:
            print(role, *(f"  {score:5.2f}  {title}" for title, score in related), sep="\n")
    return 0


def _read(path: Path) -> list[str]:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
    if file_kind(data) != "text":
        raise CommandError(f"{path} is not plain text. Save it with one title a line.")
    lines = decode(data).splitlines()
    spaced = (" ".join(line.replace("\0", "").split()) for line in lines)
    titles = list(dict.fromkeys(line for line in spaced if line and not line.startswith("```")))
    if not titles:
        raise CommandError(f"{path} holds no titles.")
    return titles
