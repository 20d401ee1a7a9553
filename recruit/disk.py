"""A full data disk: a reserve that keeps sign-in and the log going, and errors that say so."""

import contextlib
import logging
import os
import sys
from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy
from django.views import defaults

from audit.full_disk import NEARLY_FULL, free_bytes, is_disk_full
from audit.middleware import Handler
from recruit.api.errors import is_api_call

RESERVE_BYTES = 8 * 2**20
LOW = RESERVE_BYTES + 2 * NEARLY_FULL  # still true once the reserve is given up
FULL = gettext_lazy(
    "The disk that holds Recruit's data is full, so this failed. An admin must free some space."
)

logger = logging.getLogger(__name__)


def is_low() -> bool:
    return free_bytes() < LOW


def give_up_reserve_if_needed() -> None:
    if free_bytes() < NEARLY_FULL:
        _reserve().unlink(missing_ok=True)


def _hold_reserve() -> None:
    if not _reserve().exists() and free_bytes() > LOW + RESERVE_BYTES:
        with contextlib.suppress(OSError):
            _reserve().write_bytes(os.urandom(RESERVE_BYTES))  # zeros may take no space


def _reserve() -> Path:
    return Path(settings.DATA_DIR) / "reserve"


def disk_context(request: HttpRequest) -> dict[str, Callable[[], bool]]:
    return {"disk_is_low": is_low}


def keep_reserve(get_response: Handler) -> Handler:
    def respond(request: HttpRequest) -> HttpResponse:
        give_up_reserve_if_needed()
        _hold_reserve()
        # Files would use up what is left.
        if request.content_type == "multipart/form-data" and is_low():
            return _refusal(request)
        return get_response(request)

    return respond


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if not error or not is_disk_full(error):
        return defaults.server_error(request)
    logger.error("The disk that holds %s, or the database, is full.", settings.DATA_DIR)
    return _refusal(request)


def _refusal(request: HttpRequest) -> HttpResponse:
    if is_api_call(request):
        return JsonResponse({"detail": str(FULL)}, status=507)
    if "text/html" not in request.headers.get("Accept", ""):  # a script asked, and shows the text
        return HttpResponse(FULL, status=507, content_type="text/plain")
    return HttpResponse(render_to_string("507.html", {"reason": FULL}), status=507)
