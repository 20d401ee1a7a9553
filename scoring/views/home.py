from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from audit.access import Role, requires, user_of, visible
from candidates.models import Candidate
from offers.models import Offer
from scoring.ranking.overview import summaries
from scoring.review.to_do import to_do

PAGE_SIZE = 50


@requires(Role.HIRING_MANAGER)
def home(request: HttpRequest) -> HttpResponse:
    offers = visible(request.user, Offer.objects.select_related("profile"))
    closed = "closed" in request.GET
    open_offers, closed_offers = offers.filter(closed_at=None), offers.exclude(closed_at=None)
    paginator = Paginator(closed_offers if closed else open_offers, PAGE_SIZE)
    page = paginator.get_page(request.GET.get("page"))
    counts = {"open": open_offers.count(), "closed": closed_offers.count()}
    context = {
        "today": timezone.localdate(),
        "closed": closed,
        "counts": counts,
        "page": page,
        "summaries": summaries(page, user_of(request)),
        "to_do": to_do(user_of(request)),
        "has_sample": any(one.objects.filter(sample=True).exists() for one in (Offer, Candidate)),
        "is_empty": not any(counts.values()) and not Candidate.objects.exists(),
    }
    return render(request, "home.html", context)
