import re
from collections.abc import Iterator
from itertools import chain
from typing import IO

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import TooManyFilesSent
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views import defaults
from django.views.decorators.http import require_POST

from audit.access import Role, requires, visible
from candidates.intake import receiving, unpacking
from candidates.intake.report import state_of, tallies
from candidates.intake.unpacking import Sent
from candidates.models import MergeSuggestion, Source, Upload
from candidates.reading.limits import MAX_FILE_BYTES, MEGABYTE
from candidates.reading.sniffing import is_clutter
from candidates.views.viewing import refuse_if_masked, view_candidate
from localisation.sentences import storable
from offers.fetching import offer_of

RECENT_UPLOADS = 10
# The browser names the files that it cannot or need not send, so that they are accounted for.
HELD_BACK = {
    "unreadable": storable("The browser could not read it. It may have been moved, or be in use."),
    "refused": storable(
        "A proxy in front of Recruit refused it as too large. An admin can raise its limit."
    ),
    "too_large": (
        storable(
            "It is too large: a file may have %(file_count)s MB, and a ZIP %(zip_count)s MB.",
            file_count=MAX_FILE_BYTES // MEGABYTE,
            zip_count=unpacking.MAX_ZIP_BYTES // MEGABYTE,
        )
    ),
}


@requires(Role.RECRUITER)
def upload(request: HttpRequest, offer_id: int | None = None) -> HttpResponse:
    offer = None if offer_id is None else offer_of(request, offer_id)
    if request.method == "POST":
        if "chunked" in request.POST:
            begun = receiving.begin(offer=offer, user=request.user)
            _note_unsent(request, begun)
            return JsonResponse({"report": begun.get_absolute_url()})
        if request.FILES:
            return redirect(receiving.receive(_files(request), offer=offer, user=request.user))
        messages.error(request, _("Choose at least one file."))
    earlier = Upload.objects.filter(
        offer=offer, candidate=None, source=Source.UPLOAD
    ).select_related("user")
    recent = list(earlier.defer("chunks").order_by("-pk")[:RECENT_UPLOADS])
    counts = tallies(recent)
    context = {
        "offer": offer,
        "recent": [(one, counts[one.pk], state_of(one, counts[one.pk])) for one in recent],
        "max_file": MAX_FILE_BYTES,
        "max_zip": unpacking.MAX_ZIP_BYTES,
        "suggestions": MergeSuggestion.objects.filter(dismissed=False).count(),
    }
    return render(request, "candidates/upload.html", context)


@requires(Role.RECRUITER)
@require_POST
def chunk(request: HttpRequest, upload_id: int, chunk: int) -> HttpResponse:
    upload = get_object_or_404(visible(request.user, Upload.objects.all(), "offer"), pk=upload_id)
    held_back = (
        Sent(unpacking.clean_name(name), refusal=reason)
        for field, reason in HELD_BACK.items()
        for name in request.POST.getlist(field)
        if not is_clutter(name)
    )
    receiving.add(upload, chain(held_back, unpacking.unpack_all(_files(request))), chunk)
    if "last" in request.POST:
        receiving.finish(upload)
    elif "interrupted" in request.POST:
        receiving.interrupt(upload)
    _note_unsent(request, upload)
    return HttpResponse(status=204)


@requires(Role.RECRUITER)
@require_POST
def add_to_candidate(request: HttpRequest, candidate_id: int) -> HttpResponse:
    viewing = view_candidate(request, candidate_id)
    refuse_if_masked(viewing.masked)
    if not request.FILES:
        messages.error(request, _("Choose at least one file."))
        return redirect(viewing.candidate)
    files = _files(request)
    return redirect(receiving.receive(files, user=request.user, candidate=viewing.candidate))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django refuses too many files before any view runs, and would not say why."""
    if not isinstance(exception, TooManyFilesSent):
        return defaults.bad_request(request, exception)
    context = {"most": settings.DATA_UPLOAD_MAX_NUMBER_FILES}
    return HttpResponse(render_to_string("candidates/too_many_files.html", context), status=413)


def _note_unsent(request: HttpRequest, upload: Upload) -> None:
    if re.fullmatch("[0-9]{1,9}", unsent := request.POST.get("unsent", "")):
        receiving.expect(upload, int(unsent))


def _files(request: HttpRequest) -> Iterator[tuple[str, IO[bytes]]]:
    """Django drops the folders from a file's name, so the script sends each path beside it."""
    files, paths = request.FILES.getlist("files"), request.POST.getlist("paths")
    if len(paths) != len(files):
        paths = [file.name or "" for file in files]
    for path, file in zip(paths, files, strict=True):
        assert file.file is not None
        yield path, file.file
