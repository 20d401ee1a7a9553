"""The form in which a recruiter writes a question."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from offers.models import Question

QuestionKind = Question.Kind
MOST_CHOICES = 12
LONGEST_CHOICE = 100
ASKED_ALREADY = gettext_lazy("The offer asks this already.")


def is_asked_elsewhere(question: Question, text: str) -> bool:
    return question.offer.questions.asked().exclude(pk=question.pk).filter(text=text).exists()


class LinesField(forms.CharField):
    widget = forms.Textarea({"rows": 3})

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        lines = (" ".join(line.split()) for line in super().clean(value).splitlines())
        return list(dict.fromkeys(filter(None, lines)))


class QuestionForm(forms.ModelForm):
    choices = LinesField(
        label=gettext_lazy("Choices"),
        required=False,
        max_length=5000,
        help_text=gettext_lazy("One on each line."),
    )
    failing_answer = forms.ChoiceField(
        label=pgettext_lazy("question", "Knock-out"),
        required=False,
        choices=[
            ("", pgettext_lazy("knock-out", "None")),
            ("no", gettext_lazy("Set apart those who answer No")),
            ("yes", gettext_lazy("Set apart those who answer Yes")),
        ],
    )
    failing_choices = LinesField(
        label=gettext_lazy("Knock-out: set apart those who choose"),
        required=False,
        max_length=5000,
        help_text=gettext_lazy("Repeat those choices here, one on each line, or leave it empty."),
    )

    class Meta:
        model = Question
        fields = ["text", "kind", "choices", "least", "most", "required"]
        labels = {
            "text": gettext_lazy("Question"),
            "kind": pgettext_lazy("kind of question", "Answer"),
            "least": gettext_lazy("Knock-out: set apart below"),
            "most": gettext_lazy("Knock-out: set apart above"),
            "required": gettext_lazy("Applicants must answer it"),
        }

    def __init__(self, data: Any, question: Question) -> None:
        super().__init__(data, instance=question)
        if question.kind == QuestionKind.YES_NO:
            self.initial["failing_answer"] = next(iter(question.failing), "")
        else:
            self.initial["failing_choices"] = question.failing
        self.is_answered = bool(question.pk) and question.answers.exists()
        for name in ("text", "kind"):  # or the answers would be to another question
            self.fields[name].disabled = self.is_answered

    def clean_text(self) -> str:
        text = self.cleaned_data["text"]
        if is_asked_elsewhere(self.instance, text):
            raise forms.ValidationError(ASKED_ALREADY)
        return text

    def clean(self) -> None:
        """What belongs to another kind of answer is dropped."""
        given = self.cleaned_data
        if self.errors:
            return
        failing = []
        if given["kind"] == QuestionKind.YES_NO:
            failing = list(filter(None, [given["failing_answer"]]))
        if given["kind"] == QuestionKind.CHOICE:
            failing = given["failing_choices"]
            self._check_choices(given["choices"], failing)
        else:
            given["choices"] = []
        if given["kind"] != QuestionKind.NUMBER:
            given["least"] = given["most"] = None
        elif None not in (given["least"], given["most"]) and given["least"] > given["most"]:
            self.add_error("most", _("This would set everybody apart."))
        self.instance.failing = failing

    def _check_choices(self, choices: list[str], failing: list[str]) -> None:
        if not 2 <= len(choices) <= MOST_CHOICES or max(map(len, choices)) > LONGEST_CHOICE:
            problem = _("Give 2 to %(most)d choices, of at most %(longest)d characters each.")
            self.add_error("choices", problem % {"most": MOST_CHOICES, "longest": LONGEST_CHOICE})
        elif unknown := [one for one in failing if one not in choices]:
            self.add_error(
                "failing_choices",
                _("“%(choice)s” is not one of the choices.") % {"choice": unknown[0]},
            )
        elif len(failing) == len(choices):
            self.add_error("failing_choices", _("This would set everybody apart."))
