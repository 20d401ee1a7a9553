"""Which applications a report is about: those received in a period, for one offer or for all."""

import datetime
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from candidates.models import Application
from offers.models import Offer

YEARS = range(2000, 2200)


@dataclass
class Cohort:
    offer: Offer | None = None
    start: datetime.date | None = None
    end: datetime.date | None = None

    @property
    def applications(self) -> QuerySet[Application]:
        rows = self.offer.applications.all() if self.offer else Application.objects.all()
        if self.start:
            rows = rows.filter(created_at__gte=_midnight(self.start))
        if self.end:
            rows = rows.filter(created_at__lt=_midnight(self.end + datetime.timedelta(days=1)))
        return rows

    @property
    def query(self) -> str:
        values = {"offer": self.offer and self.offer.pk, "start": self.start, "end": self.end}
        return urlencode({name: value for name, value in values.items() if value})

    def __str__(self) -> str:
        start, end = (day and date_format(day, "j M Y") for day in (self.start, self.end))
        days = {"start": start, "end": end}
        if start and end:
            return _("Applications received from %(start)s to %(end)s") % days
        if start:
            return _("Applications received since %(start)s") % days
        if end:
            return _("Applications received until %(end)s") % days
        return _("All applications on file")


class PeriodForm(forms.Form):
    start = forms.DateField(label=pgettext_lazy("period", "From"), required=False)
    end = forms.DateField(label=pgettext_lazy("period", "To"), required=False)

    def clean(self) -> dict[str, Any]:
        days = [day for name in self.fields if (day := self.cleaned_data.get(name))]
        if any(day.year not in YEARS for day in days):
            problem = _("Choose years from %(first)d to %(last)d.")
            raise forms.ValidationError(problem % {"first": YEARS[0], "last": YEARS[-1]})
        if days != sorted(days):
            raise forms.ValidationError(_("The period ends before it starts."))
        return self.cleaned_data


def usual_periods(offer: Offer | None) -> dict[str, Cohort]:
    today = timezone.localdate()
    last_year = today.year - 1
    return {
        _("All time"): Cohort(offer),
        _("Last 30 days"): Cohort(offer, today - datetime.timedelta(days=29)),
        _("Last 90 days"): Cohort(offer, today - datetime.timedelta(days=89)),
        str(today.year): Cohort(offer, datetime.date(today.year, 1, 1)),
        str(last_year): Cohort(
            offer, datetime.date(last_year, 1, 1), datetime.date(last_year, 12, 31)
        ),
    }


def _midnight(day: datetime.date) -> datetime.datetime:
    return timezone.make_aware(datetime.datetime.combine(day, datetime.time()))
