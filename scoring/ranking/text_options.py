from django import forms
from django.utils.translation import gettext as _

from scoring.engine.text.methods import OPTIONS


def option_fields() -> dict[str, forms.ChoiceField]:
    """A list for each option of a text method."""
    labels = {"measure": _("Measure"), "preparation": _("Text"), "scope": _("Scope")}
    return {
        option: forms.ChoiceField(
            choices={"": _("%(option)s: default") % {"option": labels[option]}}
            | {name: _(label) for name, label in choices.items()},
            required=False,
            widget=forms.Select({"aria-label": labels[option]}),
        )
        for option, choices in OPTIONS.items()
    }
