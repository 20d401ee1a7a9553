"""`recruit rank`: rank CV files against offers, with no server and no database."""

import argparse
import math
import sys
from collections.abc import Iterable
from datetime import date
from functools import cache, partial
from typing import Any

import msgspec

from candidates.features.extract import extract
from candidates.intake.batch import list_files, parse_paths, printable, read_file
from candidates.intake.sandbox import Sandbox
from candidates.parsing.builder import new_cv
from candidates.parsing.document import CV
from candidates.parsing.pipeline import Parsed
from candidates.reading.document import UnreadableFile
from offers.spec import OfferSpec
from offers.syone import InvalidOffer
from offers.weights import SECTIONS, section_label
from recruit.command_error import CommandError
from recruit.commands.options import add_as_of, method_name
from scoring.engine.knockouts import knockout_columns, order_with_knockouts
from scoring.engine.methods import METHODS
from scoring.engine.offer_file import read_offer_file
from scoring.engine.pool import Pool
from scoring.engine.ranking import by_rules, by_text
from scoring.engine.results import Scores
from scoring.engine.text.methods import MethodUnavailable, offer_text
from scoring.ranking.score_summary import failed_knockouts
from vocabulary.files.decoding import decode
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.lexicon.lexicon import Lexicon


class Related(msgspec.Struct, forbid_unknown_fields=True):
    roles: dict[str, list[str]] = {}
    areas: dict[str, list[str]] = {}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="CV_PATH", help="a file, or a folder of them")
    parser.add_argument(
        "--offer",
        required=True,
        action="append",
        metavar="PATH",
        help="Syone JSON, an advert, or a folder of them",
    )
    parser.add_argument(
        "--method",
        type=method_name,
        default="evidence",
        metavar="NAME",
        help="evidence (the default), thesis, or a text method such as tfidf",
    )
    parser.add_argument(
        "--related", metavar="FILE", help="JSON lists that replace the related roles and areas"
    )
    add_as_of(parser)
    parser.add_argument("--limit", type=_count, metavar="N", help="show the best N (default: all)")
    parser.add_argument("--json", action="store_true", help="one JSON line for each offer")


def run(options: argparse.Namespace) -> int:
    lexicon = _lexicon(options.related)
    with Sandbox() as sandbox:
        paths = list_files(options.offer)
        offers = {path: _offer(path, lexicon, options.method, sandbox) for path in paths}
    if not offers:
        raise CommandError(f"there are no offers in {', '.join(options.offer)}")
    keep = partial(_features, options.related) if options.method in METHODS else _document
    if options.method in METHODS:
        # What tagging builds on first use is then inherited by each reader, and built once.
        extract(new_cv("other", "Curriculum vitae"), lexicon)
    outcomes = list(parse_paths(options.paths, options.as_of, keep))
    if not outcomes:
        raise CommandError(f"there are no files in {', '.join(options.paths)}")
    # In the order of their paths, so that ties do not depend on the order of the arguments.
    read = sorted((one for one in outcomes if not one.error), key=lambda one: one.file)
    files = [printable(one.file) for one in read]
    errors = [{"file": printable(one.file), "error": one.error} for one in outcomes if one.error]
    rankings = _scores(options, list(offers.values()), [one.value for one in read], lexicon)
    for (path, offer), scores in zip(offers.items(), rankings, strict=True):
        rows = order_with_knockouts(offer, scores, limit=options.limit).rows.tolist()
        ranking = [_row(offer, scores, row, files) for row in rows]
        if options.json:
            line = {"offer": printable(path), "ranking": ranking, "errors": errors}
            sys.stdout.buffer.write(msgspec.json.encode(line) + b"\n")
        else:
            _print_table(f"{offer.title} ({path})" if offer.title else path, ranking)
    sys.stdout.flush()
    for error in [] if options.json else errors:
        print(f"recruit: {error['file']}: {error['error']}", file=sys.stderr)
    return int(bool(errors))


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _read(path: str) -> bytes:
    try:
        return read_file(path)
    except UnreadableFile as error:
        raise CommandError(f"{path}: {error}") from error


@cache
def _lexicon(related: str | None) -> Lexicon:
    if related is None:
        return builtin_lexicon()
    try:
        lists = msgspec.json.decode(decode(_read(related)), type=Related)
    except (msgspec.DecodeError, RecursionError) as error:
        example = '{"roles": {"Data Engineer": ["ETL Developer"]}, "areas": {}}'
        raise CommandError(f"{related} is not like {example}: {error}") from error
    return builtin_lexicon().with_related(lists.roles, lists.areas)


def _offer(path: str, lexicon: Lexicon, method: str, sandbox: Sandbox) -> OfferSpec:
    try:
        offer = read_offer_file(_read(path), lexicon, sandbox)
        if method not in METHODS:
            offer_text(offer)
        elif not offer.requirements:
            raise InvalidOffer("It asks for no role, skill, licence, degree or language.")
    except (InvalidOffer, MethodUnavailable) as error:
        raise CommandError(f"{path}: {error}") from error
    return offer


def _features(related: str | None, parsed: Parsed) -> bytes:
    return extract(parsed.cv, _lexicon(related))


def _document(parsed: Parsed) -> CV:
    return parsed.cv


def _scores(
    options: argparse.Namespace, offers: list[OfferSpec], read: list[Any], lexicon: Lexicon
) -> Iterable[Scores]:
    on = options.as_of or date.today()
    if options.method in METHODS:
        pool = Pool.build(enumerate(read))
        return (by_rules(options.method, offer, pool, lexicon, on) for offer in offers)
    try:
        rankings = list(by_text(options.method, offers, read))
    except MethodUnavailable as error:
        raise CommandError(str(error)) from error
    if any(map(knockout_columns, offers)):  # as on the pages, the default method judges them
        pool = Pool.build(enumerate(extract(cv, lexicon) for cv in read))
        for offer, scores in zip(offers, rankings, strict=True):
            scores.status = by_rules("evidence", offer, pool, lexicon, on).status
    return rankings


def _row(offer: OfferSpec, scores: Scores, row: int, files: list[str]) -> dict[str, Any]:
    sections = zip(SECTIONS, scores.sections[row].tolist(), strict=True)
    failed = failed_knockouts(offer, scores.status[row].tolist())
    return {
        "file": files[scores.ids[row]],
        "score": round(float(scores.total[row]), 2),
        "sections": {name: round(value, 2) for name, value in sections if not math.isnan(value)},
        **({} if (fit := scores.fit_percent(row)) is None else {"fit": round(fit, 2)}),
        **({"failed_knockouts": failed} if failed else {}),
    }


def _print_table(title: str, ranking: list[dict[str, Any]]) -> None:
    print(_one_line(title))
    print("  ".join(["   #", " Score", *(_percents(ranking[0]) if ranking else ()), "File"]))
    for position, row in enumerate(ranking, 1):
        cells = [f"{value:{len(heading)}.2f}" for heading, value in _percents(row).items()]
        failed = row.get("failed_knockouts")
        last = f"{row['file']}  (set apart: {'; '.join(failed)})" if failed else row["file"]
        print("  ".join([f"{position:4}", f"{row['score']:6.2f}", *cells, _one_line(last)]))
    print()


def _percents(row: dict[str, Any]) -> dict[str, float]:
    sections = {section_label(name): value for name, value in row["sections"].items()}
    return sections | ({"   Fit": row["fit"]} if "fit" in row else {})


def _one_line(text: str) -> str:
    """A file's name must not move the cursor or forge a row."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
