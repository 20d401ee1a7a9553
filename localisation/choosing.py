"""Which language a member of staff reads: the account's choice, or else the browser's."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from localisation.models import LanguageChoice

LANGUAGES = dict(settings.LANGUAGES)
COOKIE = "language"  # for the pages before sign-in. Django's own would reach the careers pages too


def active_language() -> str:
    return (translation.get_language() or settings.LANGUAGE_CODE)[:2]


def language_for(request: HttpRequest, chosen: str | None) -> str:
    """The code to activate: that of the chosen language, if it is one, or else the browser's."""
    language = chosen if chosen in LANGUAGES else translation.get_language_from_request(request)
    return settings.LANGUAGE_CODE if language == "en" else language  # days before months


class LanguageMiddleware:
    """It stands before the sessions, so that what is refused there is translated too."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if _is_for_programs(request):
            return self.get_response(request)
        with translation.override(language_for(request, request.COOKIES.get(COOKIE))):
            return self.get_response(request)

    def process_view(self, request: HttpRequest, *_: Any) -> None:
        if not _is_for_programs(request) and request.user.is_authenticated:
            choices = LanguageChoice.objects.filter(user=request.user)
            if chosen := choices.values_list("language", flat=True).first():
                translation.activate(language_for(request, chosen))


def _is_for_programs(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/") or request.path_info == "/health"
