"""One admin for each kind of term."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import models
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest
from django.urls import URLPattern, path
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from audit import log
from localisation.sentences import storable
from vocabulary import completion
from vocabulary.admin import links, transfer
from vocabulary.admin.forms import EntryForm, LicenceForm, RoleForm, SkillForm, TechnologyForm
from vocabulary.lexicon.terms import GROUP_LABELS
from vocabulary.models import Entry, Link, Relation
from vocabulary.store import THE_KIND, add_term, current_lexicon, record_addition

_MOST_RESULTS = 500
_SUMMARY_LENGTH = 90


class EntryAdmin(admin.ModelAdmin):
    form = EntryForm
    fields = ["name", "aliases"]
    list_display = ["name", "also_called"]
    list_per_page = 50
    search_fields = ["name"]
    search_help_text = _("Searches names and aliases.")
    show_facets = admin.ShowFacets.NEVER
    formfield_overrides = {models.TextField: {"widget": forms.Textarea({"rows": 6, "cols": 60})}}
    change_list_template = "admin/vocabulary/list.html"
    change_form_template = "admin/vocabulary/term.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entry]:
        related = Link.objects.filter(relation=Relation.RELATED).select_related("target")
        related = related.only("entry_id", "share", "target__name").order_by("-share", "id")
        entries = super().get_queryset(request).filter(kind=self.model.KIND)
        return entries.prefetch_related(Prefetch("links", related))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Entry], search_term: str
    ) -> tuple[QuerySet[Entry], bool]:
        """In the lexicon, since a database would not find "Ingénieur" by "ingenieur"."""
        if search_term:
            found = completion.complete(
                current_lexicon(), [self.model.KIND], search_term, _MOST_RESULTS
            )
            # A narrower kind is edited on the page of its term.
            names = [name for term in found for name in (term.name, term.broader)]
            queryset = queryset.filter(name__in=names)
        return queryset, False

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        # PostgreSQL cannot even compare with a NUL character.
        return "\0" not in value and super().lookup_allowed(lookup, value, request)

    def get_urls(self) -> list[URLPattern]:
        prefix, guarded = f"vocabulary_{self.opts.model_name}", self.admin_site.admin_view
        own = {"model_admin": self}
        return [
            path("import/", guarded(transfer.import_page), own, name=f"{prefix}_import"),
            path("export/", guarded(transfer.export_file), own, name=f"{prefix}_export"),
            *super().get_urls(),
        ]

    def get_fields(self, request: HttpRequest, obj: Entry | None = None) -> Any:
        return [*self.fields, "imported_aliases"] if obj and obj.imported_aliases else self.fields

    @admin.display(description=_("also called"))
    def also_called(self, entry: Entry) -> str:
        aliases = (entry.aliases or entry.imported_aliases).splitlines()
        return Truncator(", ".join(aliases[:20])).chars(_SUMMARY_LENGTH)

    @admin.display(description=pgettext_lazy("terms", "related"))
    def related(self, entry: Entry) -> str:
        shares = (f"{link.target.name} {link.share:g}" for link in entry.links.all())
        return Truncator(", ".join(shares)).chars(_SUMMARY_LENGTH)

    def save_model(self, request: HttpRequest, obj: Entry, form: Any, change: bool) -> None:
        # An edit of links alone must not make every process read all the terms again.
        if form.has_changed() or not change:
            obj.kind = obj.KIND
            obj.save()

    def save_formset(self, request: HttpRequest, form: Any, formset: Any, change: bool) -> None:
        formset.save(commit=False)
        edited = formset.changed_links()
        # Edited rows go first, so that two of them can swap names.
        stale = [link.pk for link in (*formset.deleted_objects, *(link for link, *_rest in edited))]
        Link.objects.filter(pk__in=stale).delete()
        for link, kind, name in edited:
            if not current_lexicon().lookup(kind, name):
                message = _("“%(name)s” was not on the list, and is now a new term.")
                messages.info(request, message % {"name": name})
            link.relation, link.target = formset.form.relation, add_term(kind, name, request.user)
            link.share = link.share if link.relation == Relation.RELATED else 1
            link.save()

    def log_addition(self, request: HttpRequest, obj: Entry, message: Any) -> Any:
        record_addition(obj.kind, obj.name, request.user)
        return super().log_addition(request, obj, message)

    def log_change(self, request: HttpRequest, obj: Entry, message: Any) -> Any:
        if message:
            detail = storable("Changed %(phrase)s “%(name)s”", phrase=THE_KIND[obj.kind], name=obj)
            log.record(request.user, log.Action.CHANGED, detail=detail)
        return super().log_change(request, obj, message)

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        for one in queryset:
            detail = storable("Deleted %(phrase)s “%(name)s”", phrase=THE_KIND[one.kind], name=one)
            log.record(request.user, log.Action.CHANGED, detail=detail)
        return super().log_deletions(request, queryset)


class RoleAdmin(EntryAdmin):
    form = RoleForm
    fields = ["name", "aliases", "narrower", "ambiguous", "group", "vague", "regulated"]
    list_display = ["name", "group", "also_called", "related"]
    list_filter = ["group", "vague", "regulated", "imported"]
    ordering = ["imported", "name"]
    inlines = [links.RelatedRoles, links.Typical, links.PresumedLicences]


class GroupFilter(admin.AllValuesFieldListFilter):
    def choices(self, changelist: Any) -> Any:
        for choice in super().choices(changelist):
            label = GROUP_LABELS.get(str(choice["display"]))
            yield choice | {"display": _(label)} if label else choice


class TechnologyAdmin(EntryAdmin):
    form = TechnologyForm
    fields = ["name", "group", "family", "aliases", "ambiguous"]
    list_display = ["name", "kind_of_technology", "family", "also_called"]
    list_filter = [("group", GroupFilter)]
    inlines = [links.Implied, links.SimilarTechnologies]

    @admin.display(description=_("group"), ordering="group")
    def kind_of_technology(self, entry: Entry) -> str:
        return str(_(GROUP_LABELS.get(entry.group, entry.group)))


class SkillAdmin(EntryAdmin):
    form = SkillForm
    fields = ["name", "group", "aliases", "narrower", "ambiguous"]
    list_display = ["name", "group", "also_called"]
    list_filter = ["group", "imported"]
    ordering = ["imported", "name"]
    inlines = [links.Implied, links.RelatedSkills]


class LicenceAdmin(EntryAdmin):
    form = LicenceForm
    fields = ["name", "group", "aliases", "ambiguous"]
    list_display = ["name", "group", "also_called"]
    list_filter = ["group"]
    inlines = [links.Implied, links.CertifiedSkills, links.RelatedLicences]


class AreaAdmin(EntryAdmin):
    list_display = ["name", "also_called", "related"]
    inlines = [links.RelatedAreas]


class DegreeAdmin(EntryAdmin):
    fields = ["name", "level", "aliases", "vague"]
    list_display = ["name", "level", "also_called"]
    ordering = ["level", "name"]
