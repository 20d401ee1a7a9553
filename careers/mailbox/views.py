from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from audit.access import Role, requires, user_of
from audit.log import Action, record
from candidates.views.navigation import next_url
from careers.mail_servers import accounts
from careers.mailbox import routing, tray
from careers.mailbox.models import Bookmark, Stage, TakenMail
from localisation.sentences import storable
from offers.models import Offer
from scoring.forms import ChosenForm

PAGE_SIZE = 25


class SortForm(forms.Form):
    offer = forms.ModelChoiceField(Offer.objects.open())


@requires(Role.RECRUITER)
def show_tray(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    page = Paginator(tray.waiting(), PAGE_SIZE).get_page(request.GET.get("page"))
    if page:
        record(user, Action.VIEWED, detail=storable("mail tray"))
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
    done = ngettext("%(count)d mail is removed.", "%(count)d mails are removed.", count)
    messages.success(request, done % {"count": count})
    return HttpResponseRedirect(reverse("mailbox:tray"))


@requires(Role.RECRUITER)
@require_POST
def change(request: HttpRequest, mail_id: int) -> HttpResponse:
    user, form = user_of(request), SortForm(request.POST)
    refusal = _("That mail is no longer in the tray.")
    match request.POST.get("action"):
        case "remove":
            done, told = tray.remove(mail_id, user), _("The mail is removed.")
        case "undo":
            done, told = tray.undo_sorting(mail_id, user), _("It is back in the tray.")
            refusal = _(
                "It cannot go back to the tray: it is there already, or work on the application "
                "has begun."
            )
        case _ if form.is_valid():
            offer = form.cleaned_data["offer"]
            done = tray.sort(mail_id, offer, user)
            told = _("Filed under %(offer)s.") % {"offer": offer}
        case _:
            done, told, refusal = False, "", _("Choose an open offer.")
    if done:
        messages.success(request, told)
    else:
        messages.warning(request, refusal)
    return HttpResponseRedirect(next_url(request, reverse("mailbox:tray")))
