import datetime
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from candidates.models import Application
from candidates.people.blind import shown_name
from careers.messages.composing import Audience, Interview
from careers.messages.models import LONGEST_BODY, LONGEST_SUBJECT, MessageTemplate
from careers.messages.wording import (
    BUILT_IN,
    Kind,
    Language,
    Wording,
    one_line,
    unknown_placeholders,
)
from offers.models import Offer
from scoring.forms import IdsField
from scoring.review.decisions import MOST_AT_ONCE
from scoring.review.interviews import FURTHEST, ImplausibleDate

MOST_INVITED = 100
USUAL_MINUTES = 45


class ChoiceForm(forms.Form):
    """To whom and of which kind: by their numbers, or as those of one decision."""

    ids = IdsField(MOST_AT_ONCE, label=gettext_lazy("Applicants"), required=False)
    decided = forms.UUIDField(required=False)
    kind = forms.ChoiceField(choices=Kind, required=False)
    language = forms.ChoiceField(choices=Language, required=False)

    def applications(self, offer: Offer) -> QuerySet[Application]:
        if batch := self.cleaned_data["decided"]:
            return offer.applications.filter(decisions__batch=batch).distinct()
        return offer.applications.filter(pk__in=self.cleaned_data["ids"])

    def chosen_kind(self, offer: Offer) -> Kind:
        if self.cleaned_data["kind"]:
            return Kind(self.cleaned_data["kind"])
        in_the_running = self.applications(offer).filter(declined_at=None).exists()
        return Kind.FREE if in_the_running else Kind.DECLINED


class MessageForm(forms.Form):
    """A subject and a text for each language of the audience, and each interview's time."""

    def __init__(self, audience: Audience, data: Any = None) -> None:
        super().__init__(data)
        self.audience = audience
        self.languages = [one for one in Language if one in audience.languages]
        if audience.kind == Kind.INVITATION:
            self._add_interview_fields()
        templates = MessageTemplate.objects.filter(kind=audience.kind, language__in=self.languages)
        for template in templates:
            language, named = template.language, {"language": template.get_language_display()}
            self.fields[f"subject_{language}"] = forms.CharField(
                label=_("Subject in %(language)s") % named,
                max_length=LONGEST_SUBJECT,
                initial=template.subject,
                widget=forms.TextInput({"lang": language}),
            )
            self.fields[f"body_{language}"] = forms.CharField(
                label=_("Text in %(language)s") % named,
                max_length=LONGEST_BODY,
                initial=template.body,
                widget=forms.Textarea({"lang": language}),
            )

    def _add_interview_fields(self) -> None:
        for application in self.audience.reached:
            planned = application.interview_at
            self.fields[f"at_{application.pk}"] = forms.DateTimeField(
                label=_("Time for %(name)s") % {"name": shown_name(application)},
                initial=planned if planned and planned > timezone.now() else None,
                validators=[_is_ahead],
                widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
            )
        earlier = next(iter(self.audience.invited.values()), None)
        self.fields["minutes"] = forms.IntegerField(
            label=_("Length, in minutes"),
            min_value=5,
            max_value=12 * 60,
            initial=earlier.minutes if earlier else USUAL_MINUTES,
        )
        self.fields["place"] = forms.CharField(
            label=_("Address, or link to the call"),
            max_length=500,
            initial=earlier.values["place"] if earlier else "",
        )

    def interview_fields(self) -> list[forms.BoundField]:
        return [field for field in self if not field.name.startswith(Wording._fields)]

    def wording_fields(self) -> list[list[forms.BoundField]]:
        return [[self[f"{part}_{one}"] for part in Wording._fields] for one in self.languages]

    def clean(self) -> None:
        kind = self.audience.kind
        for name, text in list(self.cleaned_data.items()):
            if name.startswith(Wording._fields) and (error := unknown_placeholders(kind, text)):
                self.add_error(name, error)
        for language in self.languages:
            words = self.cleaned_data.get(f"body_{language}", "").split()
            if kind == Kind.FREE and words == BUILT_IN[kind, language].body.split():
                self.add_error(f"body_{language}", _("Write your message below the greeting."))

    def as_first_shown(self) -> "MessageForm":
        """As if it were sent untouched."""
        return MessageForm(self.audience, {field.name: field.initial for field in self})

    def wordings(self) -> dict[str, Wording]:
        given = self.cleaned_data
        return {
            one: Wording(given[f"subject_{one}"], "\n".join(given[f"body_{one}"].splitlines()))
            for one in self.languages
        }

    def interviews(self) -> dict[int, Interview]:
        given = self.cleaned_data
        return {
            one.pk: Interview(given[f"at_{one.pk}"], given["minutes"], one_line(given["place"]))
            for one in self.audience.reached
            if self.audience.kind == Kind.INVITATION
        }


class ChangeForm(forms.Form):
    """Some messages, or all that were written in one action."""

    ids = IdsField(MOST_AT_ONCE, required=False)
    batch = forms.UUIDField(required=False)


def _is_ahead(moment: datetime.datetime) -> None:
    if moment < timezone.now():
        raise forms.ValidationError(_("That time has passed."))
    if moment > timezone.now() + FURTHEST:
        raise forms.ValidationError(str(ImplausibleDate()))
