from typing import Any

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import translation
from django.utils.translation import gettext_lazy

from audit.log import Action, record
from careers.messages import wording
from careers.messages.models import MessageTemplate, SendingRules
from localisation.sentences import storable


class FixedRowsAdmin(admin.ModelAdmin):
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_delete_permission = has_add_permission

    def save_model(self, request: HttpRequest, obj: Model, form: Any, change: bool) -> None:
        obj.save()
        with translation.override(None):  # the log is kept in English
            detail = storable("messages: %(name)s", name=obj)
        record(request.user, Action.CHANGED, detail=detail)


@admin.register(MessageTemplate)
class TemplateAdmin(FixedRowsAdmin):
    list_display = ["__str__", "subject"]
    list_filter = ["kind", "language"]
    fields = ["subject", "body", "placeholders", "built_in_wording"]
    readonly_fields = ["placeholders", "built_in_wording"]

    @admin.display(description=gettext_lazy("Placeholders"))
    def placeholders(self, template: MessageTemplate) -> str:
        return wording.listed(template.kind)

    @admin.display(description=gettext_lazy("Built-in wording"))
    def built_in_wording(self, template: MessageTemplate) -> str:
        return "\n\n".join(wording.BUILT_IN[template.kind, template.language])


@admin.register(SendingRules)
class SendingRulesAdmin(FixedRowsAdmin):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:outbox_sendingrules_change", 1)

    def get_object(self, request: HttpRequest, *args: Any, **kwargs: Any) -> SendingRules:
        return SendingRules.read()
