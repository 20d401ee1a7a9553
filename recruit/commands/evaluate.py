"""`recruit evaluate`: every ranking method against graded labels, beside a keyword count."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from recruit.command_error import CommandError
from recruit.commands.options import add_as_of, method_name
from scoring.engine.evaluation import KEYWORDS, MEASURES, Column, Trial, evaluate, interval
from scoring.engine.labelled import BadLabels, read_trial
from scoring.engine.methods import METHODS
from scoring.engine.text.methods import TEXT_METHODS, MethodUnavailable, is_installed
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.lexicon.lexicon import Lexicon


def add_arguments(parser: argparse.ArgumentParser) -> None:
    labels = parser.add_mutually_exclusive_group(required=True)
    labels.add_argument(
        "folder", nargs="?", type=Path, metavar="DIR", help="holds offers/, cvs/ and qrels.tsv"
    )
    labels.add_argument(
        "--decisions", action="store_true", help="use this installation's decisions as the labels"
    )
    parser.add_argument(
        "--method",
        action="append",
        type=method_name,
        metavar="NAME",
        help="measure only this method; may be repeated (default: all that are installed)",
    )
    add_as_of(parser)
    parser.add_argument(
        "--after-three",
        action="store_true",
        help="measure how well three selected CVs order the rest",
    )
    parser.add_argument("--by-offer", action="store_true", help="also show each offer's nDCG@10")
    parser.add_argument("--json", action="store_true", help="one JSON line for each method")


def run(options: argparse.Namespace) -> int:
    trials, lexicon = _decisions(options) if options.decisions else _folder(options)
    if options.after_three:
        from scoring.engine.learning import after_selecting

        names, results = after_selecting(trials, lexicon)
        if not names:
            raise CommandError("no offer has more than three relevant CVs")
    else:
        names = [name for trial in trials for name in trial.names]
        results = dict(_measured(options.method, trials, lexicon))
    if options.json:
        for method, rows in results.items():
            print(json.dumps({"method": method, **_summary(rows, names)}))
        return 0
    cvs = sum(len(trial.cvs) for trial in trials)
    print(
        f"{len(names)} offers, {cvs} CVs. Means, with 95 % bootstrap intervals over the offers.\n"
    )
    width = max(map(len, [*results, *names])) + 2
    print("Method".ljust(width) + "".join(name.ljust(22) for name in MEASURES).rstrip())
    for method, rows in results.items():
        cells = ("{:.3f} ({:.3f}-{:.3f})".format(one.mean(), *interval(one)) for one in rows.T)
        print(method.ljust(width) + "   ".join(cells))
    if options.by_offer:
        print("\n" + MEASURES[0].ljust(width) + "  ".join(m.ljust(5) for m in results))
        for n, name in enumerate(names):
            cells = (f"{rows[n, 0]:.3f}".ljust(len(method)) for method, rows in results.items())
            print(name.ljust(width) + "  ".join(cells).rstrip())
    return 0


def _warn(message: str) -> None:
    print(f"recruit: {message}", file=sys.stderr)


def _folder(options: argparse.Namespace) -> tuple[list[Trial], Lexicon]:
    lexicon = builtin_lexicon()
    try:
        return [read_trial(options.folder, lexicon, options.as_of, _warn)], lexicon
    except (BadLabels, OSError) as error:
        raise CommandError(str(error)) from error


def _decisions(options: argparse.Namespace) -> tuple[list[Trial], Lexicon]:
    from recruit.startup import start_django

    start_django()
    from django.utils import timezone

    from scoring.similarity.decisions import labelled_offers
    from vocabulary.store import current_lexicon

    on = options.as_of or timezone.localdate()
    trials = [
        Trial([one.title], [one.spec], one.cvs, [one.grades], on, one.weights)
        for one in labelled_offers()
    ]
    if not trials:
        raise CommandError("no offer has both selected and rejected applicants yet")
    return trials, current_lexicon()


def _measured(
    chosen: list[str] | None, trials: list[Trial], lexicon: Lexicon
) -> Iterator[tuple[str, Column]]:
    installed = [*METHODS, *filter(is_installed, TEXT_METHODS)]
    for method in [*(chosen or installed), KEYWORDS]:
        try:
            yield method, evaluate(method, trials, lexicon)
        except MethodUnavailable as error:
            if chosen:
                raise CommandError(str(error)) from error
            _warn(f"{method} is left out. {error}")


def _summary(rows: Column, names: list[str]) -> dict[str, object]:
    summary: dict[str, object] = {}
    for name, values in zip(MEASURES, rows.T, strict=True):
        low, high = interval(values)
        summary[name] = {
            "mean": round(values.mean(), 4),
            "low": round(low, 4),
            "high": round(high, 4),
        }
    summary["offers"] = [
        {"offer": name, **dict(zip(MEASURES, row.round(4).tolist(), strict=True))}
        for name, row in zip(names, rows, strict=True)
    ]
    return summary
