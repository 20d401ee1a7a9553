"""The import page and the export download of a list."""

from django.contrib import messages
from django.contrib.admin import ModelAdmin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from audit import log
from audit.access import Role, requires
from localisation.sentences import storable
from vocabulary.admin.forms import ImportForm
from vocabulary.importing.files import MAX_BYTES, import_files
from vocabulary.importing.tables import export_list
from vocabulary.lexicon.table import COLUMNS, InvalidTable
from vocabulary.store import current_lexicon


@requires(Role.ADMIN)
def import_page(request: HttpRequest, model_admin: ModelAdmin) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        file = form.cleaned_data["file"]
        files = [(file.name, file.read(MAX_BYTES + 1))]
        try:
            summary = import_files(files, request.user, replace=form.cleaned_data["replace"])
        except InvalidTable as error:
            form.add_error("file", _("%(error)s Nothing was imported.") % {"error": error})
        else:
            messages.success(request, summary)
            return redirect(f"admin:vocabulary_{model_admin.opts.model_name}_changelist")
    kind = model_admin.model.KIND
    context = {
        **model_admin.admin_site.each_context(request),
        "title": _("Import %(terms)s") % {"terms": model_admin.opts.verbose_name_plural},
        "opts": model_admin.opts,
        "form": form,
        "columns": (kind, *COLUMNS[kind]),
    }
    return render(request, "admin/vocabulary/import.html", context)


@requires(Role.ADMIN)
def export_file(request: HttpRequest, model_admin: ModelAdmin) -> HttpResponse:
    kind = model_admin.model.KIND
    detail = storable("Vocabulary: the %(kind)s list", kind=kind)
    log.record(request.user, log.Action.EXPORTED, detail=detail)
    return HttpResponse(
        export_list(current_lexicon(), kind).encode("utf-8-sig"),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{kind}.csv"'},
    )
