from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path

from audit.access import Role, requires


class SinglePageAdmin(admin.ModelAdmin):
    """One page for admins. Its model only gives it a place in the admin's index."""

    def page(self, request: HttpRequest) -> HttpResponse:
        raise NotImplementedError

    def render(self, request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
        return render(request, template, self.admin_site.each_context(request) | context)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(requires(Role.ADMIN)(self.page))
        return [path("", view, name=f"{self.opts.app_label}_{self.opts.model_name}_changelist")]

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
