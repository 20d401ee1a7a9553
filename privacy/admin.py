"""Retention and scheduling. Whatever would erase people sooner is saved only after its preview."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from audit.admin_page import SinglePageAdmin
from audit.log import Action, record
from audit.models import Policy
from candidates.people import blind
from localisation.sentences import storable, storable_plural
from privacy.lookup_admin import LookUpAdmin
from privacy.models import LookUp
from privacy.retention import expired, expired_files, expired_names, period_of, with_earlier_dates

PREVIEW_ROWS = 100


class PolicyForm(forms.ModelForm):
    retention_months = forms.IntegerField(
        label=gettext_lazy("Retention period, in months"),
        required=False,
        min_value=1,
        max_value=600,
        help_text=gettext_lazy(
            "Candidates are erased this long after the last contact with them, unless they are "
            "still in the running for an open offer. Contact is a CV or an answer from them, a "
            "message to them, or a move to Contacted or beyond. Files that belong to nobody go "
            "after the same time. Empty keeps everything."
        ),
    )
    drop_earlier_dates = forms.BooleanField(
        label=gettext_lazy("Count from the last contact for everyone"),
        required=False,
        help_text=gettext_lazy(
            "For some people, the period still counts from a note, a correction or a decision made "
            "before the upgrade. Counting from the last contact erases them sooner."
        ),
    )

    class Meta:
        model = Policy
        fields = ["retention_months", "reranking_paused"]
        labels = {"reranking_paused": gettext_lazy("Pause scheduled re-ranking")}

    field_order = ["retention_months", "drop_earlier_dates"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not with_earlier_dates().exists():
            del self.fields["drop_earlier_dates"]


@admin.register(Policy)
class PolicyAdmin(SinglePageAdmin):
    def page(self, request: HttpRequest) -> HttpResponse:
        policy = Policy.read()
        months = policy.retention_months
        form = PolicyForm(request.POST or None, instance=policy)
        to_confirm, drop = "", False
        if form.is_valid():
            stored, months = months, policy.retention_months
            drop = form.cleaned_data.get("drop_earlier_dates", False)
            change = f"{months} for everyone" if drop else str(months)
            if months and (drop or months != stored) and request.POST.get("seen") != change:
                to_confirm = change
            else:
                _save(request, policy, drop)
                self.message_user(request, _("Saved."))
                return redirect(request.path)
        context: dict[str, Any] = {"form": form, "months": months, "to_confirm": to_confirm}
        if months:
            context |= _preview(request, months, drop)
        return self.render(request, "privacy/policy.html", context | {"title": str(policy)})


@transaction.atomic
def _save(request: HttpRequest, policy: Policy, drop_earlier_dates: bool) -> None:
    policy.save()
    months = policy.retention_months
    period = period_of(months) if months else storable("no retention period")
    paused = storable("%(phrase)s; re-ranking paused", phrase=period)
    running = storable("%(phrase)s; re-ranking on", phrase=period)
    record(request.user, Action.CHANGED, detail=paused if policy.reranking_paused else running)
    if drop_earlier_dates:
        count = with_earlier_dates().update(earlier_activity=None)
        detail = storable_plural(
            "retention counts from the last contact for %(count)s more candidate",
            "retention counts from the last contact for %(count)s more candidates",
            count,
        )
        record(request.user, Action.CHANGED, detail=detail)


def _preview(request: HttpRequest, months: int, drop_earlier_dates: bool) -> dict[str, Any]:
    due = expired(months, without_earlier_dates=drop_earlier_dates)
    people = list(due[:PREVIEW_ROWS])
    hidden = blind.hidden_behind(request.user, [person.pk for person in people])
    return {
        "count": due.count(),
        "people": [(one, blind.WITHHELD if one.pk in hidden else str(one)) for one in people],
        "file_count": expired_files(months).count(),
        "files": blind.shown_files(expired_files(months)[:PREVIEW_ROWS]),
        "name_count": expired_names(months).count(),
    }


admin.site.register(LookUp, LookUpAdmin)
