"""The lists of other terms on a term's page."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from vocabulary.admin.forms import LinkForm, LinkFormSet
from vocabulary.models import Link, Relation
from vocabulary.rows import target_kinds


class LinkInline(admin.TabularInline):
    model = Link
    fk_name = "entry"
    formset = LinkFormSet
    fields = ["name", "share"]
    extra = 0
    relation = Relation.RELATED

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        kinds = target_kinds(self.parent_model.KIND, self.relation)
        self.form = type("LinkForm", (LinkForm,), {"kinds": kinds, "relation": self.relation})

    def get_queryset(self, request: HttpRequest) -> QuerySet[Link]:
        links = Link.objects.filter(relation=self.relation).select_related("entry", "target")
        return links.defer("entry__imported_aliases").order_by("-share", "id")


class RelatedRoles(LinkInline):
    verbose_name = _("related role")
    verbose_name_plural = _("Related roles: what they earn when an offer asks for this role")


class RelatedAreas(LinkInline):
    verbose_name = _("related area")
    verbose_name_plural = _("Related areas: what they earn when an offer asks for this area")


class SimilarTechnologies(LinkInline):
    verbose_name = _("similar technology")
    verbose_name_plural = _("Similar technologies, beyond its family: they earn a small part")


class RelatedSkills(LinkInline):
    verbose_name = _("related skill")
    verbose_name_plural = _("Related skills: what they earn when an offer asks for this skill")


class RelatedLicences(LinkInline):
    verbose_name = _("related licence")
    verbose_name_plural = _("Related licences: what they earn when an offer asks for this licence")


class Implied(LinkInline):
    relation = Relation.IMPLIES
    fields = ["name"]
    verbose_name = _("implied technology, skill or licence")
    verbose_name_plural = _("Implies: whoever has this one also has these")


class Typical(LinkInline):
    relation = Relation.TYPICAL
    fields = ["name"]
    verbose_name = _("typical skill or technology")
    verbose_name_plural = _(
        "Typical skills and technologies: they reveal this role behind a vague title"
    )


class CertifiedSkills(LinkInline):
    relation = Relation.CERTIFIES
    fields = ["name"]
    verbose_name = _("certified skill")
    verbose_name_plural = _("Certifies: among a CV’s certificates, these skills mean this licence")


class PresumedLicences(LinkInline):
    relation = Relation.LICENCES
    fields = ["name"]
    verbose_name = _("presumed licence")
    verbose_name_plural = _("Presumed licences: whoever holds this job holds one of these")
