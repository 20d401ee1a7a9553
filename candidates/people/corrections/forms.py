"""The form that corrects one entry. It refuses wording that the ranking could not read."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.core.validators import validate_email
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from candidates.parsing.masking import MASK
from candidates.people.corrections.parts import LIST_FIELDS, PARTS, YES
from vocabulary.text.dates import read_dates
from vocabulary.text.durations import read_months
from vocabulary.text.proficiency import read_proficiency

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

GROUPS = {
    "": "",
    "programming_languages": gettext_lazy("Programming languages"),
    "databases": gettext_lazy("Databases"),
    "operating_systems": gettext_lazy("Operating systems"),
    "tools": gettext_lazy("Tools"),
}
LINES = {"summary": 6, "description": 6, "subjects": 3, "technologies": 2} | dict.fromkeys(
    LIST_FIELDS, 2
)
LEVELS = {"level", "reading", "writing", "speaking", "listening"}
EXAMPLES = {
    "dates": gettext_lazy(
        "Such as 03/2019 – 11/2021, 2016 – 2019 or Jan 2022 – present. Days come first."
    ),
    "duration": gettext_lazy("Such as 3 years or 1Y6M."),
    "level": gettext_lazy("Such as B2, good, advanced or native."),
}


def _field(name: str, label: "StrOrPromise") -> forms.Field:
    if name == "unfinished":
        return forms.BooleanField(label=label, required=False)
    if name == "group":
        return forms.ChoiceField(label=label, choices=list(GROUPS.items()), required=False)
    if name == "dated":
        return forms.DateField(
            label=label,
            widget=forms.DateInput({"type": "date"}),
            help_text=_("A job that runs to the present is counted up to this day."),
        )
    widget = forms.Textarea({"rows": LINES[name]}) if name in LINES else forms.TextInput()
    hint = _("One on each line.") if name in LIST_FIELDS else EXAMPLES.get(name, "")
    return forms.CharField(
        label=label, required=False, widget=widget, max_length=50_000, help_text=hint
    )


class EntryForm(forms.Form):
    def __init__(self, part: str, shown: dict[str, str], data: Any = None) -> None:
        # A browser would drop the line breaks of a one-line field, and join its words.
        shown = {
            name: text if name in LINES else " ".join(text.split()) for name, text in shown.items()
        }
        super().__init__(data, initial=shown)
        self.part, self.shown = part, shown
        self.fields.update(
            (name, _field(name, label)) for name, label in PARTS[part].fields.items()
        )
        if part in ("languages", "skills"):
            self.fields["name"].required = True
        next(iter(self.fields.values())).widget.attrs["autofocus"] = True
        self.changes: dict[str, str] = {}

    def clean(self) -> None:
        typed = {name: _as_text(value) for name, value in self.cleaned_data.items()}
        for name, text in typed.items():
            if text == _as_text(self.shown.get(name, "")).strip():
                continue
            if problem := _problem(name, text):
                self.add_error(name, problem)
            self.changes[name] = text
        if PARTS[self.part].repeats and not self.errors and not any(typed.values()):
            raise forms.ValidationError(_("Fill in at least one field."))


def _as_text(value: object) -> str:
    return YES if value is True else str(value or "").replace("\r\n", "\n")


def _problem(name: str, text: str) -> str:
    if not text:
        return ""
    if MASK in text:
        return _("Take out the blacked-out words, or leave this field as it was.")
    if name == "emails":
        return _problem_of_addresses(text)
    if name == "dates":
        dates = read_dates(text)
        if not dates or dates.unsure or not dates.periods:
            return _("These dates cannot be read.")
    if name == "dated" and not "1950" <= text <= timezone.localdate().isoformat():
        return _("The date must be between 1950 and today.")
    if name == "duration" and read_months(text) is None:
        return _("This duration cannot be read.")
    if name in LEVELS and read_proficiency(text) is None:
        return " ".join([_("This level cannot be read."), str(EXAMPLES["level"])])
    return ""


def _problem_of_addresses(text: str) -> str:
    for line in filter(None, text.splitlines()):
        try:
            validate_email(line.strip())
        except forms.ValidationError:
            return _("“%(line)s” is not an e-mail address. Write one on each line.") % {
                "line": line
            }
    return ""
