"""Everything under /jobs/ is answered here, before sessions and accounts come into it.

So the pages set no cookie, and are the same for a stranger as for someone who is signed in.
"""

import secrets
from http import HTTPStatus
from typing import cast
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.core.handlers.exception import convert_exception_to_response
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path, resolve
from django.utils import translation
from django.utils.cache import add_never_cache_headers, patch_vary_headers

from audit.middleware import Handler
from careers.guards import MAX_REQUEST_BYTES
from careers.views.pages import refusal
from localisation.choosing import language_for

PREFIX = "/jobs/"
URLS = "careers.urls"  # the staff's hundred routes need not be tried first
# Styles and scripts are in the page, so that a proxy need expose nothing but the prefix.
POLICY = (
    "default-src 'none'; style-src 'nonce-{0}'; script-src 'nonce-{0}'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def careers_pages(get_response: Handler) -> Handler:
    def respond(request: HttpRequest) -> HttpResponse:
        if not f"{request.path_info}/".startswith(PREFIX) and not _is_careers_host(request):
            return get_response(request)
        request.user = AnonymousUser()
        vars(request)["nonce"] = nonce = secrets.token_urlsafe(16)
        with translation.override(language_for(request, request.GET.get("lang"))):
            response = cast(HttpResponse, _answer(request))
            if response.status_code >= 400 and not getattr(response, "is_public", False):
                response = refusal(request, HTTPStatus(response.status_code))
        vars(response)["_has_been_logged"] = True  # or Django would log an applicant's link
        response["Content-Security-Policy"] = POLICY.format(nonce)
        patch_vary_headers(response, ["Accept-Language"])
        if not response.has_header("Cache-Control"):
            add_never_cache_headers(response)
        return response

    return respond


def _is_careers_host(request: HttpRequest) -> bool:
    """The careers pages have a host of their own, and this is it."""
    host = urlsplit(settings.CAREERS_URL).netloc
    return host != urlsplit(settings.PUBLIC_URL).netloc and request.get_host() == host


@convert_exception_to_response
def _answer(request: HttpRequest) -> HttpResponse:
    request.get_host()  # which refuses one that is not ours
    path, length = request.path_info, request.headers.get("Content-Length", "")
    if path == "/":
        return HttpResponseRedirect(PREFIX)
    if not f"{path}/".startswith(PREFIX):
        return refusal(request, HTTPStatus.NOT_FOUND)
    if length.isdigit() and int(length) > MAX_REQUEST_BYTES:
        return refusal(request, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    if request.method == "POST" and request.headers.get("Sec-Fetch-Site") == "cross-site":
        return refusal(request, HTTPStatus.FORBIDDEN)
    try:
        match = resolve(path, URLS)
        return match.func(request, *match.args, **match.kwargs)
    except Http404:
        if not path.endswith("/") and is_valid_path(f"{path}/", URLS):
            return HttpResponseRedirect(request.get_full_path(force_append_slash=True))
        return refusal(request, HTTPStatus.NOT_FOUND)
