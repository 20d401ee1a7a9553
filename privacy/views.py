import io

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from audit.access import Role, requires, role_of
from audit.log import Action, record
from candidates.models import Candidate, UploadItem
from candidates.people.blind import alias, is_masked, masked_name, masking_application, shown_files
from candidates.people.duplicates.suggestions import suggestions_about
from candidates.people.lookup import Leftovers, leftovers_of
from localisation.sentences import storable
from privacy import erasure
from privacy.score_account import score_account
from privacy.subject_access import write_archive
from scoring.views.fetching import application_of


@requires(Role.RECRUITER)
def export(request: HttpRequest, pk: int) -> FileResponse:
    candidate = get_object_or_404(Candidate, pk=pk)
    _refuse_if_hidden(request, masking_application(request.user, candidate) is not None)
    archive = io.BytesIO()
    write_archive(candidate, archive, with_sex=role_of(request.user) >= Role.ADMIN)
    archive.seek(0)
    record(request.user, Action.EXPORTED, candidate_id=pk, detail=storable("everything held"))
    return FileResponse(archive, as_attachment=True, filename=f"candidate-{pk}.zip")


@requires(Role.RECRUITER)
def account(request: HttpRequest, pk: int) -> FileResponse:
    application = application_of(request, pk)
    _refuse_if_hidden(request, is_masked(application))
    record(
        request.user,
        Action.EXPORTED,
        offer_id=application.offer_id,
        candidate_id=application.candidate_id,
        detail=storable("account of the score"),
    )
    return FileResponse(
        io.BytesIO(score_account(application).encode()),
        as_attachment=True,
        filename=f"score-{pk}.txt",
        content_type="text/plain; charset=utf-8",
    )


@requires(Role.RECRUITER)
def erase(request: HttpRequest, pk: int) -> HttpResponse:
    candidate = get_object_or_404(Candidate, pk=pk)
    leftovers = leftovers_of(candidate)
    if request.method == "POST":
        files, items = request.POST.getlist("files"), request.POST.getlist("items")
        chosen = Leftovers(
            [file for file in leftovers.files if str(file.pk) in files],
            [item for item in leftovers.refused if str(item.pk) in items],
        )
        erasure.erase_leftovers(chosen, request.user, storable("on request"))
        erasure.erase([pk], request.user, storable("on request"))
        messages.success(request, _("The candidate has been erased."))
        return redirect("home")
    masking = masking_application(request.user, candidate)
    hide = masking is not None
    context = {
        "candidate": candidate,
        "name": alias(masking) if masking else str(candidate),
        "hide": hide,
        "files": shown_files(leftovers.files, hide=hide),
        "refused": [(item, _item_name(item, hide)) for item in leftovers.refused],
        "suggestions": suggestions_about(pk),
    }
    return render(request, "privacy/erase.html", context)


def _item_name(item: UploadItem, hide: bool) -> str:
    sent_blind = item.upload.offer and item.upload.offer.blind
    return masked_name(item.pk, item.name) if hide or sent_blind else item.name


def _refuse_if_hidden(request: HttpRequest, hidden: bool) -> None:
    """A person's rights do not wait for blind review to end, so an admin can still answer."""
    if hidden and role_of(request.user) < Role.ADMIN:
        raise PermissionDenied(_("This person is under blind review. An admin can do this."))
