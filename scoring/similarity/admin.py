from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.utils.translation import gettext as _

from audit.access import Role, role_of
from offers.models import Offer
from scoring.models.vectors import LikenessStudy
from scoring.similarity.report import report_context


@admin.register(LikenessStudy)
class LikenessStudyAdmin(admin.ModelAdmin):
    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.changelist_view)
        return [path("", view, name="scoring_likenessstudy_changelist")]

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {"view": role_of(request.user) >= Role.ADMIN}

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if role_of(request.user) < Role.ADMIN:
            raise PermissionDenied
        context = {"title": _("Likeness study"), "offer_count": Offer.objects.count()}
        context |= self.admin_site.each_context(request) | report_context()
        return render(request, "similarity/study.html", context)
