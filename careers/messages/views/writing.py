"""Write to one applicant or many. What is sent is exactly what was previewed."""

import uuid
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from audit.access import Role, requires, user_of
from audit.log import Action, record_each
from candidates.models import Application, Phase, PoolClock
from candidates.people.blind import is_masked, shown_name
from candidates.views.navigation import is_htmx
from careers.mail_servers import accounts
from careers.messages import composing, states, wording
from careers.messages.composing import Audience, Drafts
from careers.messages.display import ShownMessage
from careers.messages.forms import MOST_INVITED, ChoiceForm, MessageForm
from careers.messages.models import Message
from careers.messages.wording import Kind, Language
from localisation.sentences import storable
from offers.fetching import offer_of
from offers.models import Offer
from scoring.forms import first_error

MOST_NAMED = 30
CHANGED = gettext_lazy(
    "Nothing is sent yet: the message or its recipients changed since the preview. Look again."
)


@requires(Role.RECRUITER)
def write(request: HttpRequest, pk: int) -> HttpResponse:
    offer = offer_of(request, pk)
    choice = ChoiceForm(request.GET)
    if refusal := _refusal(choice, offer):
        messages.warning(request, refusal)
        return redirect(offer)
    states.cancel_outdated(Message.objects.filter(application__offer=offer))
    sends = "send" in request.POST and not is_htmx(request)
    if sends:
        with transaction.atomic():
            PoolClock.lock()
            form, drafts = _drafted(request, offer, choice)
            if drafts and drafts.messages and drafts.digest == request.POST.get("previewed"):
                return _after_queueing(request, drafts, composing.queue(drafts))
    else:
        form, drafts = _drafted(request, offer, choice)
    context = _preview(form.audience, drafts) | {"form": form}
    if is_htmx(request):
        return render(request, "mail/_preview.html", context)
    if request.method == "GET":
        people = [one.candidate_id for one in form.audience.reached]
        record_each(
            request.user, Action.VIEWED, people, offer_id=pk, detail=storable("message preview")
        )
        context["editor"] = MessageForm(form.audience)
    chosen = choice.applications(offer)
    only = chosen.get() if chosen.count() == 1 else None
    context |= {
        "offer": offer,
        "only": only,
        "place": _place(request),
        "name": shown_name(only) if only else "",
        "chosen": chosen.count(),
        "changed": CHANGED if sends and drafts and drafts.messages else "",
        "kinds": _kinds(form.audience),
        "languages": Language.choices,
        "chosen_language": choice.cleaned_data["language"],
        "placeholders": wording.listed(form.audience.kind),
        "zone": timezone.get_current_timezone_name(),
    }
    return render(request, "mail/write.html", {"editor": form} | context)


def _refusal(choice: ChoiceForm, offer: Offer) -> str:
    if not choice.is_valid():
        return first_error(choice)
    count = choice.applications(offer).count()
    if choice.chosen_kind(offer) == Kind.INVITATION and count > MOST_INVITED:
        return _("Invite at most %(most)d people at once.") % {"most": MOST_INVITED}
    return "" if count else _("Select the applicants to write to.")


def _drafted(
    request: HttpRequest, offer: Offer, choice: ChoiceForm
) -> tuple[MessageForm, Drafts | None]:
    kind, language = choice.chosen_kind(offer), choice.cleaned_data["language"]
    audience = Audience(offer, choice.applications(offer), kind, language)
    posted = request.method == "POST"
    form = MessageForm(audience, request.POST) if posted else MessageForm(audience).as_first_shown()
    if not form.is_valid():
        return form, None
    return form, Drafts(audience, form.wordings(), form.interviews(), user_of(request))


def _preview(audience: Audience, drafts: Drafts | None) -> dict[str, Any]:
    written = drafts.messages if drafts else []
    samples = {one.language: one for one in reversed(written)}
    invited = [one.application for one in written if one.kind == Kind.INVITATION]
    delay = composing.decline_delay() if audience.kind == Kind.DECLINED else None
    return {
        "kind": audience.kind,
        "digest": drafts.digest if drafts else "",
        "count": len(written),
        "blank": drafts.blank if drafts else (),
        "samples": [ShownMessage(samples[one]) for one in Language if one in samples],
        "recipients": _names([one.application for one in written]),
        "left_out": [
            (_(reason), _names(people)) for reason, people in (drafts or audience).left_out.items()
        ],
        "by_server": accounts.is_set("smtp"),
        "has_link": bool(settings.CAREERS_URL),
        "held_until": timezone.now() + delay if delay else None,
        "moves": any(one.phase < Phase.CONTACTED for one in invited),
        "unmasks": any(map(is_masked, invited)),
        "updates": any(one.pk in audience.invited for one in invited),
    }


def _names(applications: list[Application]) -> dict[str, Any]:
    named = [(one.pk, shown_name(one)) for one in applications[:MOST_NAMED]]
    return {"named": named, "more": len(applications) - len(named)}


def _kinds(audience: Audience) -> list[Kind]:
    kinds = [Kind.FREE, Kind.INVITATION, Kind.CANCELLATION, Kind.DECLINED, Kind.RECEIVED]
    can_cancel = audience.invited or audience.kind == Kind.CANCELLATION
    return [one for one in kinds if one != Kind.CANCELLATION or can_cancel]


def _after_queueing(request: HttpRequest, drafts: Drafts, batch: uuid.UUID) -> HttpResponse:
    if len(drafts.messages) == 1 and not drafts.left_out:
        page = reverse("scoring:application", args=[drafts.messages[0].application_id])
        return redirect(f"{page}{_place(request)}#mail")
    back = drafts.audience.offer.get_absolute_url() + _place(request)
    return redirect(reverse("outbox:list", query={"batch": batch, "next": back}))


def _place(request: HttpRequest) -> str:
    """The rest of the query: the filters and the page of the ranking that led here."""
    rest = request.GET.copy()
    for name in (*ChoiceForm.base_fields, "typed"):
        rest.pop(name, None)
    return f"?{rest.urlencode()}" if rest else ""
