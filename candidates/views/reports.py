from dataclasses import dataclass

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext
from django.views.decorators.http import require_POST

from audit.access import Role, requires, visible
from audit.log import Action, record
from candidates.intake import queue
from candidates.intake.report import tally, was_cut_short
from candidates.models import Application, MergeSuggestion, Outcome, StoredFile, Upload, UploadItem
from candidates.people import blind, removal
from candidates.views.navigation import is_htmx, next_url
from localisation.sentences import storable

PAGE_SIZE = 50


@dataclass
class Line:
    item: UploadItem
    name: str
    masked: bool
    owner: str = ""
    owner_url: str = ""


def _upload(request: HttpRequest, upload_id: int) -> Upload:
    uploads = visible(request.user, Upload.objects.select_related("offer"), "offer")
    return get_object_or_404(uploads.defer("chunks"), pk=upload_id)


def items_with_owners() -> QuerySet[UploadItem]:
    items = UploadItem.objects.select_related("file__candidate").order_by("pk")
    return items.defer("file__document", "file__identity")


@requires(Role.RECRUITER)
def report(request: HttpRequest, upload_id: int) -> HttpResponse:
    upload = _upload(request, upload_id)
    counts = tally(upload)
    show = request.GET.get("show", "")
    rows = items_with_owners()
    items = rows.filter(upload=upload)
    failures = list(items.filter(outcome=Outcome.FAILED)[:PAGE_SIZE]) if not show else []
    items = (
        items.filter(outcome=show)
        if show in Outcome.values
        else items.exclude(outcome=Outcome.FAILED)
    )
    # The index alone finds a page's ids, where whole rows would all be joined and sorted.
    page = Paginator(items.values_list("pk", flat=True), PAGE_SIZE).get_page(
        request.GET.get("page")
    )
    on_page = list(rows.filter(pk__in=list(page)))
    cut_short = was_cut_short(upload)
    live = bool(counts.waiting) or (upload.arriving_at is not None and not cut_short)
    their_files = StoredFile.objects.filter(candidate=OuterRef("later"))
    sent_here = UploadItem.objects.filter(file=OuterRef("pk"), upload=upload)
    doubts = MergeSuggestion.objects.filter(
        Exists(their_files.filter(Exists(sent_here))), dismissed=False
    )
    context = {
        "upload": upload,
        "offer": upload.offer,
        "counts": counts,
        "show": Outcome(show) if show in Outcome.values else None,
        "page": page,
        "lines": shown_lines(request, upload, on_page),
        "failures": shown_lines(request, upload, failures),
        "cut_short": cut_short,
        "live": live,
        "polled": is_htmx(request),
        "suggestions": 0 if live else doubts.count(),
        "embedded": "embedded" in request.GET,
    }
    template = "_report" if context["polled"] else "report"
    return render(request, f"candidates/{template}.html", context)


def shown_lines(request: HttpRequest, upload: Upload, items: list[UploadItem]) -> list[Line]:
    ids = [item.file.candidate_id for item in items if item.file and item.file.candidate_id]
    applications = Application.objects.filter(offer=upload.offer_id, candidate__in=ids)
    applied = {one.candidate_id: one for one in applications.select_related("offer")}
    hidden = blind.hidden_behind(request.user, ids)
    lines = []
    for item in items:
        owner = item.file.candidate if item.file else None
        application = applied.get(owner.pk) if owner else None
        if application:
            masked = blind.is_masked(application)
        else:
            masked = bool(upload.offer and upload.offer.blind) or bool(owner and owner.pk in hidden)
        line = Line(item, blind.masked_name(item.pk, item.name) if masked else item.name, masked)
        if application:
            line.owner = blind.alias(application) if masked else str(owner)
            line.owner_url = reverse("scoring:application", args=[application.pk])
        elif owner and masked:
            line.owner = pgettext("name", "Withheld")
        elif owner:
            line.owner, line.owner_url = str(owner), owner.get_absolute_url()
        lines.append(line)
    return lines


@requires(Role.RECRUITER)
@require_POST
def retry(request: HttpRequest, upload_id: int) -> HttpResponse:
    upload = _upload(request, upload_id)
    if count := queue.retry(upload.items.all()):
        trying = ngettext("Trying %(count)s file again.", "Trying %(count)s files again.", count)
        messages.info(request, trying % {"count": count})
    else:
        messages.info(request, _("These files were never stored, so please send them again."))
    return redirect(upload)


@requires(Role.RECRUITER)
@require_POST
def change_item(request: HttpRequest, upload_id: int, item_id: int) -> HttpResponse:
    upload = _upload(request, upload_id)
    items = upload.items.filter(pk=item_id)
    item = get_object_or_404(items)
    action = request.POST.get("action")
    nobodys = not (item.file and item.file.candidate_id) and item.outcome != Outcome.WAITING
    if action == "retry":
        queue.retry(items)
    elif action == "delete" and nobodys:
        removal.delete_unowned_items(items)
        record(
            request.user,
            Action.ERASED,
            offer_id=upload.offer_id,
            detail=storable("item %(item)d", item=item.pk),
        )
        messages.success(request, _("The file was deleted."))
    elif action == "reveal" and nobodys:
        # Without its name, nobody could ask the sender for a better copy.
        detail = storable("name of item %(item)d, which is not ranked", item=item.pk)
        record(request.user, Action.VIEWED, offer_id=upload.offer_id, detail=detail)
        return render(request, "candidates/_file_name.html", {"name": item.name})
    return redirect(next_url(request, upload.get_absolute_url()))
