"""`recruit draft`: one JSON line for each advert."""

import argparse
import sys

import msgspec

from candidates.intake.batch import list_files, printable, read_file
from candidates.intake.sandbox import Sandbox
from candidates.reading.document import UnreadableFile
from offers.drafting.advert import draft
from offers.syone import InvalidOffer, offer_to_json
from recruit.command_error import CommandError
from scoring.engine.offer_file import read_offer_file
from vocabulary.lexicon.builtin import builtin_lexicon


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="an advert, or a folder of them")


def run(options: argparse.Namespace) -> int:
    files = list_files(options.paths)
    if not files:
        raise CommandError(f"there are no files in {', '.join(options.paths)}")
    has_failed = False
    with Sandbox() as sandbox:
        for file in files:
            result = _drafted(file, sandbox)
            has_failed |= "error" in result
            sys.stdout.buffer.write(
                msgspec.json.encode({"file": printable(file), **result}) + b"\n"
            )
    sys.stdout.flush()
    return int(has_failed)


def _drafted(path: str, sandbox: Sandbox) -> dict[str, object]:
    lexicon = builtin_lexicon()
    try:
        offer = read_offer_file(read_file(path), lexicon, sandbox)
    except (UnreadableFile, InvalidOffer) as error:
        return {"error": str(error)}
    unused = draft(offer.description, lexicon).unused
    return {"offer": offer_to_json(offer), "unused": [line.text for line in unused]}
