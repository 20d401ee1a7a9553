from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from audit.log import Action, record
from localisation.sentences import storable
from offers.models import WeightProfile
from offers.weights import GROUPS, PARTS, SECTIONS, describe_weights

PARTS_MEAN = _(
    "Requirements are the offer's rows. Focus is how far recent work centres on the offer's core, "
    "duties how far the work described answers the advert, and level how far recent titles are at "
    "its level. The thesis rules have requirements alone."
)
SCALED = _("Any numbers will do: they are scaled to add up to 100 when you save.")


@admin.register(WeightProfile)
class WeightProfileAdmin(admin.ModelAdmin):
    list_display = ["name", *PARTS, *SECTIONS, "limit"]
    save_as = True
    fieldsets = [
        (None, {"fields": ["name", "limit"]}),
        (
            _("Parts of the score"),
            {"fields": PARTS, "description": format_lazy("{} {}", PARTS_MEAN, SCALED)},
        ),
        (_("Sections of the requirements"), {"fields": SECTIONS, "description": SCALED}),
        (_("Groups of IT skills"), {"fields": GROUPS, "description": SCALED}),
    ]

    def has_delete_permission(self, request: HttpRequest, obj: WeightProfile | None = None) -> bool:
        return not (obj and obj.default_for) and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: WeightProfile, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        detail = storable(
            "weight profile %(name)s: %(phrase)s; top %(count)s",
            name=obj,
            phrase=describe_weights(obj.weights),
            count=obj.limit,
        )
        record(request.user, Action.CHANGED, detail=detail)

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        for profile in queryset:
            detail = storable("weight profile %(name)s deleted", name=profile)
            record(request.user, Action.CHANGED, detail=detail)
        return super().log_deletions(request, queryset)
