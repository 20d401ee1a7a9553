"""The form that applicants fill in."""

import functools
import re
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from candidates.models import Sex
from careers import guards
from careers.arrivals import SentAnswer, SentForm
from careers.terms import FormTerms
from localisation.choosing import active_language
from offers.models import Question
from scoring.forms import NoteField
from scoring.ranking.answers import shown

CV_ENDINGS = (
    ".pdf", ".doc", ".docx", ".odt", ".rtf", ".txt", ".jpg", ".jpeg", ".png", ".html", ".xml",
    ".json",
)  # fmt: skip
# Kinds of file that people do send, and that are never one readable CV.
NO_CV = re.compile(r"\.(?:zip|rar|7z|gz|tar|eml|msg|pages|heic|exe|lnk|url|gdoc)\Z", re.IGNORECASE)
LARGEST_NUMBER = 10**9
TOO_LARGE = gettext_lazy("The file is larger than %(most)d MB. Choose a smaller one.")
BAIT = "subject_line"  # a field that people never see, and bots fill in


class TypedNumberField(forms.FloatField):
    """People write 2,5 and 2.5 in any language. Only 1,500 and 1.500 could mean two things."""

    widget = forms.TextInput({"inputmode": "decimal", "maxlength": 20})

    def to_python(self, value: Any) -> Any:
        typed = "".join(str(value or "").split())
        if re.fullmatch(r"[1-9]\d{0,2}(?:[.,]\d{3})+(?:[.,]\d+)?", typed):
            raise forms.ValidationError(_("Write the number without a thousands separator."))
        return super().to_python(typed.replace(",", "."))


class ApplicationForm(forms.Form):
    def __init__(self, terms: FormTerms, data: Any = None, files: Any = None) -> None:
        super().__init__(data, files)
        self.terms, self.questions = terms, terms.questions
        self.fields.update(_fields(terms))
        self.signed_ticket = self.data.get("ticket", "")
        self.ticket = guards.read_ticket(terms.offer.pk, self.signed_ticket)
        if not self.ticket:
            self.renew_ticket()

    def renew_ticket(self) -> None:
        self.signed_ticket = guards.issue_ticket(self.terms.offer.pk)

    def question_fields(self) -> list[forms.BoundField]:
        return [self[f"q{one.pk}"] for one in self.questions]

    def size_refusal(self) -> str:
        return TOO_LARGE % {"most": guards.MAX_CV_MEGABYTES}

    def clean_cv(self) -> UploadedFile:
        file = self.cleaned_data["cv"]
        if file.size > guards.MAX_CV_BYTES:
            raise forms.ValidationError(self.size_refusal())
        if NO_CV.search(file.name):
            raise forms.ValidationError(
                _("We cannot read this kind of file. Send your CV as one PDF or Word file.")
            )
        return file

    def clean(self) -> None:
        if not self.ticket:
            problem = _("This page was open for too long. Send the form again.")
        elif self.ticket.age < guards.QUICKEST_SECONDS or self.data.get(BAIT):
            problem = _("This looked like an automatic entry. Wait a moment, and send it again.")
        elif self.data.get("terms") != self.terms.digest:
            problem = _(
                "The questions or the privacy notice have changed. Check them, and send the form "
                "again."
            )
        else:
            return
        raise forms.ValidationError(problem)

    def sent(self) -> SentForm:
        given = self.cleaned_data
        answers = [
            _answer(one, value)
            for one in self.questions
            if (value := given[f"q{one.pk}"]) not in ("", None)
        ]
        fields = {name: given[name] for name in ("name", "email", "letter", "pool_consent")}
        fields |= {
            "language": active_language(),
            "notice": self.terms.notice,
            "consent_wording": self.terms.consent_wording,
        }
        return SentForm(given["cv"].name, answers, given.get("sex", ""), fields)


@functools.lru_cache(maxsize=32)
def _fields(terms: FormTerms) -> dict[str, forms.Field]:
    """Forms share them, since making and copying fields takes longer than checking them."""
    address = _("Enter an address such as name@example.com.")
    size = {"most": guards.MAX_CV_MEGABYTES}
    fields: dict[str, forms.Field] = {
        "cv": forms.FileField(
            label=_("Your CV"),
            help_text=_("PDF, Word, text or a photo, of up to %(most)d MB.") % size,
            widget=forms.FileInput({"accept": ",".join(CV_ENDINGS)}),
            error_messages={
                "required": _("Choose the file of your CV."),
                "empty": _("This file is empty. Choose another."),
            },
        ),
        "name": forms.CharField(
            label=_("Full name"),
            max_length=200,
            widget=forms.TextInput({"autocomplete": "name"}),
            error_messages={"required": _("Enter your name.")},
        ),
        "email": forms.EmailField(
            label=_("E-mail"),
            max_length=254,
            widget=forms.EmailInput({"autocomplete": "email"}),
            error_messages={"required": address, "invalid": address},
        ),
        **{f"q{one.pk}": _question_field(one) for one in terms.questions},
        "letter": NoteField(
            label=_("Cover letter"),
            required=False,
            max_length=guards.MAX_LETTER,
            widget=forms.Textarea({"rows": 4}),
        ),
        **({"sex": _sex_field()} if terms.company.asks_sex else {}),
        "pool_consent": forms.BooleanField(required=False),
    }
    for field in fields.values():  # or the browser would cut a long paste and say nothing
        field.widget.attrs.pop("maxlength", None)
    return fields


def _answer(question: Question, value: str | float) -> SentAnswer:
    if isinstance(value, str):
        return SentAnswer(question.pk, question.text, value)
    return SentAnswer(question.pk, question.text, f"{value:.12g}", value)


def _question_field(question: Question) -> forms.Field:
    options: dict[str, Any] = {
        "label": question.text,
        "required": question.required,
        "error_messages": {"required": _("Answer this question.")},
    }
    if question.kind == Question.Kind.TEXT:
        return forms.CharField(max_length=200, **options)
    if question.kind == Question.Kind.NUMBER:
        return TypedNumberField(min_value=0, max_value=LARGEST_NUMBER, **options)
    choices = [(one, shown(question, one)) for one in question.options]
    return forms.ChoiceField(choices=choices, widget=forms.RadioSelect, **options)


def _sex_field() -> forms.Field:
    return forms.ChoiceField(
        label=_("Sex"),
        required=False,
        choices=[
            ("", _("Prefer not to say")),
            (Sex.FEMALE.value, _("Female")),
            (Sex.MALE.value, _("Male")),
            (Sex.OTHER.value, _("Other")),
        ],
        help_text=_(
            "Only for equality statistics. It is never shown with your application, and has no "
            "effect on it."
        ),
    )
