from dataclasses import asdict
from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import File, Query, Router, Schema, Status, UploadedFile

from audit.access import Role, requires
from candidates.intake.receiving import receive
from candidates.intake.report import UploadState, state_of, tally
from candidates.models import Upload, UploadItem
from candidates.views.reports import items_with_owners, shown_lines
from offers.fetching import offer_of
from recruit.api.paging import Paged, Window

router = Router(tags=["Uploads"])


class UploadOut(Schema):
    """The counts add up to `sent`.

    In the `state` "interrupted", only some of the files arrived: send them all again.
    """

    id: int
    offer_id: int | None
    state: UploadState
    sent: int
    waiting: int
    ranked: int
    duplicate: int
    other: int
    failed: int


class SentFile(Schema):
    name: str
    outcome: str
    reason: str


@router.post("/uploads", response={202: UploadOut})
@requires(Role.RECRUITER)
def upload_files(
    request: HttpRequest, files: File[list[UploadedFile]], offer_id: int | None = None
) -> Any:
    """Send CVs or ZIPs to an offer or, without `offer_id`, to the talent pool."""
    offer = None if offer_id is None else offer_of(request, offer_id)
    sent: Any = ((file.name or "", file) for file in files)
    return Status(202, _report(receive(sent, offer=offer, user=request.user)))


@router.get("/uploads/{int:upload_id}", response=UploadOut)
@requires(Role.RECRUITER)
def get_upload(request: HttpRequest, upload_id: int) -> Any:
    return _report(get_object_or_404(Upload, pk=upload_id))


@router.get("/uploads/{int:upload_id}/files", response=Paged[SentFile])
@requires(Role.RECRUITER)
def list_sent_files(request: HttpRequest, upload_id: int, window: Query[Window]) -> Any:
    upload = get_object_or_404(Upload, pk=upload_id)

    def shown(items: list[UploadItem]) -> list[dict[str, str]]:
        return [
            {"name": line.name, "outcome": line.item.outcome, "reason": line.item.reason}
            for line in shown_lines(request, upload, items)
        ]

    return window.of(items_with_owners().filter(upload=upload), shown)


def _report(upload: Upload) -> dict[str, Any]:
    counts = tally(upload)
    about = {"id": upload.pk, "offer_id": upload.offer_id, "state": state_of(upload, counts)}
    return {**about, "sent": counts.sent, **asdict(counts)}
