"""Find someone who asks for their data or its erasure, even under blind review."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from audit.admin_page import SinglePageAdmin
from audit.log import Action, record_each
from candidates.people import blind, lookup
from localisation.sentences import storable
from vocabulary.text.person_names import name_words


class LookUpForm(forms.Form):
    text = forms.CharField(label=gettext_lazy("Name or e-mail address"), max_length=255)

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"]
        if "@" not in text and sum(map(len, name_words(text))) < 2:
            raise forms.ValidationError(_("Give more of the name."))
        return text


class LookUpAdmin(SinglePageAdmin):
    has_change_permission = SinglePageAdmin.has_add_permission

    def page(self, request: HttpRequest) -> HttpResponse:
        # A POST, so that the name stays out of addresses, histories and proxies' logs.
        form = LookUpForm(request.POST or None)
        context = {"title": _("Find a person"), "form": form}
        if form.is_valid():
            context |= _found(request, form.cleaned_data["text"])
        return self.render(request, "privacy/lookup.html", context)


def _found(request: HttpRequest, text: str) -> dict[str, Any]:
    people = list(lookup.called(text)[: lookup.MOST_MATCHES])
    ids = [person.pk for person in people]
    hidden = blind.hidden_behind(request.user, ids)
    record_each(
        request.user, Action.VIEWED, ids or [None], detail=storable("looked up by name or address")
    )
    names, emails = ([], [text.casefold()]) if "@" in text else ([name_words(text)], [])
    return {
        "searched": True,
        "people": [(person, person.pk in hidden) for person in people],
        "count": lookup.called(text).count(),
        "leftovers": lookup.leftovers(names, emails),
    }
