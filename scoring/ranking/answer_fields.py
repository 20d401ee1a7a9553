"""The fields that filter an offer's table by its applicants' answers."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from offers.models import Question
from scoring.ranking.answers import AnswerFilter, shown

SMALL = {"class": "form-control form-control-sm"}


def answer_fields(questions: list[Question]) -> dict[str, forms.Field]:
    fields: dict[str, forms.Field] = {}
    for question in questions:
        name, text = f"a{question.pk}", question.text
        if question.kind == Question.Kind.NUMBER:
            for bound, label in (("least", _("At least")), ("most", _("At most"))):
                fields[f"{name}_{bound}"] = forms.FloatField(
                    label=f"{text} {label}",
                    required=False,
                    widget=forms.NumberInput({**SMALL, "placeholder": pgettext("filter", "Any")}),
                )
        elif question.kind == Question.Kind.TEXT:
            widget = forms.TextInput({**SMALL, "placeholder": _("Contains")})
            fields[name] = forms.CharField(label=text, required=False, widget=widget)
        else:
            fields[name] = forms.ChoiceField(
                label=text,
                required=False,
                choices=[
                    ("", pgettext("filter", "Any")),
                    *((one, shown(question, one)) for one in question.options),
                ],
                widget=forms.Select({"class": "form-select form-select-sm"}),
            )
    return fields


def answer_filters(questions: list[Question], given: dict[str, Any]) -> tuple[AnswerFilter, ...]:
    filters = (
        AnswerFilter(
            one.pk,
            given.get(f"a{one.pk}", ""),
            given.get(f"a{one.pk}_least"),
            given.get(f"a{one.pk}_most"),
        )
        for one in questions
    )
    return tuple(one for one in filters if one != AnswerFilter(one.question))
