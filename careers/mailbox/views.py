from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from audit.access import Role, requires, user_of
from audit.log import Action, record
from candidates.views.navigation import next_url
from careers.mail_servers import accounts
from careers.mailbox import routing, tray
from careers.mailbox.models import Bookmark, Stage, TakenMail
from offers.models import Offer
from scoring.forms import ChosenForm

PAGE_SIZE = 25
GONE = "That mail is no longer in the tray."
IN_USE = "It cannot go back to the tray: it is there already, or work on the application has begun."


class SortForm(forms.Form):
    offer = forms.ModelChoiceField(Offer.objects.open())


@requires(Role.RECRUITER)
def show_tray(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    page = Paginator(tray.waiting(), PAGE_SIZE).get_page(request.GET.get("page"))
    if page:
        record(user, Action.VIEWED, detail="mail tray")
    offers = Offer.objects.open().only("title")
    lines = [tray.line(mail, user) for mail in page]
    context = {
        "show": "tray",
        "page": page,
        "lines": lines,
        "without_cv": [line.mail.pk for line in lines if line.reason == tray.NO_CV],
        "sorted": [tray.line(mail, user) for mail in tray.just_sorted()[:5]],
        "offers": [(offer, routing.address_of(offer)) for offer in offers],
        "is_set": accounts.is_set("imap"),
        "bookmark": Bookmark.read(),
        "reading": TakenMail.objects.filter(stage=Stage.READING).count(),
    }
    return render(request, "mail/tray.html", context)


@requires(Role.RECRUITER)
@require_POST
def remove_several(request: HttpRequest) -> HttpResponse:
    form = ChosenForm(request.POST)
    ids = form.cleaned_data["ids"] if form.is_valid() else []
    count = sum(tray.remove(pk, user_of(request)) for pk in ids)
    messages.success(
        request, ngettext("%d mail is removed.", "%d mails are removed.", count) % count
    )
    return HttpResponseRedirect(reverse("mailbox:tray"))


@requires(Role.RECRUITER)
@require_POST
def change(request: HttpRequest, mail_id: int) -> HttpResponse:
    user, form = user_of(request), SortForm(request.POST)
    match request.POST.get("action"):
        case "remove":
            done, told, refusal = tray.remove(mail_id, user), "The mail is removed.", GONE
        case "undo":
            done, told, refusal = (
                tray.undo_sorting(mail_id, user),
                "It is back in the tray.",
                IN_USE,
            )
        case _ if form.is_valid():
            offer = form.cleaned_data["offer"]
            done, told, refusal = tray.sort(mail_id, offer, user), f"Filed under {offer}.", GONE
        case _:
            done, told, refusal = False, "", "Choose an open offer."
    if done:
        messages.success(request, told)
    else:
        messages.warning(request, refusal)
    return HttpResponseRedirect(next_url(request, reverse("mailbox:tray")))
