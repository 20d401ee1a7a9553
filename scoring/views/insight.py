"""Other ways to look at an offer's applicants: together, side by side, in doubt, or on paper."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from audit.access import Role, requires, user_of
from audit.log import Action, record_each
from localisation.sentences import storable
from offers.fetching import offer_of
from scoring.ranking.distribution import distribution
from scoring.ranking.table import Table
from scoring.review import client_shortlist as shortlists
from scoring.review import comparison
from scoring.review.unclear_facts import Review
from scoring.views.fetching import chosen_ids, page_of

REVIEW_PAGE_SIZE = 15


@requires(Role.HIRING_MANAGER)
def picture(request: HttpRequest, pk: int) -> HttpResponse:
    table = Table(offer_of(request, pk))
    context = {"offer": table.offer, "table": table, "picture": distribution(table)}
    return render(request, "scoring/picture.html", context)


@requires(Role.HIRING_MANAGER)
def compare(request: HttpRequest, pk: int) -> HttpResponse:
    table = Table(offer_of(request, pk))
    positions = table.positions_of(chosen_ids(request))
    if not comparison.FEWEST <= len(positions) <= comparison.MOST:
        messages.warning(request, _("Select two to four applicants to compare."))
        return redirect(table.offer)
    viewed = table.candidate_ids[positions].tolist()
    record_each(request.user, Action.VIEWED, viewed, offer_id=pk, detail=storable("comparison"))
    context = {
        "offer": table.offer,
        "table": table,
        "compared": comparison.compare(table, positions),
    }
    return render(request, "scoring/compare.html", context)


@requires(Role.RECRUITER)
def review(request: HttpRequest, pk: int) -> HttpResponse:
    table = Table(offer_of(request, pk))
    doubtful = Review(table)
    page, on_page = page_of(request, len(doubtful.positions), REVIEW_PAGE_SIZE)
    positions = doubtful.positions[on_page]
    viewed = table.candidate_ids[positions].tolist()
    record_each(request.user, Action.VIEWED, viewed, offer_id=pk, detail=storable("review list"))
    context = {
        "offer": table.offer,
        "table": table,
        "page": page,
        "left_out": doubtful.left_out,
        "doubts": doubtful.doubts(positions),
    }
    return render(request, "scoring/review.html", context)


@requires(Role.RECRUITER)
def shortlist(request: HttpRequest, pk: int) -> HttpResponse:
    table = Table(offer_of(request, pk))
    chosen = chosen_ids(request)
    who = "chosen" if chosen else request.GET.get("who") or shortlists.usual_choice(table)
    positions = table.positions_of(chosen) if chosen else shortlists.positions(table, who)
    anonymous = "anonymous" in request.GET
    context = {
        "offer": table.offer,
        "table": table,
        "who": who,
        "anonymous": anonymous,
        "entries": shortlists.entries(table, positions, user_of(request), anonymous=anonymous),
        "count": len(positions),
        "declined_ranks": shortlists.declined_ranks(table, positions) if who == "top" else [],
    }
    return render(request, "scoring/shortlist.html", context)
