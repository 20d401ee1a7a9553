from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from audit.access import Role, requires
from audit.log import Action, record
from candidates.models import FileKind, PoolClock, StoredFile
from candidates.people import lookup, overrides, removal, versions
from candidates.people.blind import masked_name, shown_files
from candidates.people.profiles import column_text
from candidates.views.navigation import next_url
from candidates.views.reports import PAGE_SIZE
from candidates.views.viewing import (
    number,
    refuse_if_masked,
    send_original,
    view_candidate,
    view_file,
)
from localisation.sentences import storable

LOGGED_AS = {
    "cv": storable("marked as a CV"),
    "other": storable("marked as not a CV"),
    "current": storable("made the ranked version"),
    "split": storable("split off as someone else's"),
    "attach": storable("attached to someone"),
    "detach": storable("attached to nobody"),
    "delete": storable("deleted for good"),
}


@requires(Role.RECRUITER)
def unowned(request: HttpRequest) -> HttpResponse:
    files = removal.unowned_files().defer("document", "identity").order_by("-pk")
    files = files.annotate(times_sent=Count("items"))
    page = Paginator(files, PAGE_SIZE).get_page(request.GET.get("page"))
    rows = shown_files(page)
    return render(request, "candidates/unowned.html", {"page": page, "rows": rows})


@requires(Role.RECRUITER)
def detail(request: HttpRequest, file_id: int) -> HttpResponse:
    file, masked = view_file(request, file_id)
    wanted = column_text(request.GET.get("q", ""))
    context = {
        "file": file,
        "masked": masked,
        "name": masked_name(file.pk, file.name) if masked else file.name,
        "text": file.cv.text if file.kind and not masked else "",
        "has_other_versions": _has_other_versions(file),
        "times_sent": file.items.count(),
        "wanted": wanted,
        "matches": lookup.known_to(request.user, wanted) if wanted and not masked else [],
    }
    record(
        request.user,
        Action.VIEWED,
        candidate_id=file.candidate_id,
        detail=storable("file %(file)d", file=file.pk),
    )
    return render(request, "candidates/file.html", context)


@requires(Role.HIRING_MANAGER)
def download(request: HttpRequest, file_id: int) -> HttpResponseBase:
    file, masked = view_file(request, file_id)
    refuse_if_masked(masked)
    return send_original(request, file)


@requires(Role.RECRUITER)
@require_POST
@transaction.atomic
def change(request: HttpRequest, file_id: int) -> HttpResponse:
    PoolClock.lock()  # the file that is checked must be the file that is changed
    file, masked = view_file(request, file_id)
    action, owner = request.POST.get("action", ""), file.candidate_id
    back = reverse("candidates:file", args=[file.pk])
    if action in FileKind.values and file.kind:
        overrides.set_kind(file, FileKind(action))
        file.refresh_from_db()
        done = _describe_kind(file, owner)
    elif action == "current" and file.kind == FileKind.CV:
        versions.make_current(file)
        done = _("This version is now the one that is ranked.")
    elif action == "split" and _has_other_versions(file):
        back = overrides.split_off(file).get_absolute_url()
        done = _("They are now two candidates, each with what was decided and written about them.")
    elif action == "attach" and file.kind == FileKind.OTHER:
        viewing = view_candidate(request, number(request.POST.get("candidate", "")))
        refuse_if_masked(masked or viewing.masked)
        overrides.set_owner(file, viewing.candidate)
        done = _("The document is attached.")
    elif action == "detach" and file.kind == FileKind.OTHER:
        refuse_if_masked(masked)
        overrides.set_owner(file, None)
        done = _("The document is attached to nobody.")
    elif action == "delete" and not owner:
        removal.delete_unowned(StoredFile.objects.filter(pk=file.pk))
        back, done = reverse("candidates:unowned"), _("The file was deleted.")
    else:
        messages.warning(request, _("The file has changed since you opened the page."))
        return redirect(back)
    logged = Action.ERASED if action == "delete" else Action.CORRECTED
    detail = storable("file %(file)d: %(phrase)s", file=file_id, phrase=LOGGED_AS[action])
    record(request.user, logged, candidate_id=file.candidate_id or owner, detail=detail)
    messages.success(request, done)
    return redirect(next_url(request, back))


def _has_other_versions(file: StoredFile) -> bool:
    cvs = StoredFile.objects.filter(candidate=file.candidate_id, kind=FileKind.CV)
    return file.kind == FileKind.CV and cvs.exclude(pk=file.pk).exists()


def _describe_kind(file: StoredFile, former_owner: int | None) -> str:
    if file.kind != FileKind.CV:
        return _("It is not a CV, so it is not ranked.")
    if not file.current:
        return _(
            "It is kept as a version, and this person's other CV is still the one that is ranked. "
            "To change that, choose “Rank this version” on the file's page."
        )
    if _has_other_versions(file):
        return _("It is ranked in place of this person's other CV, which is kept as a version.")
    if former_owner not in (None, file.candidate_id):
        return _(
            "It is ranked as a candidate of its own, and is no longer attached to anyone else."
        )
    return _("It is ranked as a CV.")
