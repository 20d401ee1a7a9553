"""The pages behind an applicant's link."""

import functools
import io
import uuid
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from audit.access import Role, requires
from candidates.models import StoredFile, Submission
from careers import arrivals, confirming, corrections, guards, links, rights, withdrawing
from careers.bearers import Bearer, bearer_of
from careers.forms.corrections import SHOWN_PARTS, ApplicantEntryForm, labelled
from careers.views.pages import kept_language, origin, page, refusal
from scoring.ranking.answers import shown

RequestKind = rights.RequestKind


def behind_link(view: Callable[..., HttpResponse]) -> Callable[..., Any]:
    """Hands the view the link's bearer, and keeps search engines away."""

    @requires(Role.STRANGER)
    @require_http_methods(["GET", "HEAD", "POST"])
    @functools.wraps(view)
    def guarded(request: HttpRequest, token: str, **where: Any) -> HttpResponse:
        response = _answer(view, request, token, where)
        response["X-Robots-Tag"] = "noindex"
        return response

    return guarded


def _answer(
    view: Callable[..., HttpResponse], request: HttpRequest, token: str, where: dict[str, Any]
) -> HttpResponse:
    content = links.read(token)
    if content and content.submission:
        waiting = arrivals.waiting().filter(key=uuid.UUID(bytes=content.submission))
        is_first_look = request.method != "POST" and request.path == _home(token)
        if not is_first_look:
            arrivals.enter(waiting)
            if waiting.exists():
                reason = _(
                    "We have your application, but cannot open it just now, so nothing was "
                    "changed. Try again later."
                )
                return refusal(request, HTTPStatus.SERVICE_UNAVAILABLE, reason)
        elif arrival := waiting.select_related("offer").defer("data").first():
            # The page that follows the form does not wait for intake.
            sent = Submission(received_at=arrival.sent_at, **arrivals.sent_form(arrival).fields)
            return _overview(request, token, Bearer(StoredFile(), arrival.offer, sent))
    if not content or not (bearer := bearer_of(content)):
        reason = _("This link has expired, or the application has been erased.")
        return refusal(request, HTTPStatus.NOT_FOUND, reason)
    is_costly = request.method == "POST" or request.path.endswith("/data/")
    if is_costly and guards.is_link_overused(token):
        reason = _("This link has been used too often. Try again in an hour.")
        return refusal(request, HTTPStatus.TOO_MANY_REQUESTS, reason)
    return view(request, token, bearer, **where)


def _home(token: str) -> str:
    return reverse("careers:link", args=[token])


@behind_link
def overview(request: HttpRequest, token: str, bearer: Bearer) -> HttpResponse:
    if request.method != "POST":
        return _overview(request, token, bearer)
    action = request.POST.get("action", "")
    if action == "confirm" and bearer.submission and bearer.mailed_to:
        confirming.prove_address(bearer.submission, bearer.mailed_to)
    elif action == "disown" and bearer.submission and bearer.mailed_to:
        rights.ask(bearer, RequestKind.DISOWNED)
    elif action == "withdraw":
        withdrawing.set_withdrawn(bearer, True)
    elif action == "return" and _may_return(bearer):
        withdrawing.set_withdrawn(bearer, False)
    elif action in ("leave_pool", "rejoin_pool"):
        withdrawing.set_in_pool(bearer, action == "rejoin_pool")
    elif action in (RequestKind.DATA, RequestKind.ERASURE):
        rights.ask(bearer, RequestKind(action))
    elif action == "keep":
        rights.cancel_erasure(bearer)
    return _see(request, request.path, "pool" if "pool" in action else "data" * (action == "data"))


def _may_return(bearer: Bearer) -> bool:
    ending = rights.requests_of(bearer).filter(kind__in=[RequestKind.ERASURE, RequestKind.DISOWNED])
    is_open = bearer.offer is not None and not bearer.offer.closed_at
    return is_open and not ending.filter(closed_at=None).exists()


def _overview(request: HttpRequest, token: str, bearer: Bearer) -> HttpResponse:
    submission, offer = bearer.submission, bearer.offer
    context: dict[str, Any] = {
        "token": token,
        "address": origin(request) + request.path,
        "valid_days": links.VALID_FOR.days,
        "title": offer.title if offer else "",
        "submission": submission,
        "proven": bool(bearer.proven_address),
        "is_mailed": bool(bearer.mailed_to),
        "withdrawn": withdrawing.has_withdrawn(bearer),
        "in_pool": withdrawing.stays_in_pool(bearer),
    }
    if bearer.file.pk:
        asked = {one.kind: one for one in rights.requests_of(bearer)}
        answers = submission.answers.select_related("question") if submission else []
        context |= {
            "asked": asked,
            "released": RequestKind.DATA in asked and rights.is_released(bearer),
            "may_return": context["withdrawn"] and _may_return(bearer),
            "reading": corrections.reading_state(bearer),
            "answers": [(one.asked, shown(one.question, one.text)) for one in answers],
        }
    return page(request, "overview", context)


@behind_link
def data(request: HttpRequest, token: str, bearer: Bearer) -> HttpResponse:
    archive = io.BytesIO()
    rights.write_data(bearer, archive)
    disposition = content_disposition_header(True, "application.zip")
    headers = {"Content-Disposition": disposition}
    return HttpResponse(archive.getvalue(), content_type="application/zip", headers=headers)


@behind_link
def reading(request: HttpRequest, token: str, bearer: Bearer) -> HttpResponse:
    if request.method == "POST":
        waiting = corrections.corrections_of(bearer).filter(closed_at=None)
        for one in waiting:
            if str(one.pk) == request.POST.get("retract"):
                one.delete()
        return _see(request, request.path)
    state = corrections.reading_state(bearer)
    parts = [
        {
            "name": name,
            "heading": part.heading,
            "repeats": part.repeats,
            "entries": [
                [pair for pair in labelled(name, entry) if pair[1]]
                for entry in corrections.as_read(bearer, name)
            ],
        }
        for name, part in SHOWN_PARTS.items()
        if state.is_read
    ]
    proposed = [
        (
            one,
            SHOWN_PARTS[one.part].heading,
            next(iter((one.read or {}).values()), ""),
            labelled(one.part, one.values),
        )
        for one in corrections.corrections_of(bearer)
    ]
    context = {"token": token, "reading": state, "parts": parts, "proposed": proposed}
    return page(request, "reading", context)


@behind_link
def correct(
    request: HttpRequest, token: str, bearer: Bearer, part: str, position: int
) -> HttpResponse:
    """Positions count from 1, and 0 adds an entry that was missed."""
    if part not in SHOWN_PARTS or not corrections.reading_state(bearer).is_read:
        raise Http404
    entries = corrections.as_read(bearer, part)
    if position > len(entries) or not (position or SHOWN_PARTS[part].repeats):
        raise Http404
    read = entries[position - 1] if position else None
    may_remove = bool(read) and SHOWN_PARTS[part].repeats
    removed = may_remove and "remove" in request.POST
    form = ApplicantEntryForm(part, read or {}, request.POST if request.method == "POST" else None)
    if form.is_valid() or removed:
        try:
            corrections.propose(bearer, part, read, {} if removed else form.changes, removed)
        except corrections.TooManyCorrections:
            form.add_error(None, _("No more corrections can be sent for this CV."))
        else:
            return _see(request, reverse("careers:reading", args=[token]))
    context = {
        "token": token,
        "heading": SHOWN_PARTS[part].heading,
        "form": form,
        "may_remove": may_remove,
    }
    return page(request, "correct", context)


def _see(request: HttpRequest, path: str, section: str = "") -> HttpResponse:
    address = path + kept_language(request) + (section and f"#{section}")
    return HttpResponseRedirect(address, status=HTTPStatus.SEE_OTHER)
