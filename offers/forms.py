from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.http import QueryDict
from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from msgspec import structs

from audit.access import hiring_managers
from localisation.stored import translated
from offers.models import (
    DEFAULT_METHOD,
    MAX_DESCRIPTION,
    POSTING_FIELDS,
    Offer,
    WeightProfile,
    default_profile,
)
from offers.questions import proposals
from offers.repeats import without_repeats
from offers.requirement_forms import row_formsets
from offers.spec import fault_of
from vocabulary.store import current_lexicon

MAX_ADVERT_BYTES = 10 * 2**20


class MethodChoice(forms.Field):
    """What the form needs to know of the ranking methods, which lie above it."""

    def is_text_method(self, name: str) -> bool:
        raise NotImplementedError


class ProfileChoice(forms.ModelChoiceField):
    def label_from_instance(self, profile: Any) -> str:
        """Those that Recruit made have English names, until an admin gives them others."""
        return translated(profile.name) if profile.default_for else profile.name


class OfferForm(forms.ModelForm):
    profile = ProfileChoice(
        WeightProfile.objects.all(), label=_("Weight profile"), empty_label=None
    )
    shared_with = forms.ModelMultipleChoiceField(
        User.objects.none(),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        label=_("Share with hiring managers"),
        help_text=_("They can read this offer's ranking and comment on it."),
    )

    judge_level = forms.NullBooleanField()  # None where a sender knows nothing of it
    proposed = forms.MultipleChoiceField(
        required=False,
        widget=forms.CheckboxSelectMultiple,
        label=_("Questions that the advert suggests"),
        help_text=_("Tick those that the application form should ask."),
    )

    class Meta:
        model = Offer
        fields = [
            "title", "description", "method", "profile", "limit", "blind", "shared_with", "version",
            "published", *POSTING_FIELDS,
        ]  # fmt: skip
        widgets = {"description": forms.Textarea({"rows": 4}), "version": forms.HiddenInput}
        labels = {
            "title": pgettext_lazy("of an offer", "Title"),
            "description": _("Description"),
            "place": pgettext_lazy("of work", "Place"),
            "published": _("Publish this offer"),
            "remote": _("The work can be done remotely"),
        }
        help_texts = {
            "published": _(
                "Anyone can then read its title, its description and what follows here, "
                "and apply. Requirements, weights and applicants stay private."
            ),
            "description": _("Optional. Its duties are compared with each CV."),
            "limit": _("How many are shown above the rest. Empty uses the profile's number."),
            "blind": _("Hides who each candidate is until they are contacted."),
        }

    def __init__(self, data: QueryDict | None, offer: Offer, method_field: MethodChoice) -> None:
        self.stored, self.lexicon = offer.spec, current_lexicon()
        self.rows = row_formsets(data, self.stored, self.lexicon)
        self.repeats = 0
        super().__init__(data, instance=offer, initial={"judge_level": self.stored.judge_level})
        self.fields["method"] = method_field
        for name in ("pay_currency", "pay_period"):  # left out, they stay as they are
            self.fields[name].required = False
        # Whatever was ticked is valid: `add_proposed` takes only what the saved advert suggests.
        texts = data.getlist("proposed") if data else [one.text for one in proposals(offer)]
        self.fields["proposed"].choices = [(one, one) for one in texts]  # type: ignore[attr-defined]
        self.is_text_method = method_field.is_text_method
        self.fields["shared_with"].queryset = hiring_managers()  # type: ignore[attr-defined]
        self.default_profiles = {one: default_profile(one).pk for one in (DEFAULT_METHOD, "thesis")}
        self.initial["profile"] = offer.profile_id or self.default_profiles[DEFAULT_METHOD]
        if offer.own_weights:
            own = _("This offer has weights of its own. Choosing another profile drops them.")
            self.fields["profile"].help_text = own

    def clean_description(self) -> str:
        """Browsers send line ends as CR LF, which is no edit."""
        typed, stored = self.cleaned_data["description"], self.stored.description
        is_same = typed.splitlines() == stored.strip().splitlines()
        return stored if is_same else typed.replace("\r\n", "\n")

    def clean_pay_currency(self) -> str:
        return self.cleaned_data["pay_currency"].upper() or self.instance.pay_currency

    def clean_pay_period(self) -> str:
        return self.cleaned_data["pay_period"] or self.instance.pay_period

    def clean(self) -> dict[str, Any]:
        fields = self.cleaned_data
        sent = {name: formset for name, formset in self.rows.items() if formset.is_bound}
        if not all(formset.is_valid() for formset in sent.values()):
            raise forms.ValidationError(_("Some requirements need a correction."))
        changes: dict[str, Any] = {
            name: tuple(one for row in formset for one in row.requirements())
            for name, formset in sent.items()
        }
        for name in ("title", "description", "judge_level"):
            if fields.get(name) is not None:
                changes[name] = fields[name]
        typed = structs.replace(self.stored, **changes)
        spec = without_repeats(typed, self.lexicon)
        self.repeats = len(typed.requirements) - len(spec.requirements)
        if fault := fault_of(spec, by_text=self.is_text_method(fields.get("method", ""))):
            raise forms.ValidationError(fault)
        self.instance.spec = spec
        if not self.errors:
            self.instance.choose(fields["method"], fields["profile"])
        return fields


class AdvertForm(forms.Form):
    text = forms.CharField(
        label=_("Paste the advert"),
        required=False,
        max_length=MAX_DESCRIPTION,
        widget=forms.Textarea({"rows": 6}),
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        required=False,
        help_text=_("An advert in PDF, Word or text, or an offer exported as JSON."),
    )

    def clean(self) -> None:
        file = self.cleaned_data.get("file")
        if not self.errors and bool(file) == bool(self.cleaned_data["text"]):
            raise forms.ValidationError(_("Either paste an advert or choose a file."))
        if file and file.size > MAX_ADVERT_BYTES:
            limit = {"size": filesizeformat(MAX_ADVERT_BYTES)}
            self.add_error("file", _("The file is over %(size)s.") % limit)

    def content(self) -> bytes:
        file = self.cleaned_data["file"]
        return file.read() if file else self.cleaned_data["text"].encode()
