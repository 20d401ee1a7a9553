"""The one way by which what a stranger sends, by form or by mail, enters intake."""

import datetime
from collections.abc import Iterable
from typing import IO, Any

from django.db import transaction
from django.utils import timezone

from candidates.intake import receiving, submitting
from candidates.intake.unpacking import Sent, clean_name, unpack_all
from candidates.models import PoolClock, Source, Submission, Upload
from candidates.people.profiles import column_text
from offers.models import Offer


@transaction.atomic
def submit(
    files: Iterable[tuple[str, IO[bytes]]],
    *,
    source: Source,
    offer: Offer | None,
    email: str = "",
    name: str = "",
    received_at: datetime.datetime | None = None,
    **details: Any,
) -> Submission:
    """Store and queue the files. `details` are further fields of the submission.

    A CV that enters here never becomes a version of someone on file until that is confirmed: it
    makes a candidate of its own. Call it inside the transaction that notes the mail as taken.
    """
    PoolClock.lock()
    upload = receiving.begin(offer=offer, source=source)
    if source == Source.FORM:  # one person's one file: an archive is not opened
        receiving.add(upload, (Sent(clean_name(one), data.read()) for one, data in files))
    else:
        receiving.add(upload, unpack_all(files))
    receiving.finish(upload)
    stored = upload.items.exclude(file=None).order_by("pk").values_list("file", flat=True).first()
    # Without a file, no erasure would ever reach them.
    typed = {"email": column_text(email).casefold(), "name": column_text(name)} if stored else {}
    return Submission.objects.create(
        source=source,
        offer=offer,
        upload=upload,
        file_id=stored,
        received_at=min(filter(None, (received_at, timezone.now()))),
        **typed,
        **details,
    )


@transaction.atomic
def assign_offer(submission: Submission, offer: Offer) -> None:
    """Give an offer to a submission that came without one, and to the rest of its mail."""
    PoolClock.lock()
    unsorted = Upload.objects.filter(submissions=submission, offer=None)
    for row in Submission.objects.filter(upload__in=unsorted).select_related("file"):
        row.offer = offer
        row.save(update_fields=["offer"])
        if row.filed and row.file and row.file.candidate_id:
            submitting.apply(row)
    unsorted.update(offer=offer)
    submission.refresh_from_db()
