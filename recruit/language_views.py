from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.http import require_POST
from django.views.i18n import JavaScriptCatalog

from audit.access import Role, requires
from candidates.views.navigation import next_url
from localisation.choosing import COOKIE, LANGUAGES
from localisation.models import LanguageChoice

YEAR = 365 * 24 * 3600

script_sentences = requires(Role.STRANGER)(JavaScriptCatalog.as_view(packages=["localisation"]))


@requires(Role.STRANGER)
@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    """Choosing none goes back to the browser's."""
    language = request.POST.get("language", "")
    response = HttpResponseRedirect(next_url(request, "/"))
    if language not in LANGUAGES:
        LanguageChoice.objects.filter(pk=request.user.pk).delete()
        response.delete_cookie(COOKIE)
        return response
    if request.user.is_authenticated:
        LanguageChoice.objects.update_or_create(user=request.user, defaults={"language": language})
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(COOKIE, language, YEAR, secure=secure, httponly=True, samesite="Lax")
    return response
