"""What became of the files of an upload."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from django.db.models import Count
from django.utils import timezone

from candidates.models import Upload, UploadItem

STALLED_AFTER = timedelta(minutes=5)

UploadState = Literal["receiving", "interrupted", "reading", "done"]


@dataclass(frozen=True)
class Tally:
    ranked: int = 0
    duplicate: int = 0
    other: int = 0
    failed: int = 0
    waiting: int = 0

    @property
    def settled(self) -> int:
        return self.ranked + self.duplicate + self.other + self.failed

    @property
    def sent(self) -> int:
        return self.settled + self.waiting


def tally(upload: Upload) -> Tally:
    return tallies([upload])[upload.pk]


def tallies(uploads: list[Upload]) -> dict[int, Tally]:
    counts: dict[int, dict[str, int]] = {upload.pk: {} for upload in uploads}
    items = UploadItem.objects.filter(upload__in=counts).values_list("upload", "outcome")
    for upload_id, outcome, count in items.annotate(Count("pk")):
        counts[upload_id][outcome] = count
    return {upload_id: Tally(**found) for upload_id, found in counts.items()}


def was_cut_short(upload: Upload) -> bool:
    """The sender went away before saying that it had sent everything."""
    if upload.arriving_at is None:
        return False
    return upload.interrupted or upload.arriving_at < timezone.now() - STALLED_AFTER


def state_of(upload: Upload, counts: Tally) -> UploadState:
    if upload.arriving_at:
        return "interrupted" if was_cut_short(upload) else "receiving"
    return "reading" if counts.waiting else "done"
