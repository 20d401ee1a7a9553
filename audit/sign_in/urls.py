"""Only these of allauth's pages exist: none signs anyone up, or sets a password or an address."""

from allauth.account.views import ReauthenticateView as ConfirmByPassword
from allauth.mfa.base.views import ReauthenticateView as ConfirmByCode
from allauth.mfa.recovery_codes.views import GenerateRecoveryCodesView, ViewRecoveryCodesView
from allauth.mfa.totp.views import DeactivateTOTPView
from django.conf import settings
from django.contrib.auth.views import LogoutView
from django.urls import URLPattern, path
from django.views.generic import View

from audit.access import Role, requires
from audit.sign_in import views

anyone, signed_in = requires(Role.STRANGER), requires(Role.HIRING_MANAGER)
by_password = anyone(views.PasswordView.as_view())
provider = {"provider_id": settings.OIDC_PROVIDER.get("provider_id", "")}


def _page(address: str, view: type[View], template: str, name: str) -> URLPattern:
    drawn = view.as_view(template_name=f"accounts/{template}.html")
    return path(f"account/{address}/", signed_in(drawn), name=name)


urlpatterns = [
    path("login/", by_password, name="login"),
    path("login/", by_password, name="account_login"),
    path("admin/login/", by_password),  # in place of one that asks for no code
    path("login/code/", anyone(views.CodeView.as_view()), name="mfa_authenticate"),
    path("login/sso/", views.to_provider, name="single_sign_on"),
    path("login/sso/callback/", views.from_provider, provider, "openid_connect_callback"),
    path("logout/", signed_in(LogoutView.as_view()), name="logout"),
    path("account/", signed_in(views.OverviewView.as_view()), name="mfa_index"),
    path("account/connect/", views.connect, name="connect_single_sign_on"),
    _page("confirm/password", ConfirmByPassword, "confirm", "account_reauthenticate"),
    _page("confirm/code", ConfirmByCode, "confirm", "mfa_reauthenticate"),
    _page("codes/on", views.SetUpView, "codes_on", "mfa_activate_totp"),
    _page("codes/off", DeactivateTOTPView, "codes_off", "mfa_deactivate_totp"),
    _page("recovery", ViewRecoveryCodesView, "recovery", "mfa_view_recovery_codes"),
    _page("recovery/new", GenerateRecoveryCodesView, "recovery_new", "mfa_generate_recovery_codes"),
]
