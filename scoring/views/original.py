"""The original CV as pictures of its pages."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from audit.access import Role, requires
from candidates.intake.originals import Damaged
from candidates.models import Application, StoredFile
from candidates.people.blind import is_masked
from candidates.reading.document import UnreadableFile
from candidates.views.viewing import refuse_if_masked
from localisation.sentences import storable
from localisation.stored import translated
from scoring.ranking.disclosure import disclose
from scoring.ranking.rankings import query_for
from scoring.review import original
from scoring.review.passages import flagged_spans, quoted_spans
from scoring.views.fetching import PLAIN_TEXT, application_of, log_view


@requires(Role.HIRING_MANAGER)
def pages(request: HttpRequest, pk: int) -> HttpResponse:
    one = application_of(request, pk)
    file = _file_of(one)
    if not (shown := disclose(one, query_for(one.offer))):
        raise Http404
    quoted = quoted_spans(shown)
    try:
        found = original.marked_pages(file, shown.cv, quoted | flagged_spans(shown))
    except (UnreadableFile, Damaged) as error:
        return render(request, "scoring/_original.html", {"problem": error})
    context = {"application": one, "original": found, "quoted": quoted}
    return render(request, "scoring/_original.html", context)


@requires(Role.HIRING_MANAGER)
def page_image(request: HttpRequest, pk: int, page: int) -> HttpResponse:
    one = application_of(request, pk)
    try:
        picture = page and original.page_as_jpeg(_file_of(one), page - 1)
    except (UnreadableFile, Damaged) as error:
        return HttpResponse(translated(str(error)), status=422, content_type=PLAIN_TEXT)
    if not picture:
        raise Http404
    log_view(request, one, storable("page %(page)d of the original", page=page))
    return HttpResponse(picture, content_type="image/jpeg")


def _file_of(application: Application) -> StoredFile:
    refuse_if_masked(is_masked(application))
    if not (file := original.file_with_pages(application)):
        raise Http404
    return file
