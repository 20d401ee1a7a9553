import json

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.utils.text import slugify

from audit.access import Role, requires, visible
from audit.log import Action, record
from candidates.models import Candidate, FileKind, Profile
from candidates.parsing.exports import to_jsonresume, to_syone
from candidates.people import blind, versions
from candidates.people.duplicates import suggestions
from candidates.views.display import Display
from candidates.views.viewing import (
    attachment,
    refuse_if_masked,
    send_original,
    view_candidate,
    visible_files,
)
from localisation.sentences import storable

EXPORTS = {"syone": to_syone, "jsonresume": to_jsonresume}


@requires(Role.HIRING_MANAGER)
def detail(request: HttpRequest, candidate_id: int) -> HttpResponse:
    viewing = view_candidate(request, candidate_id)
    candidate = viewing.candidate
    file = versions.current_file(candidate)
    display = Display(file, viewing.masked) if file else None
    context = {"viewing": viewing, "candidate": candidate, "display": display}
    if not viewing.masked:
        files = visible_files(request, candidate).defer("document", "identity")
        files = files.order_by("-current", "-pk")
        applications = visible(
            request.user, candidate.applications.select_related("offer"), "offer"
        )
        waiting = suggestions.involving(candidate.pk).filter(dismissed=False)
        context |= {
            "current": file,
            "versions": [one for one in files if one.kind == FileKind.CV],
            "attachments": [one for one in files if one.kind != FileKind.CV],
            "applications": [(one, blind.is_masked(one)) for one in applications.order_by("-pk")],
            "suggestions": suggestions.suggestions_about(candidate.pk),
            "more_suggestions": waiting.count() > suggestions.SHOWN_WITH_A_PERSON,
        }
    record(request.user, Action.VIEWED, offer_id=viewing.offer_id, candidate_id=candidate_id)
    return render(request, "candidates/detail.html", context)


@requires(Role.HIRING_MANAGER)
def original(request: HttpRequest, candidate_id: int) -> HttpResponseBase:
    viewing = view_candidate(request, candidate_id)
    refuse_if_masked(viewing.masked)
    return send_original(request, get_object_or_404(viewing.candidate.files, current=True))


@requires(Role.RECRUITER)
def word_file(request: HttpRequest, candidate_id: int, anonymous: bool) -> HttpResponseBase:
    from candidates.parsing import syone_word  # python-docx would slow every start

    viewing = view_candidate(request, candidate_id)
    cv, name = get_object_or_404(Profile, pk=candidate_id).cv, viewing.name
    if anonymous:
        application = viewing.application
        name = blind.alias(application) if application else str(Candidate(pk=candidate_id))
        cv = syone_word.anonymous(cv, name)
    else:
        refuse_if_masked(viewing.masked)
    detail = (
        storable("CV as an anonymous Word file") if anonymous else storable("CV as a Word file")
    )
    record(
        request.user,
        Action.EXPORTED,
        offer_id=viewing.offer_id,
        candidate_id=candidate_id,
        detail=detail,
    )
    data = syone_word.to_syone_docx(cv)
    return attachment(data, f"cv-{slugify(name)[:80]}.docx", syone_word.CONTENT_TYPE)


@requires(Role.RECRUITER)
def export(request: HttpRequest, candidate_id: int, format: str) -> HttpResponseBase:
    refuse_if_masked(view_candidate(request, candidate_id).masked)
    if format not in EXPORTS:
        raise Http404
    cv = get_object_or_404(Profile, pk=candidate_id).cv
    record(
        request.user,
        Action.EXPORTED,
        candidate_id=candidate_id,
        detail=storable("CV as %(format)s", format=format),
    )
    data = json.dumps(EXPORTS[format](cv), ensure_ascii=False, indent=2).encode()
    return attachment(data, f"candidate-{candidate_id}.{format}.json", "application/json")
