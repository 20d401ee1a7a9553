"""`recruit draft`: one JSON line for each advert."""

import argparse
import os
import sys
from pathlib import Path

import msgspec

from candidates.parsing.batch import list_files
from candidates.reading.limits import MAX_FILE_BYTES
from offers.drafting.advert import draft
from offers.syone import InvalidOffer, offer_to_json
from recruit.cli import CommandError
from scoring.engine.offer_file import read_offer_file
from vocabulary.lexicon.builtin import builtin_lexicon


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="an advert, or a folder of them")


def run(options: argparse.Namespace) -> int:
    files = list_files(options.paths)
    if not files:
        raise CommandError(f"there are no files in {', '.join(options.paths)}")
    has_failed = False
    for file in files:
        result = _drafted(Path(file))
        has_failed |= "error" in result
        name = os.fsencode(file).decode(errors="replace")
        sys.stdout.buffer.write(msgspec.json.encode({"file": name, **result}) + b"\n")
    sys.stdout.flush()
    return int(has_failed)


def _drafted(path: Path) -> dict[str, object]:
    lexicon = builtin_lexicon()
    try:
        with path.open("rb") as stream:
            offer = read_offer_file(stream.read(MAX_FILE_BYTES + 1), lexicon)
    except OSError as error:
        return {"error": f"The file cannot be opened: {error.strerror}."}
    except InvalidOffer as error:
        return {"error": str(error)}
    unused = draft(offer.description, lexicon).unused
    return {"offer": offer_to_json(offer), "unused": [line.text for line in unused]}
