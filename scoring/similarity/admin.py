from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from audit.admin_page import SinglePageAdmin
from offers.models import Offer
from scoring.models.vectors import LikenessStudy
from scoring.similarity.report import report_context


@admin.register(LikenessStudy)
class LikenessStudyAdmin(SinglePageAdmin):
    has_change_permission = SinglePageAdmin.has_add_permission

    def page(self, request: HttpRequest) -> HttpResponse:
        context = {"title": _("Likeness study"), "offer_count": Offer.objects.count()}
        return self.render(request, "similarity/study.html", context | report_context())
