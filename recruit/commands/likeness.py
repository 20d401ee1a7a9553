"""`recruit likeness`: do the CVs that recruiters selected resemble each other?"""

import argparse

import msgspec

from recruit.command_error import CommandError
from recruit.startup import start_django
from scoring.engine.text.likeness import EQUAL_INFLUENCE, VARIANTS, check_influence
from scoring.engine.text.study import BEST_VARIANT, verdict


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--offer", type=int, action="append", metavar="ID", help="only this offer; may be repeated"
    )
    parser.add_argument(
        "--influence",
        type=float,
        nargs=3,
        default=EQUAL_INFLUENCE,
        metavar=("UNIGRAMS", "BIGRAMS", "SKIP_BIGRAMS"),
        help="three factors that add up to 1 (default: a third each)",
    )
    parser.add_argument("--json", action="store_true", help="print every result as JSON")


def run(options: argparse.Namespace) -> int:
    try:
        check_influence(options.influence)
    except ValueError as error:
        raise CommandError(str(error)) from error
    start_django()
    from scoring.similarity import decisions, report

    offers = [o for o in decisions.all_offers() if o.pk in (options.offer or [o.pk])]
    if unknown := set(options.offer or []) - {offer.pk for offer in offers}:
        raise CommandError(f"There is no offer {min(unknown)}.")
    studies = [report.study_offer(offer, options.influence) for offer in offers]
    rates = report.summary(studies)
    if options.json:
        print(msgspec.json.encode({"variants": rates, "offers": studies}).decode())
        return 0
    analysable = [one for one in studies if one.results]
    print(f"{len(analysable)} of {len(studies)} offers have 3 selected CVs and a rejected one.")
    if not analysable:
        return 0
    print(
        f"\n{'Variant':20} More alike  Less alike  Not significant   NA     SR     TR     IR     RS"
    )
    for name, one in rates.items():
        counts = f"{one.more_alike:10} {one.less_alike:11} {one.not_significant:16} {one.na:4}"
        shares = "".join(f"{share:7.3f}" for share in (one.sr, one.tr, one.ir, one.rs))
        print(f"{VARIANTS[name].label:20} {counts}{shares}")
    print(f"\nPermutation test ({VARIANTS[BEST_VARIANT].label}):")
    for study in analysable:
        p = study.results[BEST_VARIANT].permutation_p
        groups = f"{study.selected} selected, {study.rejected} rejected"
        print(f"  {study.title} ({groups}): {verdict(p)}" + (f", p = {p:.3f}" if p else ""))
    return 0
