"""Retention and scheduling. A new period is saved only after its preview."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path

from audit.access import Role, requires
from audit.log import Action, record
from audit.models import Policy
from candidates.people import blind
from privacy.lookup_admin import LookUpAdmin
from privacy.models import LookUp
from privacy.retention import expired, expired_files, expired_names

PREVIEW_ROWS = 100


class PolicyForm(forms.ModelForm):
    retention_months = forms.IntegerField(
        label="Retention period, in months",
        required=False,
        min_value=1,
        max_value=600,
        help_text="Candidates are erased this long after their last CV, note or decision, unless "
        "they are still in the running for an open offer. Files that belong to nobody go after "
        "the same time. Empty keeps everything.",
    )

    class Meta:
        model = Policy
        fields = ["retention_months", "reranking_paused"]
        labels = {"reranking_paused": "Pause scheduled re-ranking"}


@admin.register(Policy)
class PolicyAdmin(admin.ModelAdmin):
    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(requires(Role.ADMIN)(self.edit))
        return [path("", view, name="audit_policy_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def edit(self, request: HttpRequest) -> HttpResponse:
        policy = Policy.read()
        months = policy.retention_months
        form = PolicyForm(request.POST or None, instance=policy)
        to_confirm = False
        if form.is_valid():
            stored, months = months, policy.retention_months
            to_confirm = months not in (None, stored) and request.POST.get("seen") != str(months)
            if not to_confirm:
                policy.save()
                period = f"{months} months" if months else "none"
                state = "paused" if policy.reranking_paused else "on"
                record(
                    request.user, Action.CHANGED, detail=f"retention {period}; re-ranking {state}"
                )
                self.message_user(request, "Saved.")
                return redirect(request.path)
        context: dict[str, Any] = {"form": form, "months": months, "to_confirm": to_confirm}
        if months:
            context |= _preview(request, months)
        context |= {**self.admin_site.each_context(request), "title": str(policy)}
        return render(request, "privacy/policy.html", context)


def _preview(request: HttpRequest, months: int) -> dict[str, Any]:
    people = list(expired(months)[:PREVIEW_ROWS])
    hidden = blind.hidden_behind(request.user, [person.pk for person in people])
    return {
        "count": expired(months).count(),
        "people": [(one, blind.WITHHELD if one.pk in hidden else str(one)) for one in people],
        "file_count": expired_files(months).count(),
        "files": blind.shown_files(expired_files(months)[:PREVIEW_ROWS]),
        "name_count": expired_names(months).count(),
    }


admin.site.register(LookUp, LookUpAdmin)
