import re
from collections.abc import Callable
from contextlib import suppress

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header, urlencode
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from audit.access import Role, requires
from audit.log import Action, record
from localisation.sentences import storable
from localisation.stored import translated
from offers.editing import EditedMeanwhile, save_offer, set_closed
from offers.fetching import offer_of
from offers.forms import AdvertForm, MethodChoice, OfferForm
from offers.models import POSTING_FIELDS, Offer
from offers.questions import TooManyQuestions, add_proposed, copy_questions
from offers.sharing import share_with
from offers.spec import OfferSpec
from offers.syone import InvalidOffer, offer_to_json
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.store import current_lexicon

MethodField = Callable[[str], MethodChoice]  # given the offer's present method
OfferReader = Callable[[bytes, Lexicon], OfferSpec]


@requires(Role.RECRUITER)
def new(request: HttpRequest, method_field: MethodField) -> HttpResponse:
    return _edit(request, Offer(), method_field)


@requires(Role.RECRUITER)
def edit(request: HttpRequest, pk: int, method_field: MethodField) -> HttpResponse:
    return _edit(request, offer_of(request, pk), method_field)


@requires(Role.RECRUITER)
def copy(request: HttpRequest, pk: int, method_field: MethodField) -> HttpResponse:
    original = offer_of(request, pk)
    kept = ("description", "requirements", "method", "profile", "own_weights", "limit", "blind")
    fields = {name: getattr(original, name) for name in (*kept, *POSTING_FIELDS)}
    title = _("%(title)s (copy)") % {"title": original}
    return _edit(request, Offer(title=title, **fields), method_field, original)


@requires(Role.RECRUITER)
def draft(request: HttpRequest, method_field: MethodField, reader: OfferReader) -> HttpResponse:
    form = AdvertForm(request.POST, request.FILES) if request.method == "POST" else AdvertForm()
    if form.is_valid():
        offer = Offer()
        try:
            offer.spec = reader(form.content(), current_lexicon())
        except InvalidOffer as error:
            form.add_error(None, translated(str(error)))
        else:
            context = {"form": OfferForm(None, offer, method_field(offer.method)), "drafted": True}
            return render(request, "offers/form.html", context)
    return render(request, "offers/draft.html", {"form": form})


@requires(Role.RECRUITER)
@require_POST
def close(request: HttpRequest, pk: int) -> HttpResponse:
    offer = offer_of(request, pk)
    set_closed(offer, request.POST.get("closed") != "0", request.user)
    closed = _("Offer closed. That declines nobody and tells nobody: you can still do both here.")
    messages.success(request, closed if offer.closed_at else _("Offer reopened."))
    return redirect(offer)


@requires(Role.HIRING_MANAGER)
def export(request: HttpRequest, pk: int) -> HttpResponse:
    offer = offer_of(request, pk)
    record(request.user, Action.EXPORTED, offer_id=offer.pk, detail=storable("offer as JSON"))
    disposition = content_disposition_header(True, f"{slugify(offer.title) or 'offer'}.json")
    return JsonResponse(
        offer_to_json(offer.spec),
        json_dumps_params={"indent": 2, "ensure_ascii": False},
        headers={"Content-Disposition": disposition},
    )


def _edit(
    request: HttpRequest, offer: Offer, method_field: MethodField, original: Offer | None = None
) -> HttpResponse:
    stored_version, stored_requirements = offer.version, offer.spec.requirements
    form = OfferForm(request.POST or None, offer, method_field(offer.method))
    if form.is_valid():
        try:
            with transaction.atomic():
                save_offer(offer, request.user)
                share_with(offer, form.cleaned_data["shared_with"], request.user)
                if original:
                    copy_questions(original, offer)
                with suppress(TooManyQuestions):  # its tab still proposes the rest
                    add_proposed(offer, form.cleaned_data["proposed"], request.user)
        except EditedMeanwhile:
            form.data = request.POST.copy()
            form.data["version"] = str(stored_version)
            form.add_error(
                None,
                _(
                    "Someone else changed this offer while you were editing it. Look at it in "
                    "another tab, then save again to replace their version with yours."
                ),
            )
        else:
            if form.repeats:
                messages.success(
                    request, _("Offer saved. What was asked for twice now counts once.")
                )
            else:
                messages.success(request, _("Offer saved."))
            return _to_ranking(request, offer, offer.spec.requirements == stored_requirements)
    return render(request, "offers/form.html", {"form": form})


def _to_ranking(request: HttpRequest, offer: Offer, same_requirements: bool) -> HttpResponse:
    """With the filters that led here. One by a requirement names it by position, as in `r2`."""
    filters = {
        name: values
        for name, values in request.GET.lists()
        if same_requirements or not re.fullmatch(r"r\d+", name)
    }
    query = urlencode(filters, doseq=True)
    return redirect(offer.get_absolute_url() + (f"?{query}" if query else ""))
