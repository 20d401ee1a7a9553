"""The offer that a page or an API call is about, through the access rule."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from audit.access import visible
from offers.models import Offer


def offer_of(request: HttpRequest, pk: int) -> Offer:
    return get_object_or_404(visible(request.user, Offer.objects.select_related("profile")), pk=pk)
