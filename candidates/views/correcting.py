from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from audit.access import Role, requires
from audit.log import Action, record
from candidates.models import PoolClock, StoredFile
from candidates.people import versions
from candidates.people.corrections import editing
from candidates.people.corrections.applying import FLAGS
from candidates.people.corrections.forms import EntryForm
from candidates.people.corrections.parts import PARTS
from candidates.views.display import Display
from candidates.views.navigation import next_url
from candidates.views.viewing import Viewing, refuse_if_masked, view_candidate
from localisation.sentences import storable

OUTDATED = gettext_lazy(
    "That part of the CV has changed since you opened the page. Please check it again."
)


@requires(Role.RECRUITER)
def correct(request: HttpRequest, candidate_id: int) -> HttpResponse:
    viewing = view_candidate(request, candidate_id)
    if request.method != "POST":
        record(
            request.user, Action.VIEWED, offer_id=viewing.offer_id, candidate_id=candidate_id,
            detail=storable("CV, to correct it"),
        )  # fmt: skip
        return _respond(request, viewing)
    with transaction.atomic():
        PoolClock.lock()  # the row that is checked must be the row that is changed
        return _respond(request, viewing)


def _respond(request: HttpRequest, viewing: Viewing) -> HttpResponse:
    file = versions.current_file(viewing.candidate)
    if file is None:
        messages.info(request, _("This candidate has no CV to correct."))
        return redirect(viewing.url("detail"))
    display = Display(file, viewing.masked)
    query = request.GET.copy()
    query.pop("row", None)
    here = f"{request.path}?{query.urlencode()}"
    action = request.POST.get("action", "")
    if action in ("check", "uncheck"):
        _change_flags(request, file, display, action)
        return redirect(here)

    key = request.POST.get("row") or request.GET.get("row")
    row = editing.find_row(file, key) if key else None
    if key and row is None:
        messages.warning(request, OUTDATED)
        return redirect(here)
    form = None
    if row:
        refuse_if_masked(viewing.masked and row.part == "person")
        shown = next((one.values for one in display.parts[row.part].rows if one.row.key == key), {})
        form = EntryForm(row.part, shown, request.POST if action == "save" else None)
        if _act(request, file, row, form, action):
            messages.success(request, _("Saved. The rankings already reflect it."))
            return redirect(f"{here}#{row.part}")

    start, end = row.span if row and row.span else (0, 0)
    application = viewing.application
    back = (
        reverse("scoring:application", args=[application.pk])
        if application
        else viewing.url("detail")
    )
    context = {
        "viewing": viewing,
        "display": display,
        "editing": True,
        "open_key": key,
        "form": form,
        "back": next_url(request, back),
        "checked": file.corrections.filter(part=FLAGS).count(),
        "passages": [
            display.excerpt(span)
            for span in ((0, start), (start, end), (end, len(display.read.text)))
        ],
    }
    return render(request, "candidates/correct.html", context)


def _act(
    request: HttpRequest,
    file: StoredFile,
    row: editing.CorrectableEntry,
    form: EntryForm,
    action: str,
) -> bool:
    if action == "save" and form.is_valid():
        editing.change(file, row, form.changes, request.user)
    elif action == "remove" and PARTS[row.part].repeats:
        editing.remove(file, row, request.user)
    elif action == "undo" and row.correction:
        editing.undo(file, row.correction, request.user)
    else:
        return False
    return True


def _change_flags(request: HttpRequest, file: StoredFile, display: Display, action: str) -> None:
    if action == "uncheck":
        for correction in file.corrections.filter(part=FLAGS):
            editing.undo(file, correction, request.user)
        return
    flags = display.cv.flags
    keyed = {f"{position}/{len(flags)}": flag for position, flag in enumerate(flags)}
    if flag := keyed.get(request.POST.get("flag", "")):
        editing.mark_checked(file, flag, request.user)
    else:
        messages.warning(request, OUTDATED)
