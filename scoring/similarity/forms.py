from typing import Any

from django import forms
from django.http import QueryDict

from offers.models import Offer
from scoring.engine.text import methods
from scoring.engine.text.methods import VECTORISERS, TextMethod, parse_method

# The larger models are downloaded and run only when someone ticks them.
USUAL_METHODS = [
    name for name, one in VECTORISERS.items() if one.runs_on != "sentence-transformers"
]


def _option(label: str, choices: dict[str, str]) -> forms.ChoiceField:
    widget = forms.Select({"class": "form-select form-select-sm", "aria-label": label})
    choices = {"": f"{label}: default", **choices}
    return forms.ChoiceField(choices=choices, required=False, widget=widget)


class MethodsForm(forms.Form):
    method = forms.MultipleChoiceField(
        choices=methods.TEXT_METHODS,
        widget=forms.CheckboxSelectMultiple({"class": "form-check-input"}),
        error_messages={"required": "Tick at least one method."},
    )
    measure = _option("Measure", methods.MEASURES)
    preparation = _option("Text", methods.PREPARATIONS)
    scope = _option("Scope", methods.SCOPES)

    def __init__(self, query: QueryDict, offer: Offer) -> None:
        self.own = []
        if not query and methods.is_text_method(offer.method):
            self.own = [parse_method(offer.method)]
        data: Any = query or {"method": USUAL_METHODS}
        super().__init__(data)

    def chosen(self) -> list[TextMethod]:
        if not self.is_valid():
            return []
        data = self.cleaned_data
        names = (
            f"{name}:{data['preparation']}:{data['scope']}:"
            + (data["measure"] if VECTORISERS[name].takes_measure else "")
            for name in data["method"]
        )
        return list(dict.fromkeys([*self.own, *map(parse_method, names)]))
