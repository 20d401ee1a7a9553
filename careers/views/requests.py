"""The page on which recruiters deal with what applicants ask, and its actions."""

from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from audit.access import Role, requires, user_of
from audit.log import Action, record
from candidates.intake.unpacking import clean_name
from candidates.models import Submission
from candidates.views.navigation import next_url
from candidates.views.viewing import attachment, refuse_if_masked
from careers import arrivals, confirming, corrections, erasing, rights, to_do
from careers.bearers import reaches_person
from careers.models import ApplicantRequest, Arrival, ProposedCorrection
from localisation.sentences import storable
from offers.models import Question
from scoring.ranking.answers import shown

SHOWN_OF_EACH = 25
RequestKind = ApplicantRequest.Kind


@requires(Role.RECRUITER)
def overview(request: HttpRequest) -> HttpResponse:
    def listed(rows: QuerySet[Any]) -> list[tuple[Any, to_do.ShownSender]]:
        oldest = rows.select_related("file__candidate", "offer").defer("file__document")
        return [
            (one, to_do.sender(request.user, one.file, one.offer, _submission_of(one)))
            for one in oldest[:SHOWN_OF_EACH]
        ]

    record(request.user, Action.VIEWED, detail=storable("applicants' requests"))
    context = {
        "counts": to_do.counts(),
        "shown": SHOWN_OF_EACH,
        "requests": [
            (one, sender, reaches_person(one.address, one.file))
            for one, sender in listed(to_do.open_requests())
        ],
        "corrections": listed(to_do.open_corrections()),
        "waiting": listed(Submission.objects.waiting()),
        "versions": to_do.waiting_versions().count(),
        "unreadable": listed(to_do.unreadable()),
        "stuck": [_shown_stuck(request, one) for one in _stuck().defer("data")[:SHOWN_OF_EACH]],
    }
    return render(request, "careers/requests.html", context)


def _shown_stuck(request: HttpRequest, one: Arrival) -> tuple[Arrival, Any, list[tuple[str, str]]]:
    """With what was typed and the answers, unless they are withheld."""
    if to_do.is_withheld(request.user, one):
        return one, None, []
    form = arrivals.sent_form(one)
    questions = Question.objects.in_bulk([given.question_id for given in form.answers])
    answers = [
        (given.asked, shown(questions.get(given.question_id, Question()), given.text))
        for given in form.answers
    ]
    return one, form.fields, answers


def _submission_of(row: Any) -> Submission | None:
    return row if isinstance(row, Submission) else row.submission


@requires(Role.RECRUITER)
@require_POST
def answer_request(request: HttpRequest, request_id: int) -> HttpResponse:
    one = to_do.open_requests().filter(pk=request_id).first()
    action, user = request.POST.get("action"), user_of(request)
    if not one:
        return _done(request, _("That request has been dealt with already."))
    if (
        action == "erase"
        and one.submission
        and one.kind in (RequestKind.ERASURE, RequestKind.DISOWNED)
    ):
        if erasing.erase_submission(one.submission, user):
            return _done(request, _("What was sent with that application has been erased."))
        cv_stays = _(
            "That form has been erased. Its CV stays, since a recruiter or another application "
            "sent the same file. If the request is the person's own, erase them from their profile."
        )
        return _done(request, cv_stays)
    releases = action == "release" and one.kind == RequestKind.DATA
    if action != "close" and not (releases and reaches_person(one.address, one.file)):
        return _done(request, _("Nothing was done: the request has changed."))
    one.close(user.get_username(), granted=releases)
    detail = storable("request closed: %(kind)s", kind=one.kind)
    done = _("The request is closed.")
    if releases:
        detail = storable("request granted: %(kind)s", kind=one.kind)
        done = _("Their link now downloads everything, for %(days)d days. Let them know.")
        done %= {"days": rights.RELEASED_FOR.days}
    record(user, Action.CHANGED, candidate_id=one.file.candidate_id, detail=detail)
    return _done(request, done)


@requires(Role.RECRUITER)
@require_POST
def answer_correction(request: HttpRequest, correction_id: int) -> HttpResponse:
    one = ProposedCorrection.objects.filter(pk=correction_id, granted=False).first()
    action, user = request.POST.get("action"), user_of(request)
    if not one or action not in ("accept", "reject"):
        return _done(request, _("That correction has been accepted or taken back."))
    if action == "reject":
        one.close(user.get_username(), granted=False)
        return _done(request, _("The correction is not accepted. You can still accept it later."))
    try:
        corrections.accept(one, user)
    except corrections.NoLongerThere as error:
        return _done(request, str(error))
    return _done(request, _("Accepted. To undo it, choose “Correct a misreading”."))


@requires(Role.RECRUITER)
@require_POST
def answer_submission(request: HttpRequest, submission_id: int) -> HttpResponse:
    one = Submission.objects.waiting().filter(pk=submission_id).first()
    action, user = request.POST.get("action"), user_of(request)
    if one and action == "confirm":
        confirming.confirm(one, user)
        return _done(request, _("Confirmed. Its answers and its consent now count."))
    if one and action == "discard":
        erasing.erase_submission(one, user)
        return _done(request, _("What was sent again has been erased."))
    return _done(request, _("That has been confirmed or discarded already."))


@requires(Role.RECRUITER)
def stuck_file(request: HttpRequest, arrival_id: int) -> HttpResponseBase:
    one = get_object_or_404(_stuck(), pk=arrival_id)
    refuse_if_masked(to_do.is_withheld(request.user, one))
    record(request.user, Action.EXPORTED, offer_id=one.offer_id, detail=arrivals.STUCK_FORM)
    return attachment(bytes(one.data), clean_name(arrivals.sent_form(one).file_name))


@requires(Role.RECRUITER)
@require_POST
def answer_stuck(request: HttpRequest, arrival_id: int) -> HttpResponse:
    one, action = _stuck().filter(pk=arrival_id), request.POST.get("action")
    if action == "discard" and erasing.discard_arrival(arrival_id, user_of(request)):
        return _done(request, _("That form has been erased."))
    if action != "enter" or not one.exists():
        return _done(request, _("That form has been taken in or discarded already."))
    arrivals.enter(one)
    if one.exists():
        return _done(request, _("It still cannot be taken in. Ask an admin to check the disk."))
    return _done(request, _("It is taken in, and its CV waits to be read."))


def _stuck() -> QuerySet[Arrival]:
    return arrivals.overdue().select_related("offer").order_by("pk")


def _done(request: HttpRequest, text: str) -> HttpResponse:
    messages.info(request, text)
    return redirect(next_url(request, reverse("careers:requests")))
