"""The ranked table, its sliders and its exports."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header, urlencode
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from audit.access import Role, requires, user_of
from audit.log import Action, record
from candidates.models import Phase
from candidates.people.duplicates.suggestions import listed_twice
from candidates.views.navigation import is_htmx
from localisation.sentences import storable
from offers.editing import save_weights
from offers.fetching import offer_of
from offers.models import Offer
from scoring.engine.text.methods import is_text_method
from scoring.forms import FilterForm, WeightsForm, first_error
from scoring.models.rankings import StoredRanking
from scoring.ranking import arrivals, rank_changes
from scoring.ranking.reasons import suggested_reasons
from scoring.ranking.score_summary import percent_columns
from scoring.ranking.stored_rankings import cause_in_words, record_ranking
from scoring.ranking.table import PAGE_SIZE, Filters, Table, sort_label
from scoring.ranking.verdicts import shown_verdicts
from scoring.review import exports, verdicts
from scoring.review.last_action import last_action
from scoring.views.fetching import back, page_of

FIXED_COLUMNS = 7


@requires(Role.HIRING_MANAGER)
def ranking(request: HttpRequest, pk: int) -> HttpResponse:
    offer = offer_of(request, pk)
    filter_form = FilterForm(request.GET, offer, user_of(request))
    weights_form = WeightsForm(request.GET, offer)
    filters, trial = filter_form.filters(), weights_form.weights()
    incoming = arrivals.arrivals(offer)
    table = Table(offer, trial)
    positions = table.select(filters)
    page, on_page = page_of(request, len(positions), PAGE_SIZE)
    sections = percent_columns(table.query.offer, table.ranking.scores)

    opened = not is_htmx(request)
    if opened:
        record(request.user, Action.VIEWED, offer_id=offer.pk, detail=storable("ranking"))
    if trial:
        news: dict[str, Any] = {"movement": rank_changes.under_trial_weights(table)}
    else:
        news = _news(table, settle=not incoming.are_expected)
        if len(table) and not incoming.are_expected:
            news["newcomers"] = rank_changes.note_visit(table, user_of(request))

    rows = table.rows(positions[on_page])
    context = {
        **news,
        "offer": offer,
        "table": table,
        "rows": rows,
        "verdicts": shown_verdicts(user_of(request), [row.application.pk for row in rows]),
        "managers": verdicts.managers_to_ask(offer),
        "sorts": {name: sort_label(name) for name in table.sortable},
        "page": page,
        "sections": sections,
        "columns": FIXED_COLUMNS + len(sections) + table.has_likeness,
        "filters": filters,
        "filtered": filters != Filters(sort=filters.sort),
        "filter_form": filter_form,
        "weights_form": weights_form,
        "weights_error": first_error(weights_form) if weights_form.errors else "",
        "has_sliders": not is_text_method(offer.method),
        "trial": trial,
        "trial_query": urlencode(
            {name: weights_form.data[name] for name in weights_form.fields if trial}
        ),
        "arrivals": incoming,
        "last_action": last_action(offer, user_of(request)),
        "has_knockouts": table.has_knockouts,
        "listed_twice": listed_twice(offer.pk),
        "phases": list(Phase),
        "reasons": suggested_reasons(),
    }
    return render(request, "scoring/ranking.html" if opened else "scoring/_table.html", context)


def _news(table: Table, *, settle: bool) -> dict[str, Any]:
    """Who moved and why. A change is recorded now if the schedule has not come to it yet."""
    offer = table.offer
    stored = record_ranking(offer) if settle else StoredRanking.objects.filter(offer=offer).first()
    return {
        "stored": stored,
        "cause": stored and cause_in_words(stored.cause),
        "movement": rank_changes.at_last_rerank(table, stored),
    }


@requires(Role.HIRING_MANAGER)
def arrivals_stamp(request: HttpRequest, pk: int) -> HttpResponse:
    return JsonResponse({"stamp": arrivals.stamp(offer_of(request, pk))})


@requires(Role.RECRUITER)
def matching(request: HttpRequest, pk: int) -> HttpResponse:
    """Everyone who passes the filters, on any page, for "select all"."""
    table, filters = _saved_table(request, offer_of(request, pk))
    positions = table.select(filters)
    ids, versions = table.application_ids[positions].tolist(), table.versions[positions].tolist()
    return JsonResponse(dict(zip(ids, versions, strict=True)))


@requires(Role.RECRUITER)
def export(request: HttpRequest, pk: int, file_type: str) -> HttpResponse:
    offer = offer_of(request, pk)
    if file_type not in exports.CONTENT_TYPES:
        raise Http404
    table, filters = _saved_table(request, offer)
    if table.ranking.untagged:  # a file would show their missing scores as zeros
        refusal = _("The ranking can be exported once every CV has its score again.")
        messages.error(request, refusal)
        return back(request, offer)
    name = "-".join([slugify(offer.title) or "offer", slugify(_("Ranking"))]) + f".{file_type}"
    return HttpResponse(
        exports.export_ranking(table, filters, file_type, user_of(request)),
        content_type=exports.CONTENT_TYPES[file_type],
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


@requires(Role.RECRUITER)
@require_POST
def weights(request: HttpRequest, pk: int) -> HttpResponse:
    offer = offer_of(request, pk)
    form = WeightsForm(request.POST, offer)
    if "reset" in request.POST:
        save_weights(offer, None, request.user)
        done = _("This offer uses the weights of “%(profile)s” again.")
        messages.success(request, done % {"profile": offer.profile})
    elif chosen := form.weights():
        save_weights(offer, chosen, request.user)
        messages.success(request, _("The weights are saved for this offer."))
    else:
        messages.error(request, first_error(form) if form.errors else _("No weights were sent."))
    return back(request, offer)


def _saved_table(request: HttpRequest, offer: Offer) -> tuple[Table, Filters]:
    """With the saved weights: a trial never leaves the screen."""
    return Table(offer), FilterForm(request.GET, offer, user_of(request)).filters()
