from django.apps import apps
from django.contrib import admin
from django.urls import include, path
from django.utils.translation import gettext_lazy

from audit.access import Role, requires
from audit.password_views import PasswordChangeView
from audit.views import api_tokens, revoke_token
from candidates.views import uploading
from offers.urls import offer_urls
from recruit import disk, sample_data
from recruit.api import root as api
from recruit.first_admin import create_first_admin
from recruit.health import health
from recruit.language_views import choose_language, script_sentences
from scoring.engine.offer_file import read_offer_file
from scoring.ranking.method_field import MethodField
from scoring.talent.offer_preview import preview_offer
from scoring.views.home import home

admin.site.site_header = admin.site.site_title = gettext_lazy("Recruit admin")
apps.get_app_config("auth").verbose_name = gettext_lazy("Accounts")
apps.get_app_config("axes").verbose_name = gettext_lazy("Failed sign-ins")
apps.get_app_config("privacy").verbose_name = gettext_lazy("Privacy")
apps.get_app_config("scoring").verbose_name = gettext_lazy("Scoring")
admin.site.index_title = gettext_lazy("Accounts, weights, lists and retention")

change_password = requires(Role.HIRING_MANAGER)(PasswordChangeView.as_view())

handler400 = uploading.bad_request
handler500 = disk.server_error

urlpatterns = [
    path("", home, name="home"),
    path("health", health, name="health"),
    path("setup/<str:token>/", create_first_admin, name="setup"),
    path("", include("audit.sign_in.urls")),
    path("language/", choose_language, name="choose_language"),
    path("language/sentences.js", script_sentences, name="script_sentences"),
    path("password/", change_password, name="password_change"),
    path("tokens/", api_tokens, name="api_tokens"),
    path("tokens/<int:pk>/revoke/", revoke_token, name="revoke_token"),
    path("sample/load/", sample_data.load, name="sample_load"),
    path("sample/remove/", sample_data.remove, name="sample_remove"),
    path("", include(offer_urls(MethodField, read_offer_file, preview_offer))),
    path("", include("vocabulary.urls")),
    path("", include("candidates.urls")),
    path("", include("scoring.urls")),
    path("", include("scoring.similarity.urls")),
    path("", include("privacy.urls")),
    path("reports/", include("reports.urls")),
    path("", include("careers.messages.urls")),
    path("", include("careers.urls")),
    path("", include("careers.mailbox.urls")),
    path("api/", api.urls),
    path("admin/password_change/", change_password),  # in place of one that logs nothing
    path("admin/", admin.site.urls),
]
