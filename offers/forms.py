from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.http import QueryDict
from django.template.defaultfilters import filesizeformat
from msgspec import structs

from audit.access import hiring_managers
from offers.models import DEFAULT_METHOD, POSTING_FIELDS, Offer, WeightProfile, default_profile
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


class OfferForm(forms.ModelForm):
    profile = forms.ModelChoiceField(
        WeightProfile.objects.all(), label="Weight profile", empty_label=None
    )
    shared_with = forms.ModelMultipleChoiceField(
        User.objects.none(),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        label="Share with hiring managers",
        help_text="They can read this offer's ranking and comment on it.",
    )

    judge_level = forms.NullBooleanField()  # None where a sender knows nothing of it
    proposed = forms.MultipleChoiceField(
        required=False,
        widget=forms.CheckboxSelectMultiple,
        label="Questions that the advert suggests",
        help_text="Tick those that the application form should ask.",
    )

    class Meta:
        model = Offer
        fields = [
            "title", "description", "method", "profile", "limit", "blind", "shared_with", "version",
            "published", *POSTING_FIELDS,
        ]  # fmt: skip
        widgets = {"description": forms.Textarea({"rows": 4}), "version": forms.HiddenInput}
        labels = {"published": "Publish this offer", "remote": "The work can be done remotely"}
        help_texts = {
            "published": "Anyone can then read its title, its description and what follows here, "
            "and apply. Requirements, weights and applicants stay private.",
            "description": "Optional. Its duties are compared with each CV.",
            "limit": "How many are shown above the rest. Empty uses the profile's number.",
            "blind": "Hides who each candidate is until they are contacted.",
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
            self.fields[
                "profile"
            ].help_text = "This offer has weights of its own. Choosing another profile drops them."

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
            raise forms.ValidationError("Some requirements need a correction.")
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
        label="Paste the advert",
        required=False,
        max_length=50_000,
        widget=forms.Textarea({"rows": 6}),
    )
    file = forms.FileField(
        label="Or choose a file",
        required=False,
        help_text="An advert in PDF, Word or text, or an offer exported as JSON.",
    )

    def clean(self) -> None:
        file = self.cleaned_data.get("file")
        if not self.errors and bool(file) == bool(self.cleaned_data["text"]):
            raise forms.ValidationError("Either paste an advert or choose a file.")
        if file and file.size > MAX_ADVERT_BYTES:
            self.add_error("file", f"The file is over {filesizeformat(MAX_ADVERT_BYTES)}.")

    def content(self) -> bytes:
        file = self.cleaned_data["file"]
        return file.read() if file else self.cleaned_data["text"].encode()
