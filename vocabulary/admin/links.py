"""The lists of other terms on a term's page."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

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
    verbose_name = "related role"
    verbose_name_plural = "Related roles: what they earn when an offer asks for this role"


class RelatedAreas(LinkInline):
    verbose_name = "related area"
    verbose_name_plural = "Related areas: what they earn when an offer asks for this area"


class SimilarTechnologies(LinkInline):
    verbose_name = "similar technology"
    verbose_name_plural = "Similar technologies, beyond its family: they earn a small part"


class RelatedSkills(LinkInline):
    verbose_name = "related skill"
    verbose_name_plural = "Related skills: what they earn when an offer asks for this skill"


class RelatedLicences(LinkInline):
    verbose_name = "related licence"
    verbose_name_plural = "Related licences: what they earn when an offer asks for this licence"


class Implied(LinkInline):
    relation = Relation.IMPLIES
    fields = ["name"]
    verbose_name = "implied technology, skill or licence"
    verbose_name_plural = "Implies: whoever has this one also has these"


class Typical(LinkInline):
    relation = Relation.TYPICAL
    fields = ["name"]
    verbose_name = "typical skill or technology"
    verbose_name_plural = (
        "Typical skills and technologies: they reveal this role behind a vague title"
    )


class CertifiedSkills(LinkInline):
    relation = Relation.CERTIFIES
    fields = ["name"]
    verbose_name = "certified skill"
    verbose_name_plural = "Certifies: among a CV’s certificates, these skills mean this licence"


class PresumedLicences(LinkInline):
    relation = Relation.LICENCES
    fields = ["name"]
    verbose_name = "presumed licence"
    verbose_name_plural = "Presumed licences: whoever holds this job holds one of these"
