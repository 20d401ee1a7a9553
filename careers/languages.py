from django.conf import settings
from django.http import HttpRequest
from django.utils import translation

LANGUAGES = dict(settings.LANGUAGES)


def language_for(request: HttpRequest) -> str:
    """The one that the address names, or else the browser's."""
    asked = request.GET.get("lang", "")
    language = asked if asked in LANGUAGES else translation.get_language_from_request(request)
    return (
        settings.LANGUAGE_CODE if language == "en" else language
    )  # for dates that start with days


def active_language() -> str:
    return (translation.get_language() or settings.LANGUAGE_CODE)[:2]
