"""The offer form's choice of ranking method. The form lies below scoring, so it is handed in."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from offers.forms import MethodChoice
from scoring.engine.methods import METHODS
from scoring.engine.text.methods import (
    TEXT_METHODS,
    is_installed,
    is_text_method,
    parse_method,
)
from scoring.ranking.text_options import option_fields


def checked_method(name: str) -> str:
    """The method's one spelling. The ValueError's message is for the user."""
    return name if name in METHODS else parse_method(name).name


class MethodWidget(forms.MultiWidget):
    def decompress(self, value: str | None) -> list[str | None]:
        if not value or not is_text_method(value):
            return [value]
        method = parse_method(value)
        return [method.vectoriser, method.measure, method.preparation, method.scope]


class MethodField(forms.MultiValueField, MethodChoice):
    def __init__(self, present: str) -> None:
        """A method that is not installed is listed only for an offer that already has it."""
        by_text = {
            name: label
            if is_installed(name)
            else _("%(method)s (not installed)") % {"method": label}
            for name, label in TEXT_METHODS.items()
            if is_installed(name) or name == present.partition(":")[0]
        }
        groups: dict[str, Any] = {
            _("By requirements"): {name: _(label) for name, label in METHODS.items()},
            _("By similarity of text"): by_text,
        }
        fields = [forms.ChoiceField(choices=groups)]
        fields[0].widget.attrs["aria-label"] = _("Method")
        for field in option_fields().values():
            field.widget.attrs["data-text-option"] = True
            fields.append(field)
        widget = MethodWidget([field.widget for field in fields], {"class": "form-select"})
        super().__init__(fields, widget=widget, require_all_fields=False, label=_("Ranking method"))

    def is_text_method(self, name: str) -> bool:
        return is_text_method(name)

    def compress(self, data_list: list[str]) -> str:
        name = data_list[0] if data_list[0] in METHODS else ":".join(data_list)
        try:
            return checked_method(name)
        except ValueError as error:
            raise forms.ValidationError(str(error)) from error
