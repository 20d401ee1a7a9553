"""The lists of other terms on a term's page."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from vocabulary.admin.forms import LinkForm, LinkFormSet
from vocabulary.lexicon.terms import Kind
from vocabulary.models import Link, Relation


class LinkInline(admin.TabularInline):
    model = Link
    fk_name = "entry"
    formset = LinkFormSet
    fields = ["name", "share"]
    extra = 0
    relation = Relation.RELATED
    kind: Kind = "technology"

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.form = type("LinkForm", (LinkForm,), {"kind": self.kind, "relation": self.relation})

    def get_queryset(self, request: HttpRequest) -> QuerySet[Link]:
        links = Link.objects.filter(relation=self.relation).select_related("entry", "target")
        return links.defer("entry__imported_aliases").order_by("-share", "id")


class RelatedRoles(LinkInline):
    kind = "role"
    verbose_name = "related role"
    verbose_name_plural = "Related roles: what they earn when an offer asks for this role"


class RelatedAreas(LinkInline):
    kind = "area"
    verbose_name = "related area"
    verbose_name_plural = "Related areas: what they earn when an offer asks for this area"


class SimilarTechnologies(LinkInline):
    verbose_name = "similar technology"
    verbose_name_plural = "Similar technologies, beyond its family: they earn a small part"


class ImpliedTechnologies(LinkInline):
    relation = Relation.IMPLIES
    fields = ["name"]
    verbose_name = "implied technology"
    verbose_name_plural = "Implies: whoever used this one also used these"


class TypicalTechnologies(LinkInline):
    relation = Relation.TYPICAL
    fields = ["name"]
    verbose_name = "typical technology"
    verbose_name_plural = "Typical technologies: they reveal this role behind a vague title"
