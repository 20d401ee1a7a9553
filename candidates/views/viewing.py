"""How much of a candidate, or of a file, this request may see."""

import io
from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import FileResponse, Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _

from audit.access import Role, role_of, visible
from audit.log import Action, record
from candidates.intake import originals
from candidates.models import Application, Candidate, StoredFile, UploadItem
from candidates.people import blind
from localisation.sentences import storable


@dataclass
class Viewing:
    candidate: Candidate
    application: Application | None  # the one that the visitor came from
    masked: bool

    @property
    def name(self) -> str:
        if not self.masked:
            return str(self.candidate)
        return blind.alias(self.application) if self.application else str(blind.WITHHELD)

    @property
    def offer_id(self) -> int | None:
        return self.application.offer_id if self.application else None

    @property
    def query(self) -> str:
        return f"?application={self.application.pk}" if self.application else ""

    def url(self, name: str) -> str:
        return reverse(f"candidates:{name}", args=[self.candidate.pk]) + self.query


def view_candidate(request: HttpRequest, candidate_id: int) -> Viewing:
    people = visible(request.user, Candidate.objects.filter(pk=candidate_id), "applications__offer")
    candidate = get_object_or_404(people.distinct())
    applications = visible(request.user, candidate.applications.select_related("offer"), "offer")
    application = None
    for parameter, field in (("application", "pk"), ("offer", "offer")):
        if parameter in request.GET:
            application = get_object_or_404(applications, **{field: number(request.GET[parameter])})
    hidden_here = application is not None and blind.is_masked(application)
    masked = hidden_here or blind.masking_application(request.user, candidate) is not None
    return Viewing(candidate, application, masked)


def number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 19):
        raise Http404
    return int(text)


def visible_files(request: HttpRequest, candidate: Candidate) -> QuerySet[StoredFile]:
    """A hiring manager gets the ranked CV, and nothing that was sent only to others' offers."""
    items = UploadItem.objects.filter(file=OuterRef("pk"))
    to_an_offer = items.filter(upload__offer__isnull=False)
    to_theirs = visible(request.user, items, "upload__offer")
    return candidate.files.filter(Q(current=True) | ~Exists(to_an_offer) | Exists(to_theirs))


def view_file(request: HttpRequest, file_id: int) -> tuple[StoredFile, bool]:
    """The file, and whether blind review withholds it."""
    file = get_object_or_404(StoredFile, pk=file_id)
    if file.candidate_id:
        viewing = view_candidate(request, file.candidate_id)
        if not visible_files(request, viewing.candidate).filter(pk=file_id).exists():
            raise Http404
        return file, viewing.masked
    if role_of(request.user) < Role.RECRUITER:
        raise Http404
    return file, file.pk in blind.sent_blind([file.pk])


def refuse_if_masked(masked: bool) -> None:
    if masked:
        raise PermissionDenied(_("Blind review withholds this until the candidate is contacted."))


def attachment(data: bytes, name: str, kind: str = "application/octet-stream") -> FileResponse:
    """A download that no browser shows as a page of ours, whatever it holds."""
    response = FileResponse(io.BytesIO(data), as_attachment=True, filename=name, content_type=kind)
    response["Content-Security-Policy"] = "sandbox; default-src 'none'"
    return response


def send_original(request: HttpRequest, file: StoredFile) -> HttpResponseBase:
    try:
        data = originals.load(file.sha256)
    except originals.Damaged as error:
        return render(request, "candidates/damaged.html", {"reason": str(error)}, status=410)
    detail = storable("original file %(file)d", file=file.pk)
    record(request.user, Action.EXPORTED, candidate_id=file.candidate_id, detail=detail)
    return attachment(data, file.name)
