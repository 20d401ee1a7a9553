from django.http import HttpRequest

from candidates.views.viewing import number
from offers.fetching import offer_of
from offers.models import Offer


def chosen_offer(request: HttpRequest) -> Offer | None:
    return offer_of(request, number(text)) if (text := request.GET.get("offer")) else None
