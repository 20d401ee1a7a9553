"""The company's name, logo and colour, the privacy notice, and the limits."""

import hashlib
import io
from typing import Any

from django import forms
from django.contrib import admin
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy
from PIL import Image, ImageOps

from audit.log import Action, record
from candidates.reading.limits import MEGABYTE
from careers.models import Company
from careers.notices import built_in_consent, built_in_notice
from localisation.choosing import LANGUAGES
from localisation.sentences import storable
from scoring.forms import NoteField

LOGO_SIZE = (528, 132)  # three times what a page shows
MAX_LOGO_MEGABYTES = 5
WORDINGS = {"notices": built_in_notice, "consents": built_in_consent}


def _wording_field(language: str, rows: int) -> forms.Field:
    widget = forms.Textarea({"rows": rows, "lang": language, "class": "vLargeTextField"})
    return NoteField(label=LANGUAGES[language], required=False, max_length=20_000, widget=widget)


def _built_in(name: str, language: str) -> str:
    with translation.override(language):
        return WORDINGS[name]()


class CompanyForm(forms.ModelForm):
    new_logo = forms.ImageField(
        label=gettext_lazy("Logo"), required=False, help_text=gettext_lazy("PNG, JPEG or WebP.")
    )
    drop_logo = forms.BooleanField(label=gettext_lazy("Remove the present logo"), required=False)
    notices_en, notices_pt, notices_fr = (_wording_field(one, 12) for one in LANGUAGES)
    consents_en, consents_pt, consents_fr = (_wording_field(one, 2) for one in LANGUAGES)

    class Meta:
        widgets = {
            "colour": forms.TextInput({"type": "color"}),
            "about": forms.Textarea({"rows": 3, "class": "vLargeTextField"}),
        }
        help_texts = {
            "about": gettext_lazy("A few lines above the list of vacancies."),
            "country": gettext_lazy(
                "Two capitals, such as PT. Search engines and job boards ask for it."
            ),
            "asks_sex": gettext_lazy("Optional for applicants, and used only for counts."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in WORDINGS:
            for language in LANGUAGES:
                own = getattr(self.instance, name).get(language)
                self.initial[f"{name}_{language}"] = own or _built_in(name, language)

    def clean_country(self) -> str:
        return self.cleaned_data["country"].upper()

    def clean_new_logo(self) -> bytes:
        """Drawn anew, so that nothing but its pixels is published."""
        if not (file := self.cleaned_data["new_logo"]):
            return b""
        if file.size > MAX_LOGO_MEGABYTES * MEGABYTE:
            raise forms.ValidationError(
                _("A logo can have at most %(most)d MB.") % {"most": MAX_LOGO_MEGABYTES}
            )
        png = io.BytesIO()
        try:
            with Image.open(file, formats=["PNG", "JPEG", "WEBP", "GIF"]) as image:
                image.thumbnail(LOGO_SIZE)
                ImageOps.exif_transpose(image).convert("RGBA").save(png, "PNG", optimize=True)
        except OSError:
            raise forms.ValidationError(_("This image cannot be read. Save it as a PNG.")) from None
        return png.getvalue()

    def clean(self) -> None:
        given, company = self.cleaned_data, self.instance
        if self.errors:
            if given.get("new_logo"):  # a browser empties the field
                self.add_error("new_logo", _("Nothing was saved, so choose the logo again."))
            return
        if given["new_logo"] or given["drop_logo"]:
            company.logo = logo = given["new_logo"]
            company.logo_digest = hashlib.sha256(logo).hexdigest()[:16] if logo else ""
        for name in WORDINGS:  # what is unchanged keeps following the built-in wording
            typed = {language: given[f"{name}_{language}"] for language in LANGUAGES}
            own = {
                key: text for key, text in typed.items() if text not in ("", _built_in(name, key))
            }
            setattr(company, name, own)


@admin.register(Company)
class CompanyAdmin(admin.ModelAdmin):
    form = CompanyForm
    formfield_overrides = {models.URLField: {"assume_scheme": "https"}}
    fieldsets = [
        (None, {"fields": ["name", "about", "website", "contact", "country"]}),
        (pgettext_lazy("appearance", "Look"), {"fields": ["colour", "new_logo", "drop_logo"]}),
        (
            gettext_lazy("Privacy and ranking notice"),
            {
                "fields": [f"notices_{language}" for language in LANGUAGES],
                "description": gettext_lazy(
                    "Each applicant reads one language, so change all three. The company's name, "
                    "the retention period and the address for privacy questions are added to it. "
                    "An empty box returns to the built-in wording."
                ),
            },
        ),
        (
            gettext_lazy("Consent to stay in the talent pool"),
            {"fields": [f"consents_{language}" for language in LANGUAGES]},
        ),
        (gettext_lazy("The form"), {"fields": ["asks_sex", "hourly_limit", "hourly_client_limit"]}),
    ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:careers_company_change", 1)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        heading = {"title": context["subtitle"], "subtitle": None}  # there is only the one
        return super().render_change_form(request, context | heading, *args, **kwargs)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Company:
        return Company.objects.filter(pk=1).first() or Company(pk=1)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Company | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Company, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        fields = ", ".join(form.changed_data) or "–"
        detail = storable("company and careers pages: %(fields)s", fields=fields)
        record(request.user, Action.CHANGED, detail=detail)
