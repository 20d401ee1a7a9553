"""The talent pool: searching it, and matching it with offers."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from audit.access import Role, requires, user_of
from audit.log import Action, record
from candidates.models import Candidate, MergeSuggestion, Profile
from candidates.views.navigation import is_htmx
from localisation.sentences import storable
from offers.fetching import offer_of
from scoring.forms import ChosenForm, SearchForm, first_error
from scoring.ranking.disclosure import disclose_profile, pool_names
from scoring.ranking.rankings import query_for
from scoring.talent import directory, matching
from scoring.views.fetching import PLAIN_TEXT, back, page_of

PAGE_SIZE = 25
OFFERS_A_PAGE = 10


@requires(Role.RECRUITER)
def pool(request: HttpRequest) -> HttpResponse:
    form, user = SearchForm(request.GET), user_of(request)
    searched = form.has_changed()
    if searched:
        found = directory.find(form.search(), user).tolist() if form.is_valid() else []
        page, on_page = page_of(request, len(found), PAGE_SIZE)
        ids = found[on_page.start : on_page.stop]
    else:
        everyone = Candidate.objects.order_by("-pk").values_list("pk", flat=True)
        page, on_page = page_of(request, everyone.count(), PAGE_SIZE)
        ids = list(everyone[on_page.start : on_page.stop])
    record(
        user,
        Action.VIEWED,
        detail=storable("talent pool search") if searched else storable("talent pool"),
    )
    context = {
        "form": form,
        "searched": searched,
        "page": page,
        "listings": directory.listings(ids, user),
        "duplicates": MergeSuggestion.objects.filter(dismissed=False).count(),
    }
    return render(request, "scoring/pool.html", context)


@requires(Role.RECRUITER)
def offer_pool(request: HttpRequest, pk: int) -> HttpResponse:
    offer = offer_of(request, pk)
    prospects = matching.Prospects(offer)
    page, on_page = page_of(request, min(len(prospects.ids), matching.MOST_PROSPECTS), PAGE_SIZE)
    record(request.user, Action.VIEWED, offer_id=pk, detail=storable("talent pool ranking"))
    rows = prospects.rows(on_page, user_of(request))
    context = {
        "offer": offer,
        "others": len(prospects.ids),
        "page": page,
        "prospects": rows,
        "some_hidden": any(one.shown.hidden for one in rows),
        "sections": rows[0].summary.percents if rows else [],
    }
    return render(request, "scoring/offer_pool.html", context)


@requires(Role.RECRUITER)
def prospect(request: HttpRequest, pk: int, candidate: int) -> HttpResponse:
    """Why someone in the pool would score as they do."""
    offer = offer_of(request, pk)
    # Django turns an oversized number away for a plain id, but not for a key such as Profile's.
    profile = get_object_or_404(Profile, candidate=get_object_or_404(Candidate, pk=candidate))
    hide = pool_names(user_of(request), [profile.candidate], offer)[candidate].hidden
    record(
        request.user,
        Action.VIEWED,
        offer_id=pk,
        candidate_id=candidate,
        detail=storable("explanation"),
    )
    shown = disclose_profile(profile, query_for(offer), hide=hide)
    return render(request, "scoring/_opened_row.html", {"shown": shown})


@requires(Role.RECRUITER)
@require_POST
def add(request: HttpRequest, pk: int) -> HttpResponse:
    offer, form = offer_of(request, pk), ChosenForm(request.POST)
    if not form.is_valid():
        return HttpResponse(first_error(form), status=400, content_type=PLAIN_TEXT)
    ids = form.cleaned_data["ids"]
    undoing = "undo" in request.POST
    change = matching.return_to_pool if undoing else matching.add_from_pool
    try:
        count = change(offer, ids, user_of(request))
    except (matching.WouldBeNamed, matching.NotInThePool) as error:
        return HttpResponse(str(error), status=409, content_type=PLAIN_TEXT)
    if undoing and not count:
        refusal = _(
            "Someone has already worked on this application, so it stays. Decline it instead."
        )
        return HttpResponse(refusal, status=409, content_type=PLAIN_TEXT)
    if is_htmx(request):
        context = {"offer": offer, "candidate_id": ids[0], "added": not undoing}
        return render(request, "scoring/_add.html", context)
    if undoing:
        done = ngettext(
            "%(count)s person returned to the pool.",
            "%(count)s people returned to the pool.",
            count,
        )
    else:
        done = ngettext(
            "%(count)s person added to the offer.", "%(count)s people added to the offer.", count
        )
    messages.success(request, done % {"count": count})
    return back(request, offer)


@requires(Role.RECRUITER)
def best_offers(request: HttpRequest, pk: int) -> HttpResponse:
    candidate = get_object_or_404(Candidate, pk=pk)
    shown = pool_names(user_of(request), [candidate])[pk]
    if shown.hidden:
        return redirect(shown.url)
    record(request.user, Action.VIEWED, candidate_id=pk, detail=storable("best offers"))
    matches = matching.OfferMatches(candidate)
    page, on_page = page_of(request, len(matches), OFFERS_A_PAGE)
    context = {"candidate": candidate, "page": page, "matches": matches.rows(on_page)}
    return render(request, "scoring/best_offers.html", context)
