"""The rows that a request is about, through the access rule."""

from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404

from audit.access import visible
from audit.log import Action, record
from candidates.models import Application
from candidates.views.navigation import next_url
from offers.models import Offer
from scoring.forms import ChosenForm

PLAIN_TEXT = "text/plain; charset=utf-8"  # a page shows such a refusal as it is


def application_of(request: HttpRequest, pk: int) -> Application:
    applications = Application.objects.select_related("offer__profile", "candidate__profile")
    return get_object_or_404(visible(request.user, applications, "offer"), pk=pk)


def page_of(request: HttpRequest, count: int, size: int) -> "tuple[Page[int], range]":
    """The page that was asked for, and which of `count` rows are on it."""
    page = Paginator(range(count), size).get_page(request.GET.get("page"))
    return page, range((page.number - 1) * size, min(page.number * size, count))


def back(request: HttpRequest, offer: Offer) -> HttpResponse:
    """Return to the page that a form was on."""
    return HttpResponseRedirect(next_url(request, offer.get_absolute_url()))


def log_view(request: HttpRequest, one: Application, what: str) -> None:
    record(
        request.user,
        Action.VIEWED,
        offer_id=one.offer_id,
        candidate_id=one.candidate_id,
        detail=what,
    )


def chosen_ids(request: HttpRequest) -> list[int]:
    form = ChosenForm(request.GET)
    return list(form.cleaned_data["ids"]) if form.is_valid() else []
