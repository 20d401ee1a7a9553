"""The rows of the offer form: one formset for each kind of requirement."""

from typing import Any

import msgspec
from django import forms
from django.http import QueryDict

from offers.spec import (
    MAX_NAME_LENGTH,
    MAX_REQUIREMENTS,
    MAX_YEARS,
    REQUIREMENT_FIELDS,
    EducationRequirement,
    LanguageRequirement,
    OfferSpec,
    Requirement,
    RoleRequirement,
    TechnologyRequirement,
)
from offers.syone import LANGUAGE_LEVELS, TECHNOLOGY_LEVELS
from offers.weights import GROUPS
from vocabulary.text.levels import DEGREE_LABELS, Proficiency


def _name(label: str, kind: str, example: str) -> forms.CharField:
    attrs = {"data-kind": kind, "placeholder": example, "autocomplete": "off"}
    return forms.CharField(
        label=label, required=False, max_length=MAX_NAME_LENGTH, widget=forms.TextInput(attrs)
    )


def _years() -> forms.FloatField:
    widget = forms.NumberInput({"placeholder": "Any"})
    return forms.FloatField(required=False, min_value=0, max_value=MAX_YEARS, widget=widget)


def _choice(label: str, labels: dict[Any, str], initial: int) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label, choices=labels, coerce=int, initial=initial, required=False, empty_value=None
    )


def _need() -> forms.TypedChoiceField:
    return _choice("Need", {1: "Must have", 0: "Nice to have"}, 1)


class RowForm(forms.Form):
    """A row that was removed or left blank asks for nothing."""

    holds: type[Requirement]
    heading: str
    noun: str

    def clean(self) -> None:
        if self.cleaned_data.get("years") and self.cleaned_data.get("name") == "":
            self.add_error("name", "Give a name, or remove the row.")

    def requirement(self) -> Requirement | None:
        fields = {key: value for key, value in self.cleaned_data.items() if value not in ("", None)}
        if not self.asks_for_something(fields):
            return None
        fields = {"name": "", **fields, "years": fields.get("years") or None}
        return msgspec.convert(fields, self.holds, strict=False)

    def asks_for_something(self, fields: dict[str, Any]) -> bool:
        return "name" in fields


class RoleForm(RowForm):
    holds, heading, noun = RoleRequirement, "Experience", "role"
    name = _name("Role", "role", "Data Engineer")
    years = _years()
    required = _need()


class EducationForm(RowForm):
    holds, heading, noun = EducationRequirement, "Education", "degree"
    name = _name("Area of study", "area", "Any area")
    level = forms.TypedChoiceField(
        choices=[("", "Not asked"), *DEGREE_LABELS.items()], coerce=int, required=False
    )
    finished = _choice("State", {1: "Finished", 0: "May be unfinished"}, 1)
    required = _need()

    def clean(self) -> None:
        if self.cleaned_data.get("name") and not self.cleaned_data.get("level"):
            self.add_error("level", "Choose a level.")

    def asks_for_something(self, fields: dict[str, Any]) -> bool:
        return "level" in fields


class LanguageForm(RowForm):
    holds, heading, noun = LanguageRequirement, "Languages", "language"
    name = _name("Language", "language", "English")
    level = _choice("Level", LANGUAGE_LEVELS, Proficiency.GOOD)
    required = _need()


class TechnologyForm(RowForm):
    holds, heading, noun = TechnologyRequirement, "Technologies and skills", "technology"
    name = _name("Technology or skill", "technology", "AWS or Azure")
    group = forms.ChoiceField(
        choices={group: group.replace("_", " ").capitalize() for group in GROUPS},
        initial="tools",
        required=False,
    )
    level = _choice("Level", TECHNOLOGY_LEVELS, Proficiency.GOOD)
    years = _years()
    required = _need()


def row_formsets(data: QueryDict | None, spec: OfferSpec) -> dict[str, Any]:
    """Formsets by the name of the OfferSpec field that each one fills."""
    formsets = {}
    for form in (RoleForm, TechnologyForm, EducationForm, LanguageForm):
        field = REQUIREMENT_FIELDS[form.holds]
        rows = [_initial(requirement) for requirement in getattr(spec, field)]
        factory = forms.formset_factory(
            form, extra=0 if rows else 1, max_num=2 * MAX_REQUIREMENTS, validate_max=True
        )
        formsets[field] = factory(data, initial=None if data else rows, prefix=field)
    return formsets


def _initial(requirement: Requirement) -> dict[str, Any]:
    return {
        key: int(value) if isinstance(value, int | float) and value == int(value) else value
        for key, value in msgspec.structs.asdict(requirement).items()
    }
