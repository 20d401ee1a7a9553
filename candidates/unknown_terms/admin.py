"""The admin page on which unknown names join the lists."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from audit.admin_page import SinglePageAdmin
from candidates.unknown_terms.counting import survey
from vocabulary.lexicon.terms import Kind
from vocabulary.models import UnknownTerm
from vocabulary.store import add_alias, add_term, current_lexicon

HEADINGS: dict[Kind, Any] = {
    "role": gettext_lazy("Job titles"),
    "technology": gettext_lazy("Technologies"),
    "skill": gettext_lazy("Skills"),
    "licence": gettext_lazy("Licences"),
    "area": gettext_lazy("Areas of study"),
    "language": gettext_lazy("Languages"),
}


@admin.register(UnknownTerm)
class UnknownTermAdmin(SinglePageAdmin):
    def page(self, request: HttpRequest) -> HttpResponse:
        if request.method == "POST":
            try:
                self._add(request)
            except ValidationError as error:
                messages.error(request, " ".join(error.messages))
            return redirect(request.path)
        found = survey(current_lexicon())
        sections = [
            (heading, rows)
            for kind, heading in HEADINGS.items()
            if (rows := [row for row in found.rows if row.kind == kind])
        ]
        context = {"title": _("Unknown terms"), "survey": found, "sections": sections}
        return self.render(request, "admin/vocabulary/unknown.html", context)

    def _add(self, request: HttpRequest) -> None:
        kind = next((kind for kind in HEADINGS if kind == request.POST.get("kind")), None)
        if not kind:
            raise ValidationError(_("That list does not exist."))
        name = request.POST.get("name", "")
        if "alias_of" in request.POST:
            entry = add_alias(kind, request.POST["alias_of"], name, request.user)
            sentence = _("The name was added to %(term)s.")
        else:
            entry = add_term(kind, name, request.user)
            sentence = _("%(term)s was added. Open it to give it aliases and related terms.")
        page = reverse(f"admin:vocabulary_{kind}_change", args=[entry.pk])
        link = format_html('<a href="{}">{}</a>', page, entry.name)
        messages.success(request, format_html(sentence % {"term": "{}"}, link))
