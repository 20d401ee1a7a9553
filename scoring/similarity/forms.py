from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from offers.models import Offer
from scoring.engine.text import methods
from scoring.engine.text.methods import VECTORISERS, TextMethod, parse_method
from scoring.ranking.text_options import option_fields

# A sentence model is downloaded and run only when someone ticks it.
USUAL_METHODS = [name for name, one in VECTORISERS.items() if one.runs_on == "words"]


class MethodsForm(forms.Form):
    method = forms.MultipleChoiceField(
        choices=methods.TEXT_METHODS,
        widget=forms.CheckboxSelectMultiple({"class": "form-check-input"}),
        error_messages={"required": gettext_lazy("Tick at least one method.")},
    )

    def __init__(self, query: QueryDict, offer: Offer) -> None:
        self.own = []
        if not query and methods.is_text_method(offer.method):
            self.own = [parse_method(offer.method)]
        data: Any = query or {"method": USUAL_METHODS}
        super().__init__(data)
        for name, field in option_fields().items():
            field.widget.attrs["class"] = "form-select form-select-sm"
            self.fields[name] = field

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
