"""Decisions and other acts on applications, and what the user is told.

Stored messages never hold a name.
"""

import uuid
from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from audit.access import Role, requires, user_of
from candidates.views.navigation import is_htmx
from localisation.sentences import joined_by_and, number
from offers.fetching import offer_of
from offers.models import Offer
from scoring.forms import AskForm, ChosenForm, ClearanceForm, DecisionForm, first_error
from scoring.models import Decision
from scoring.review import clearing, decisions, verdicts
from scoring.review.last_action import Act, describe, last_action
from scoring.views.fetching import back

Acts = Sequence[Act]


@requires(Role.RECRUITER)
@require_POST
def decide(request: HttpRequest, pk: int) -> HttpResponse:
    offer = offer_of(request, pk)
    form = DecisionForm(request.POST)
    if not form.is_valid():
        return _answer(request, offer, warning=first_error(form), refused=True)
    result = decisions.decide(offer, form.seen(), form.change(), user_of(request))
    done, warning = _told(request, result.decisions), _conflicts(result)
    left = len(form.seen()) - len(result.decisions) - len(result.conflicts)
    if left and form.cleaned_data["decision"] == "decline":
        standing = ngettext(
            "%(count)s already declined, and its reason stands.",
            "%(count)s already declined, and each reason stands.",
            left,
        )
        done += " " + standing % {"count": number(left)}
    elif not done and not warning:
        done = _("Nothing to change.")
    return _answer(request, offer, done.strip(), warning, result.decisions)


@requires(Role.RECRUITER)
@require_POST
def clear(request: HttpRequest, pk: int) -> HttpResponse:
    """Tick or untick a licence as verified or, without one, applicants as restored."""
    offer = offer_of(request, pk)
    form = ClearanceForm(request.POST)
    if not form.is_valid():
        return _answer(request, offer, warning=first_error(form), refused=True)
    given = form.cleaned_data
    about = offer, given["applications"], given["licence"], user_of(request)
    if given["withdraw"]:
        return _answer(request, offer, _undone(request, clearing.withdraw(*about)))
    try:
        made = clearing.grant(*about)
    except clearing.UnknownLicence as error:
        return _answer(request, offer, warning=str(error), refused=True)
    return _answer(request, offer, _told(request, made) or _("Nothing to change."), made=made)


@requires(Role.RECRUITER)
@require_POST
def ask(request: HttpRequest, pk: int) -> HttpResponse:
    """Send applicants to hiring managers for a verdict."""
    offer = offer_of(request, pk)
    form = AskForm(request.POST)
    if not form.is_valid():
        return _answer(request, offer, warning=first_error(form), refused=True)
    ids, managers = form.cleaned_data["applications"], form.cleaned_data["managers"]
    made = verdicts.ask(offer, ids, managers, form.cleaned_data["question"], user_of(request))
    done = _told(request, made)
    if left := len(set(ids) - {one.application_id for one in made}):
        unsent = ngettext(
            "%(count)s not sent: already waiting, declined or hired, or the offer is closed.",
            "%(count)s not sent: already waiting, declined or hired, or the offer is closed.",
            left,
        )
        done += " " + unsent % {"count": number(left)}
    return _answer(request, offer, done.strip(), made=made)


@requires(Role.RECRUITER)
@require_POST
def undo(request: HttpRequest, pk: int, batch: uuid.UUID) -> HttpResponse:
    offer, user = offer_of(request, pk), user_of(request)
    form = ChosenForm(request.POST)
    only = form.cleaned_data["ids"][0] if form.is_valid() else None
    result = decisions.undo(offer, batch, user, only)
    about = offer, batch, user, only
    undone: Acts = result.decisions or clearing.undo(*about) or verdicts.undo(*about)
    warning = _conflicts(result)
    done = _undone(request, undone) if undone or not warning else ""
    return _answer(request, offer, done, warning)


def _told(request: HttpRequest, acts: Acts) -> str:
    count = len({one.application_id for one in acts})
    return f"{describe(acts, count, named=is_htmx(request))}." if acts else ""


def _undone(request: HttpRequest, acts: Acts) -> str:
    if not acts:
        return _("That was already undone.")
    return _("Undone: %(phrase)s") % {"phrase": _told(request, acts)}


def _conflicts(result: decisions.BatchResult) -> str:
    if not (count := len(result.conflicts)):
        return ""
    return ngettext(
        "%(count)s application was left alone: %(who)s changed it meanwhile. "
        "Look again before you decide.",
        "%(count)s applications were left alone: %(who)s changed them meanwhile. "
        "Look again before you decide.",
        count,
    ) % {"count": number(count), "who": joined_by_and(result.changed_by) or _("someone")}


def _answer(
    request: HttpRequest,
    offer: Offer,
    done: str = "",
    warning: str = "",
    made: Acts = (),
    *,
    refused: bool = False,
) -> HttpResponse:
    if is_htmx(request):
        context = {
            "offer": offer,
            "done": done,
            "warning": warning,
            "refused": refused,
            "batch": made[0].batch if made else None,
            "declined": any(isinstance(one, Decision) and one.declined for one in made),
            "last_action": last_action(offer, user_of(request)),
        }
        return render(request, "scoring/_toast.html", context)
    # Django drops an empty message.
    messages.success(request, done)
    messages.warning(request, warning)
    return back(request, offer)
