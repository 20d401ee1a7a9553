"""Decisions, and what the user is told of them. Stored messages never hold a name."""

import uuid

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_POST

from audit.access import Role, requires, user_of
from candidates.people.blind import shown_name
from candidates.views.navigation import is_htmx
from offers.fetching import offer_of
from offers.models import Offer
from scoring.forms import ChosenForm, DecisionForm, first_error
from scoring.review import decisions
from scoring.views.fetching import back


@requires(Role.RECRUITER)
@require_POST
def decide(request: HttpRequest, pk: int) -> HttpResponse:
    offer = offer_of(request, pk)
    form = DecisionForm(request.POST)
    if not form.is_valid():
        return _answer(request, offer, warning=first_error(form))
    outcome = decisions.decide(offer, form.seen(), form.change(), user_of(request))
    made, warning = outcome.decisions, _conflicts(outcome)
    if not made:
        return _answer(request, offer, "" if warning else "Nothing to change.", warning)
    kinds = set(map(str, made))
    done = kinds.pop() if len(kinds) == 1 else str(made[0]).split()[0]
    if len(made) > 1:
        done += f": {len(made):,} applications"
    elif is_htmx(request):
        done += f": {shown_name(made[0].application)}"
    return _answer(request, offer, f"{done}.", warning, made[0].batch)


@requires(Role.RECRUITER)
@require_POST
def undo(request: HttpRequest, pk: int, batch: uuid.UUID) -> HttpResponse:
    offer = offer_of(request, pk)
    form = ChosenForm(request.POST)
    only = form.cleaned_data["ids"][0] if form.is_valid() else None
    outcome = decisions.undo(offer, batch, user_of(request), only)
    warning = _conflicts(outcome)
    done = "Undone." if outcome.decisions else "" if warning else "That was already undone."
    return _answer(request, offer, done, warning)


def _conflicts(outcome: decisions.Outcome) -> str:
    if not (count := len(outcome.conflicts)):
        return ""
    who = " and ".join(outcome.changed_by) or "someone"
    return (
        f"{count:,} application{pluralize(count, ' was,s were')} left alone: "
        f"{who} changed {pluralize(count, 'it,them')} meanwhile. Look again before you decide."
    )


def _answer(
    request: HttpRequest,
    offer: Offer,
    done: str = "",
    warning: str = "",
    batch: uuid.UUID | None = None,
) -> HttpResponse:
    if is_htmx(request):
        context = {"offer": offer, "done": done, "warning": warning, "batch": batch}
        return render(request, "scoring/_toast.html", context)
    # Django drops an empty message.
    messages.success(request, done)
    messages.warning(request, warning)
    return back(request, offer)
