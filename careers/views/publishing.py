"""An offer's “Careers page” tab: whether it is published, and what its form asks."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from audit.access import Role, requires
from careers.forms.questions import ASKED_ALREADY, QuestionForm, is_asked_elsewhere
from careers.models import Company
from careers.postings import Posting
from careers.views.pages import origin
from offers import questions
from offers.editing import set_published
from offers.fetching import offer_of
from offers.models import Question


@requires(Role.RECRUITER)
def publishing(request: HttpRequest, pk: int) -> HttpResponse:
    offer = offer_of(request, pk)
    if request.method == "POST":
        if "published" in request.POST:
            set_published(offer, request.POST["published"] == "1", request.user)
            done = (
                _("The offer is published.") if offer.published else _("The offer is not public.")
            )
            messages.success(request, done)
        try:
            questions.add_proposed(offer, request.POST.getlist("proposed"), request.user)
        except questions.TooManyQuestions as error:
            messages.error(request, str(error))
        return redirect(request.path)
    posting, every = Posting(offer), list(offer.questions.all())
    context = {
        "offer": offer,
        "posting": posting,
        "address": origin(request) + posting.path,
        "has_company": bool(Company.read().name),
        "questions": [one for one in every if not one.removed],
        "removed": [one for one in every if one.removed],
        "proposals": questions.proposals(offer),
    }
    return render(request, "careers/publishing.html", context)


@requires(Role.RECRUITER)
def question(request: HttpRequest, pk: int, question_id: int | None = None) -> HttpResponse:
    offer = offer_of(request, pk)
    one = Question(offer=offer)
    if question_id is not None:
        one = get_object_or_404(offer.questions, pk=question_id)
    action = request.POST.get("action", "")
    form = QuestionForm(request.POST if action == "save" else None, one)
    try:
        if one.pk and action == "up":
            questions.move_up(one)
        elif one.pk and action == "restore" and is_asked_elsewhere(one, one.text):
            messages.error(request, ASKED_ALREADY)
        elif one.pk and action in ("remove", "restore"):
            one.removed = action == "remove"
            questions.save_question(one, request.user)
        elif form.is_valid():
            questions.save_question(one, request.user)
        else:
            return render(request, "careers/question.html", {"offer": offer, "form": form})
    except questions.TooManyQuestions as error:
        messages.error(request, str(error))
    return redirect("careers:publishing", offer.pk)
