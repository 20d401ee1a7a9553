from collections.abc import Iterable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from audit.access import Role, requires
from audit.log import Action, record
from candidates.people.blind import shown_name
from candidates.views.navigation import is_htmx
from localisation.sentences import storable
from offers import editing
from offers.fetching import offer_of
from offers.models import Offer
from scoring.engine.text.feedback import FEWEST_SELECTED
from scoring.similarity import method_comparison, similar_to_selected, titles
from scoring.similarity.forms import MethodsForm
from vocabulary.store import current_lexicon

LONGEST_ROLE = 200


@requires(Role.RECRUITER)
@require_safe
def second_opinion(request: HttpRequest, offer_id: int) -> HttpResponse:
    offer = _viewed(request, offer_id, storable("second opinion"))
    form = MethodsForm(request.GET, offer)
    found = method_comparison.second_opinion(offer, form.chosen())
    shown = [pk for column in found.columns for pk, _ in column.best]
    people = _people(offer, [*shown, *(one.candidate for one in found.overlooked)])
    context = {
        "offer": offer,
        "form": form,
        "opinion": found,
        "columns": [(column, _rows(people, column.best)) for column in found.columns],
        "overlooked": _rows(people, [(one.candidate, one) for one in found.overlooked]),
        "pending": any(column.pending for column in found.columns),
    }
    return render(request, "similarity/second_opinion.html", context)


@requires(Role.RECRUITER)
@require_safe
def second_look(request: HttpRequest, offer_id: int) -> HttpResponse:
    offer = _viewed(request, offer_id, storable("second look"))
    found = similar_to_selected.second_look(offer)
    rows = _rows(_people(offer, (pk for pk, _ in found.resembling)), found.resembling)
    context = {"offer": offer, "look": found, "resembling": rows, "fewest": FEWEST_SELECTED}
    return render(request, "similarity/second_look.html", context)


@requires(Role.RECRUITER)
@require_POST
def add_term(request: HttpRequest, offer_id: int) -> HttpResponse:
    offer = offer_of(request, offer_id)
    listed = {
        f"{term.kind}:{term.name}": term for term, _ in similar_to_selected.second_look(offer).terms
    }
    if term := listed.get(request.POST.get("term", "")):
        editing.add_requirement(
            offer, similar_to_selected.as_requirement(term, current_lexicon()), request.user
        )
        done = gettext("%(name)s is now a nice-to-have of this offer.")
        messages.success(request, done % {"name": term.name})
    else:
        messages.warning(
            request, gettext("That term is no longer listed. Edit the offer to add it.")
        )
    return redirect("similarity:second_look", offer.pk)


@requires(Role.RECRUITER)
@require_safe
def suggest_roles(request: HttpRequest) -> HttpResponse:
    role = " ".join(request.GET.get("role", "").split())[:LONGEST_ROLE]
    suggestions, by_spelling = titles.suggest(role) if role else ([], False)
    caveat = ""
    if suggestions and by_spelling:
        caveat = gettext(
            "These are only spelt alike, and may be other work. To compare by meaning, whoever "
            "runs Recruit fetches a model once: recruit related Nurse"
        )
    return JsonResponse({"titles": suggestions, "caveat": caveat})


def _viewed(request: HttpRequest, offer_id: int, page: str) -> Offer:
    offer = offer_of(request, offer_id)
    if not is_htmx(request):  # the page asks again while the worker computes
        record(request.user, Action.VIEWED, offer_id=offer.pk, detail=page)
    return offer


def _people(offer: Offer, candidate_ids: Iterable[int]) -> dict[int, dict[str, Any]]:
    applications = offer.applications.filter(candidate__in=set(candidate_ids))
    return {
        one.candidate_id: {"application": one, "name": shown_name(one)}
        for one in applications.select_related("candidate")
    }


def _rows(people: dict[int, dict[str, Any]], pairs: Iterable[tuple[int, Any]]) -> list[Any]:
    return [(people[pk], value) for pk, value in pairs if pk in people]
