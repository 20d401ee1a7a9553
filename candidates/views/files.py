from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from audit.access import Role, requires
from audit.log import Action, record
from candidates.models import Candidate, Kind, PoolClock, StoredFile
from candidates.people import blind, overrides, removal, versions
from candidates.people.blind import masked_name
from candidates.people.profiles import column_text
from candidates.views.navigation import next_url
from candidates.views.reports import PAGE_SIZE
from candidates.views.viewing import (
    number,
    refuse_if_masked,
    send_original,
    sent_blind,
    view_candidate,
    view_file,
)
from vocabulary.text.folding import fold

MATCHES = 10


@requires(Role.RECRUITER)
def unowned(request: HttpRequest) -> HttpResponse:
    files = removal.unowned_files().defer("document", "identity").order_by("-pk")
    page = Paginator(files, PAGE_SIZE).get_page(request.GET.get("page"))
    masked = sent_blind([file.pk for file in page])
    rows = [(one, masked_name(one.pk, one.name) if one.pk in masked else one.name) for one in page]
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
        "wanted": wanted,
        "matches": _search(request, wanted) if wanted and not masked else [],
    }
    record(request.user, Action.VIEWED, candidate_id=file.candidate_id, detail=f"file {file.pk}")
    return render(request, "candidates/file.html", context)


def _search(request: HttpRequest, wanted: str) -> list[Candidate]:
    people = Candidate.objects.order_by("-pk")
    for word in fold(wanted).split():
        people = people.filter(search_name__contains=word)
    found = list(people[:MATCHES])
    hidden = blind.hidden_behind(request.user, [one.pk for one in found])
    return [one for one in found if one.pk not in hidden]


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
    if action in Kind.values and file.kind:
        overrides.set_kind(file, Kind(action))
        done = "It is ranked as a CV." if action == Kind.CV else "It is no longer ranked."
    elif action == "current" and file.kind == Kind.CV:
        versions.make_current(file)
        done = "This version is now the one that is ranked."
    elif action == "split" and file.kind == Kind.CV and not file.current:
        back = overrides.split_off(file).get_absolute_url()
        done = "This CV is now a candidate of its own."
    elif action == "attach" and file.kind == Kind.OTHER:
        viewing = view_candidate(request, number(request.POST.get("candidate", "")))
        refuse_if_masked(masked or viewing.masked)
        overrides.set_owner(file, viewing.candidate)
        done = "The document is attached."
    elif action == "detach" and file.kind == Kind.OTHER:
        refuse_if_masked(masked)
        overrides.set_owner(file, None)
        done = "The document is attached to nobody."
    elif action == "delete" and not owner:
        removal.delete_unowned(StoredFile.objects.filter(pk=file.pk))
        back, done = reverse("candidates:unowned"), "The file was deleted."
    else:
        messages.warning(request, "The file has changed since you opened the page.")
        return redirect(back)
    logged = Action.ERASED if action == "delete" else Action.CORRECTED
    detail = f"file {file_id}: {action}"
    record(request.user, logged, candidate_id=file.candidate_id or owner, detail=detail)
    messages.success(request, done)
    return redirect(next_url(request, back))
