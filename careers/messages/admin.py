from typing import Any

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from audit.log import Action, record
from careers.messages import wording
from careers.messages.models import MessageTemplate, SendingRules


class FixedRowsAdmin(admin.ModelAdmin):
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_delete_permission = has_add_permission

    def save_model(self, request: HttpRequest, obj: Model, form: Any, change: bool) -> None:
        obj.save()
        record(request.user, Action.CHANGED, detail=f"messages: {obj}")


@admin.register(MessageTemplate)
class TemplateAdmin(FixedRowsAdmin):
    list_display = ["__str__", "subject"]
    list_filter = ["kind", "language"]
    fields = ["subject", "body", "placeholders", "built_in_wording"]
    readonly_fields = ["placeholders", "built_in_wording"]

    def placeholders(self, template: MessageTemplate) -> str:
        return wording.listed(template.kind)

    @admin.display(description="Built-in wording")
    def built_in_wording(self, template: MessageTemplate) -> str:
        return "\n\n".join(wording.BUILT_IN[template.kind, template.language])


@admin.register(SendingRules)
class SendingRulesAdmin(FixedRowsAdmin):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:outbox_sendingrules_change", 1)

    def get_object(self, request: HttpRequest, *_: Any, **__: Any) -> SendingRules:
        return SendingRules.read()
