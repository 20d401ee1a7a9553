"""The rows that a request is about, through the access rule."""

from typing import cast

from django.contrib.auth.models import User
from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404
from django.utils.http import url_has_allowed_host_and_scheme

from audit.access import visible
from candidates.models import Application
from offers.models import Offer


def user_of(request: HttpRequest) -> User:
    return cast(User, request.user)  # `requires` has turned strangers away


def offer_of(request: HttpRequest, pk: int) -> Offer:
    return get_object_or_404(visible(request.user, Offer.objects.select_related("profile")), pk=pk)


def application_of(request: HttpRequest, pk: int) -> Application:
    applications = Application.objects.select_related("offer__profile", "candidate__profile")
    return get_object_or_404(visible(request.user, applications, "offer"), pk=pk)


def page_of(request: HttpRequest, count: int, size: int) -> "tuple[Page[int], range]":
    """The page that was asked for, and which of `count` rows are on it."""
    page = Paginator(range(count), size).get_page(request.GET.get("page"))
    return page, range((page.number - 1) * size, min(page.number * size, count))


def is_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def back(request: HttpRequest, offer: Offer) -> HttpResponse:
    """Return to the page that a form was on."""
    url = request.POST.get("next", "")
    is_ours = url_has_allowed_host_and_scheme(url, allowed_hosts=None)
    return HttpResponseRedirect(url if is_ours else offer.get_absolute_url())
