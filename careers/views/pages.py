"""What every public page shares."""

from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from careers import guards
from careers.colours import shades
from careers.forms.application import TOO_LARGE
from careers.models import Company
from localisation.choosing import LANGUAGES, active_language


def page(
    request: HttpRequest,
    name: str,
    context: dict[str, Any],
    status: int = HTTPStatus.OK,
    company: Company | None = None,
) -> HttpResponse:
    """Drawn without the staff's context processors, so that nothing of theirs can reach it."""
    company = company or Company.public()
    shared = {
        "company": company,
        "schemes": {"light": shades(company.colour), "dark": shades(company.colour, dark=True)},
        "nonce": vars(request)["nonce"],
        "language": active_language(),
        "languages": LANGUAGES,
        "keep": kept_language(request),
    }
    html = render_to_string(f"careers/public/{name}.html", shared | context)
    response = HttpResponse(html, status=status)
    vars(response)["is_public"] = True
    return response


def kept_language(request: HttpRequest) -> str:
    """The query that carries a chosen language to the next page, as there is no cookie."""
    chosen = request.GET.get("lang")
    return f"?lang={chosen}" if chosen in LANGUAGES else ""


def origin(request: HttpRequest) -> str:
    return settings.CAREERS_URL or request.build_absolute_uri("/").rstrip("/")


def refusal(request: HttpRequest, status: HTTPStatus, reason: str = "") -> HttpResponse:
    reasons = {
        HTTPStatus.NOT_FOUND: _("This page does not exist, or the vacancy is no longer open."),
        HTTPStatus.REQUEST_ENTITY_TOO_LARGE: TOO_LARGE % {"most": guards.MAX_CV_MEGABYTES},
        HTTPStatus.TOO_MANY_REQUESTS: _(
            "Too many applications are arriving, so yours was not sent. Try again in an hour."
        ),
    }
    otherwise = _("Something went wrong, and nothing was sent. Try again later.")
    context = {
        "reason": reason or reasons.get(status, otherwise),
        "is_missing": status == HTTPStatus.NOT_FOUND,
    }
    try:
        company = Company.public()
    except DatabaseError:  # which may be what went wrong
        company = Company()
    return page(request, "refusal", context, status, company)
