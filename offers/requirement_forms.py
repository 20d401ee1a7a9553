"""The rows of the offer form: one formset for each kind of requirement."""

import re
from collections.abc import Collection
from typing import Any

import msgspec
from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from offers.spec import (
    KIND_OF,
    MAX_NAME_LENGTH,
    MAX_REQUIREMENTS,
    MAX_YEARS,
    REQUIREMENT_FIELDS,
    EducationRequirement,
    LanguageRequirement,
    LicenceRequirement,
    OfferSpec,
    Requirement,
    RoleRequirement,
    SkillRequirement,
    TechnologyRequirement,
)
from offers.syone import LANGUAGE_LEVELS, TECHNOLOGY_LEVELS
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import GROUP_LABELS
from vocabulary.text.levels import Proficiency, degree_labels

_SAYS_ANY = re.compile(r"\b(?:or|ou)\s", re.IGNORECASE)
_LISTED = re.compile(r"[,;|](?:\s*(?:and|e|et)\s)?|\s(?:and|e|et)\s(?=[^,;\s]*$)")


def _name(label: Any, kind: str, example: Any) -> forms.CharField:
    attrs = {"data-kind": kind, "placeholder": example, "maxlength": MAX_NAME_LENGTH}
    return forms.CharField(label=label, required=False, widget=forms.TextInput(attrs))


def _years() -> forms.FloatField:
    widget = forms.NumberInput({"placeholder": pgettext_lazy("number of years", "Any")})
    return forms.FloatField(
        label=_("Years"), required=False, min_value=0, max_value=MAX_YEARS, widget=widget
    )


def _choice(label: Any, labels: dict[Any, Any], initial: int) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label, choices=labels, coerce=int, initial=initial, required=False, empty_value=None
    )


def _level(names: dict[Proficiency, str]) -> forms.TypedChoiceField:
    labels = {level: _(name) for level, name in names.items()}
    return _choice(_("Level"), labels, Proficiency.GOOD)


def _need() -> forms.TypedChoiceField:
    return _choice(
        pgettext_lazy("of a requirement", "Need"), {1: _("Must have"), 0: _("Nice to have")}, 1
    )


class RowForm(forms.Form):
    """A row that was removed or left blank asks for nothing."""

    holds: type[Requirement]
    heading: Any
    add_label: Any
    remove_label: Any
    purpose: Any = ""
    separators = ",;"  # that may mean "and" as well as "or" in a name

    core = forms.NullBooleanField(
        label=_("Core"),
        widget=forms.Select(
            choices=[
                ("", pgettext_lazy("core or not", "Automatic")),
                ("true", _("Core")),
                ("false", _("Not core")),
            ]
        ),
    )
    knockout = forms.BooleanField(label=_("Knock-out"), required=False)
    means = forms.ChoiceField(
        choices={
            "each": _("Each of them"),
            "any": _("Any one of them"),
            "one": _("It is one thing"),
        },
        widget=forms.RadioSelect,
        required=False,
    )

    def __init__(
        self, *args: Any, stored: Collection[str], lexicon: Lexicon, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.stored, self.lexicon = stored, lexicon
        for field in self.main_fields:
            is_select = field.widget_type == "select"
            field.field.widget.attrs["class"] = "form-select" if is_select else "form-control"
        if self.initial and self.lists_several:
            self.initial["means"] = "any"  # as it has been scored

    @property
    def typed(self) -> str:
        return (self["name"].value() or "").strip()

    @property
    def main_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in RowForm.base_fields]

    @property
    def lists_several(self) -> bool:
        """Whether the name is a list that does not say whether each or any is meant."""
        if _SAYS_ANY.search(self.typed) or not set(self.typed) & set(self.separators):
            return False
        return len(self.lexicon.alternatives(KIND_OF[self.holds], self.typed[:MAX_NAME_LENGTH])) > 1

    def clean(self) -> None:
        fields = self.cleaned_data
        is_new = self.typed not in self.stored
        if fields.get("years") and not self.typed:
            self.add_error("name", _("Give a name, or remove the row."))
        if is_new and len(self.typed) > MAX_NAME_LENGTH:
            message = _("A name can have at most %(most)s characters.")
            self.add_error("name", message % {"most": MAX_NAME_LENGTH})
        if fields.get("knockout") and fields.get("required") == 0:
            self.add_error("knockout", _("Only a must-have can be a knock-out."))
        if is_new and self.lists_several and not fields.get("means"):
            self.add_error("means", _("Say which is meant."))

    def requirements(self) -> list[Requirement]:
        fields = {key: value for key, value in self.cleaned_data.items() if value not in ("", None)}
        if not self.asks_for_something(fields):
            return []
        fields["years"] = fields.get("years") or None
        names = self._names(fields.get("name", ""), fields.get("means"))
        return [msgspec.convert({**fields, "name": one}, self.holds, strict=False) for one in names]

    def asks_for_something(self, fields: dict[str, Any]) -> bool:
        return "name" in fields

    def _names(self, name: str, means: str | None) -> list[str]:
        if not self.lists_several or (name in self.stored and means in (None, "any")):
            return [name]
        if means == "one":
            return [" ".join(re.sub("[,;/|]", " ", name).split())]
        parts = [
            part
            for item in _LISTED.split(name)
            for part in (self._slashed(item.strip()) if item.strip() else [])
        ]
        return parts if means == "each" else [" or ".join(parts)]

    def _slashed(self, item: str) -> list[str]:
        """ "HTML/CSS" is two things, and "CI/CD" one."""
        names = self.lexicon.alternatives(KIND_OF[self.holds], item)
        return names if len(names) > 1 else [item]


class RoleForm(RowForm):
    holds, heading = RoleRequirement, _("Experience")
    add_label, remove_label = _("Add a role"), _("Remove this role")
    name = _name(pgettext_lazy("occupation", "Role"), "role", _("e.g. Accountant"))
    years = _years()
    required = _need()


class SkillForm(RowForm):
    holds, heading = SkillRequirement, _("Skills")
    add_label, remove_label = _("Add a skill"), _("Remove this skill")
    purpose = _("In your own words. Write “or” between alternatives.")
    separators = ",;/"
    name = _name(_("Skill"), "skill", _("e.g. Month-end close"))
    years = _years()
    required = _need()


class LicenceForm(RowForm):
    holds, heading = LicenceRequirement, _("Licences")
    add_label, remove_label = _("Add a licence"), _("Remove this licence")
    purpose = _("Licences, certificates, permits and professional registration.")
    separators = ",;/"
    name = _name(_("Licence"), "licence", _("e.g. Driving licence"))
    required = _need()


class TechnologyForm(RowForm):
    holds, heading = TechnologyRequirement, _("Software and technologies")
    add_label, remove_label = _("Add a technology"), _("Remove this technology")
    purpose = _("For those that you need at a certain level.")
    separators = ",;/"
    name = _name(_("Technology"), "technology", _("e.g. Excel"))
    group = forms.ChoiceField(
        label=_("Group"),
        choices={group: _(label) for group, label in GROUP_LABELS.items()},
        initial="tools",
        required=False,
    )
    level = _level(TECHNOLOGY_LEVELS)
    years = _years()
    required = _need()

    def requirements(self) -> list[Requirement]:
        """Of "Java, PostgreSQL", each goes to its own group."""
        listed = super().requirements()
        if len(listed) < 2:
            return listed
        terms = [self.lexicon.lookup("technology", one.name) for one in listed]
        return [
            msgspec.structs.replace(one, group=term.group) if term else one
            for one, term in zip(listed, terms, strict=True)
        ]


class EducationForm(RowForm):
    holds, heading = EducationRequirement, _("Education")
    add_label, remove_label = _("Add a degree"), _("Remove this degree")
    separators = ""  # nobody is asked for a degree in each of several areas
    name = _name(_("Area of study"), "area", _("Any area"))
    level = forms.TypedChoiceField(
        label=_("Level"),
        choices=lambda: [("", _("Not asked")), *degree_labels().items()],
        coerce=int,
        required=False,
    )
    finished = _choice(
        pgettext_lazy("of a degree", "State"),
        {1: pgettext_lazy("of a degree", "Finished"), 0: _("May be unfinished")},
        1,
    )
    required = _need()

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("name") and not self.cleaned_data.get("level"):
            self.add_error("level", _("Choose a level."))

    def asks_for_something(self, fields: dict[str, Any]) -> bool:
        return "level" in fields


class LanguageForm(RowForm):
    holds, heading = LanguageRequirement, _("Languages")
    add_label, remove_label = _("Add a language"), _("Remove this language")
    separators = ",;/"
    name = _name(pgettext_lazy("spoken", "Language"), "language", _("e.g. English"))
    level = _level(LANGUAGE_LEVELS)
    required = _need()


ROW_FORMS = (RoleForm, SkillForm, LicenceForm, TechnologyForm, EducationForm, LanguageForm)


def row_formsets(data: QueryDict | None, spec: OfferSpec, lexicon: Lexicon) -> dict[str, Any]:
    """Formsets by the name of the OfferSpec field that each one fills.

    A section that `data` leaves out stays unbound, and shows what the offer has.
    """
    formsets = {}
    for form in ROW_FORMS:
        field = REQUIREMENT_FIELDS[form.holds]
        stored = getattr(spec, field)
        rows = [row_values(requirement) for requirement in stored]
        sent = data if data and f"{field}-TOTAL_FORMS" in data else None
        factory = forms.formset_factory(
            form,
            extra=0 if rows else 1,
            max_num=2 * MAX_REQUIREMENTS,
            absolute_max=2 * MAX_REQUIREMENTS,
            validate_max=True,
        )
        formsets[field] = factory(
            sent,
            initial=None if sent else rows,
            prefix=field,
            form_kwargs={"stored": {one.name for one in stored}, "lexicon": lexicon},
        )
    return formsets


def row_values(requirement: Requirement) -> dict[str, Any]:
    """As the fields of its row hold them."""
    values = {
        key: int(value) if isinstance(value, int | float) and value == int(value) else value
        for key, value in msgspec.structs.asdict(requirement).items()
    }
    core = {None: "", True: "true", False: "false"}[requirement.core]
    return values | {"core": core, "knockout": requirement.knockout}
