"""`recruit import`: what the upload page does, from files and folders on the server."""

import argparse
import sys
from pathlib import Path

from candidates.intake.cores import usable_cores
from recruit.command_error import CommandError
from recruit.datafolder import hold_folder
from recruit.startup import is_installed, start_django


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="file, folder or ZIP")
    parser.add_argument("--offer", type=int, metavar="ID", help="default: the talent pool")
    parser.add_argument("--no-wait", action="store_true", help="leave the reading to a worker")


def run(options: argparse.Namespace) -> int:
    if missing := [path for path in options.paths if not path.exists()]:
        raise CommandError(f"{missing[0]} does not exist.")
    hold_folder()
    start_django()
    from candidates.intake import folders
    from candidates.intake.report import tally
    from candidates.models import Outcome
    from offers.models import Offer
    from recruit.migrating import migrate

    if not is_installed():
        migrate()
    offer = Offer.objects.filter(pk=options.offer).first()
    if options.offer is not None and not offer:
        raise CommandError(f"there is no offer {options.offer}. The id is in its page's address.")
    if options.no_wait:
        upload = folders.receive_paths(options.paths, offer)
    else:
        upload = folders.import_paths(options.paths, offer, readers=min(usable_cores(), 8))
    for item in upload.items.filter(outcome=Outcome.FAILED).order_by("pk"):
        print(f"{item.name}: {item.reason}", file=sys.stderr)
    counts = tally(upload)
    waiting = f" + {counts.waiting} waiting" if counts.waiting else ""
    print(
        f"{counts.ranked} ranked + {counts.duplicate} duplicates + {counts.other} other documents"
        f" + {counts.failed} failed{waiting} = {counts.sent} sent"
        f" (report: {upload.get_absolute_url()})"
    )
    if counts.waiting and not options.no_wait:
        raise CommandError("reading stopped early. Run this again, or start a worker, to finish.")
    return 1 if counts.failed else 0
