"""What the ranking pages accept."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from audit.access import Role, hiring_managers, role_of
from candidates.models import Phase
from localisation.sentences import labelled, number
from offers.models import Offer
from offers.spec import MAX_NAME_LENGTH, MAX_YEARS
from offers.weights import GROUPS, PARTS, SECTIONS, Shares, Weights, normalised, section_label
from scoring.engine.evidence.fit import lines_of
from scoring.engine.results import Status
from scoring.engine.search_query import Expression, InvalidSearch
from scoring.models.verdicts import MAX_LENGTH, Verdict
from scoring.ranking.answer_fields import answer_fields, answer_filters
from scoring.ranking.reasons import reason_to_store
from scoring.ranking.score_summary import asked_sections, requirement_label
from scoring.ranking.table import SORTS, STAGES, Filters
from scoring.ranking.text_search import read_search
from scoring.ranking.verdicts import AWAITED
from scoring.review import decisions, verdicts
from scoring.talent.directory import PoolSearch
from vocabulary.store import current_lexicon
from vocabulary.text.levels import DegreeLevel, degree_labels

MAX_SEARCH = 500
MAX_NOTE = 10_000


class IdsField(forms.RegexField):
    """Numbers with commas between them, so that thousands fit in one field."""

    def __init__(self, most: int, **options: Any) -> None:
        super().__init__(r"^[0-9]{1,18}(,[0-9]{1,18})*\Z", max_length=20 * most, **options)
        self.most = most

    def clean(self, value: Any) -> list[int]:
        ids = [int(one) for one in super().clean(value).split(",") if one]
        if len(ids) > self.most:
            raise forms.ValidationError(
                _("Choose at most %(most)s at once.") % {"most": number(self.most)}
            )
        return ids


class SearchField(forms.CharField):
    def __init__(self, label: Any) -> None:
        super().__init__(label=label, required=False, max_length=MAX_SEARCH)

    def clean(self, value: Any) -> Expression | None:
        try:
            return read_search(super().clean(value))
        except InvalidSearch as error:
            raise forms.ValidationError(str(error)) from error


class FilterForm(forms.Form):
    q = SearchField(gettext_lazy("Search"))
    stage = forms.ChoiceField(
        required=False, choices=[(name, name) for name in (*STAGES, "shortlisted", "set_apart")]
    )
    complete = forms.BooleanField(required=False)
    flagged = forms.BooleanField(required=False)
    waiting = forms.BooleanField(required=False)
    verdict = forms.ChoiceField(
        required=False, choices=[*Verdict.Answer.choices, (AWAITED, gettext_lazy("Awaited"))]
    )
    sort = forms.ChoiceField(
        required=False, choices=[(way + name, name) for name in SORTS for way in ("", "-")]
    )

    def __init__(self, data: QueryDict, offer: Offer, user: User) -> None:
        super().__init__(data)
        if role_of(user) < Role.RECRUITER:  # it would tell them what other managers said
            del self.fields["verdict"]
        spec, self.questions = offer.spec, list(offer.questions.asked())
        self.about_answers = answer_fields(self.questions)
        self.fields.update(self.about_answers)
        choices = [(one.name.lower(), one.label.capitalize()) for one in sorted(Status)[::-1]]
        for column, requirement in enumerate(spec.requirements):
            self.fields[f"r{column}"] = forms.ChoiceField(
                label=requirement_label(requirement), required=False, choices=choices
            )
        self.columns = range(len(spec.requirements))

    def requirement_fields(self) -> list[forms.BoundField]:
        return [self[f"r{column}"] for column in self.columns]

    def answer_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.about_answers]

    def filters(self) -> Filters:
        """A value that means nothing, as in an old bookmark, filters nothing."""
        self.is_valid()
        given = self.cleaned_data
        return Filters(
            search=given.get("q"),
            stage=given.get("stage", ""),
            statuses={
                column: Status[status.upper()]
                for column in self.columns
                if (status := given.get(f"r{column}"))
            },
            answers=answer_filters(self.questions, given),
            complete=given["complete"],
            flagged=given["flagged"],
            waiting=given["waiting"],
            verdict=given.get("verdict", ""),
            sort=given.get("sort", ""),
        )


class WeightsForm(forms.Form):
    """The sliders. Only what the offer asks for has one; the rest keep their saved weight."""

    def __init__(self, data: QueryDict, offer: Offer) -> None:
        spec = offer.spec
        self.saved = {name: 100 * share for name, share in offer.weights.by_name().items()}
        initial = {name: round(share) for name, share in self.saved.items()}
        # A link may name only some of the weights.
        given = {name: data[name] for name in self.saved if name in data}
        super().__init__(initial | given if given else None, initial=initial)
        has_part = bool(spec.requirements), *lines_of(spec, current_lexicon())
        parts = [name for name, is_there in zip(PARTS, has_part, strict=True) if is_there]
        self.parts = parts if offer.method == "evidence" and len(parts) > 1 else []
        groups = [name for name in GROUPS if any(one.group == name for one in spec.technologies)]
        self.sections = asked_sections(spec)
        self.groups = groups if len(groups) > 1 else []
        for name in (*self.parts, *self.sections, *self.groups):
            self.fields[name] = forms.FloatField(
                label=section_label(name), min_value=0, max_value=100
            )

    def sliders(self) -> list[tuple[str, list[forms.BoundField]]]:
        sets: dict[str, Sequence[str]] = {
            _("Parts of the score"): self.parts,
            _("Sections of the requirements"): self.sections,
            _("Groups of IT skills"): self.groups,
        }
        return [(title, [self[name] for name in names]) for title, names in sets.items() if names]

    def clean(self) -> None:
        for names in (self.parts, self.sections, self.groups):
            if names and not self.errors and not any(self.cleaned_data[name] for name in names):
                raise forms.ValidationError(_("At least one weight must be above zero."))

    def weights(self) -> Weights | None:
        return Weights(*map(self._shares, (SECTIONS, GROUPS, PARTS))) if self.is_valid() else None

    def _shares(self, names: tuple[str, ...]) -> Shares:
        first, second, third, fourth = (
            self.cleaned_data.get(one, self.saved[one]) for one in names
        )
        return normalised((first, second, third, fourth))


class DecisionForm(forms.Form):
    applications = IdsField(decisions.MOST_AT_ONCE, label=gettext_lazy("Applications"))
    versions = IdsField(decisions.MOST_AT_ONCE)
    decision = forms.ChoiceField(
        choices=[
            (name, name)
            for name in ("advance", "decline", "reinstate", *map(str.lower, Phase.names))
        ]
    )
    reason = forms.CharField(
        label=gettext_lazy("Reason"), required=False, max_length=decisions.MAX_REASON
    )

    def clean(self) -> None:
        given = self.cleaned_data
        if self.errors:
            return
        if len(given["applications"]) != len(given["versions"]):
            raise forms.ValidationError(_("Reload the page and try again."))
        if given["decision"] == "decline" and not given["reason"]:
            raise forms.ValidationError(_("Give a reason for declining."))

    def seen(self) -> dict[int, int]:
        given = self.cleaned_data
        return dict(zip(given["applications"], given["versions"], strict=True))

    def change(self) -> decisions.Change:
        match self.cleaned_data["decision"]:
            case "advance":
                return decisions.advance
            case "decline":
                return decisions.decline(reason_to_store(self.cleaned_data["reason"]))
            case "reinstate":
                return decisions.reinstate
            case phase:
                return decisions.move_to(Phase[phase.upper()])


class ClearanceForm(forms.Form):
    applications = IdsField(decisions.MOST_AT_ONCE, label=gettext_lazy("Applications"))
    licence = forms.CharField(required=False, max_length=MAX_NAME_LENGTH)
    withdraw = forms.BooleanField(required=False)


class InterviewForm(forms.Form):
    at = forms.DateTimeField(label=gettext_lazy("Date and time"))


class NoteField(forms.CharField):
    def to_python(self, value: Any) -> str:
        # A browser counts a line break as one character, and sends it as two.
        return (super().to_python(value) or "").replace("\r\n", "\n")


class NoteForm(forms.Form):
    text = NoteField(label=gettext_lazy("Note"), max_length=MAX_NOTE)


class AskForm(forms.Form):
    applications = IdsField(verdicts.MOST_AT_ONCE, label=gettext_lazy("Applications"))
    managers = forms.ModelMultipleChoiceField(
        hiring_managers(),
        label=gettext_lazy("Managers"),
        error_messages={"required": gettext_lazy("Choose at least one.")},
    )
    question = NoteField(label=gettext_lazy("Question"), required=False, max_length=MAX_LENGTH)


class VerdictForm(forms.Form):
    answer = forms.ChoiceField(
        choices=Verdict.Answer.choices,
        error_messages={"required": gettext_lazy("Choose yes, maybe or no.")},
    )
    reason = NoteField(
        max_length=MAX_LENGTH,
        error_messages={"required": gettext_lazy("Give a reason, however short.")},
    )


class ChosenForm(forms.Form):
    ids = IdsField(500, label=gettext_lazy("People"))


class SearchForm(forms.Form):
    text = SearchField(gettext_lazy("Name or words in the CV"))
    technology = forms.CharField(label=gettext_lazy("Skill"), required=False, max_length=MAX_SEARCH)
    years = forms.FloatField(
        label=gettext_lazy("Years, at least"), required=False, min_value=0, max_value=MAX_YEARS
    )
    language = forms.CharField(
        label=gettext_lazy("Language"), required=False, max_length=MAX_SEARCH
    )
    degree = forms.TypedChoiceField(
        label=gettext_lazy("Degree, at least"),
        required=False,
        choices=lambda: [("", pgettext("filter", "Any")), *degree_labels().items()],
        coerce=lambda value: DegreeLevel(int(value)),
        empty_value=None,
    )

    def search(self) -> PoolSearch:
        return PoolSearch(**self.cleaned_data)


def first_error(form: forms.Form) -> str:
    name, errors = next(iter(form.errors.items()))
    return labelled(form[name].label, errors[0]) if name in form.fields else str(errors[0])
