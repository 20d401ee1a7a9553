"""What an offer's ranking does not hold yet, so that a part never looks like the whole."""

from collections import Counter

from django.db.models import Max
from msgspec import Struct

from candidates.intake.report import was_cut_short
from candidates.models import Outcome, Upload, UploadItem
from candidates.people import tagging
from offers.models import Offer


class Arrivals(Struct):
    stamp: str
    sending: bool  # a browser is still sending files
    waiting: int  # files that came and are not read yet
    retagging: bool  # CVs are being matched with edited lists
    cut_short: Upload | None  # and no upload was begun after it
    failed: int
    failed_upload: int | None  # if they all came in one

    @property
    def are_expected(self) -> bool:
        return self.sending or bool(self.waiting)


def stamp(offer: Offer) -> str:
    """Changes when an upload begins or the applicants do. An open ranking asks for it often."""
    newest = offer.uploads.aggregate(Max("pk"))["pk__max"]
    return f"{newest}:{offer.applications.count()}"


def arrivals(offer: Offer) -> Arrivals:
    """Call it before ranking: what ends in between is then still shown as under way."""
    now = stamp(offer)
    uploads = offer.uploads.defer("chunks")
    unfinished = list(uploads.exclude(arriving_at=None).order_by("pk"))
    broken = [one for one in unfinished if was_cut_short(one)]
    is_newest = broken and not uploads.filter(pk__gt=broken[-1].pk).exists()
    items = UploadItem.objects.filter(upload__offer=offer)
    failures = items.filter(outcome=Outcome.FAILED).order_by("pk")
    # A file that was sent again failed once. Two empty files in one upload are still two.
    copies: Counter[object] = Counter()
    failed = {}
    for file, name, reason, upload in failures.values_list("file", "name", "reason", "upload"):
        content = file or (name, reason)
        copies[content, upload] += 1
        failed[content, copies[content, upload]] = upload
    return Arrivals(
        stamp=now,
        sending=len(unfinished) > len(broken),
        waiting=items.filter(outcome=Outcome.WAITING).count(),
        retagging=tagging.is_under_way(),
        cut_short=broken[-1] if is_newest else None,
        failed=len(failed),
        failed_upload=max(failed.values()) if len(set(failed.values())) == 1 else None,
    )
