"""The form in which a recruiter writes a question."""

from typing import Any

from django import forms

from offers.models import Question

Kind = Question.Kind
MOST_CHOICES = 12
LONGEST_CHOICE = 100
ASKED_ALREADY = "The offer asks this already."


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
    choices = LinesField(required=False, max_length=5000, help_text="One on each line.")
    failing_answer = forms.ChoiceField(
        label="Knock-out",
        required=False,
        choices=[
            ("", "None"),
            ("no", "Set apart those who answer No"),
            ("yes", "Set apart those who answer Yes"),
        ],
    )
    failing_choices = LinesField(
        label="Knock-out: set apart those who choose",
        required=False,
        max_length=5000,
        help_text="Repeat those choices here, one on each line, or leave it empty.",
    )

    class Meta:
        model = Question
        fields = ["text", "kind", "choices", "least", "most", "required"]
        labels = {
            "least": "Knock-out: set apart below",
            "most": "Knock-out: set apart above",
            "required": "Applicants must answer it",
        }

    def __init__(self, data: Any, question: Question) -> None:
        super().__init__(data, instance=question)
        if question.kind == Kind.YES_NO:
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
        if given["kind"] == Kind.YES_NO:
            failing = list(filter(None, [given["failing_answer"]]))
        if given["kind"] == Kind.CHOICE:
            failing = given["failing_choices"]
            self._check_choices(given["choices"], failing)
        else:
            given["choices"] = []
        if given["kind"] != Kind.NUMBER:
            given["least"] = given["most"] = None
        elif None not in (given["least"], given["most"]) and given["least"] > given["most"]:
            self.add_error("most", "This would set everybody apart.")
        self.instance.failing = failing

    def _check_choices(self, choices: list[str], failing: list[str]) -> None:
        if not 2 <= len(choices) <= MOST_CHOICES or max(map(len, choices)) > LONGEST_CHOICE:
            limits = f"2 to {MOST_CHOICES} choices, of at most {LONGEST_CHOICE} characters each"
            self.add_error("choices", f"Give {limits}.")
        elif unknown := [one for one in failing if one not in choices]:
            self.add_error("failing_choices", f"“{unknown[0]}” is not one of the choices.")
        elif len(failing) == len(choices):
            self.add_error("failing_choices", "This would set everybody apart.")
