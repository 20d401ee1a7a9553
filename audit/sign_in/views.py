from typing import Any

from allauth.account.decorators import reauthentication_required
from allauth.account.utils import get_next_redirect_url, perform_login
from allauth.mfa.base.views import AuthenticateView, IndexView
from allauth.mfa.totp.views import ActivateTOTPView
from allauth.socialaccount.adapter import get_adapter
from django.conf import settings
from django.contrib.auth import logout
from django.contrib.auth import views as auth_views
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from audit.access import Role, requires, user_of
from audit.sign_in import codes, single_sign_on

# A provider that is down, or that answers with something else than OpenID Connect.
PROVIDER_FAULTS = (OSError, KeyError, ValueError)


class PasswordView(auth_views.LoginView):
    """Django's own page, but allauth does the signing in, and so asks for a code."""

    def form_valid(self, form: Any) -> HttpResponse:
        if self.request.user.is_authenticated:
            logout(self.request)
        return perform_login(self.request, form.get_user(), redirect_url=self.get_success_url())

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        provider, has_accounts = single_sign_on.provider_name(), User.objects.exists()
        return super().get_context_data(provider=provider, has_accounts=has_accounts, **kwargs)


class CodeView(AuthenticateView):
    template_name = "accounts/code.html"

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if "code" not in request.POST:  # allauth would take it for a security key's answer
            return redirect("mfa_authenticate")
        return super().post(request, *args, **kwargs)


class SetUpView(ActivateTOTPView):
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        required = codes.are_required(user_of(self.request))
        return super().get_context_data(required=required, **kwargs)


class OverviewView(IndexView):
    template_name = "accounts/sign_in.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        user = user_of(self.request)
        return super().get_context_data(**kwargs) | {
            "required": codes.are_required(user),
            "provider": single_sign_on.provider_name(),
            "connected": single_sign_on.connections().filter(user=user).exists(),
        }


@requires(Role.STRANGER)
def to_provider(request: HttpRequest) -> HttpResponse:
    """Reached by a link, since the content security policy lets no form lead to another site."""
    try:
        return _provider(request).redirect(request, "login", get_next_redirect_url(request))
    except PROVIDER_FAULTS as error:
        return single_sign_on.failure(request, error)


@requires(Role.HIRING_MANAGER)
@reauthentication_required
def connect(request: HttpRequest) -> HttpResponse:
    """The page waits for a click, so that no other site can connect an identity unasked."""
    provider = _provider(request)
    try:
        address = provider.redirect(request, "connect").url
    except PROVIDER_FAULTS as error:
        return single_sign_on.failure(request, error)
    return render(
        request,
        "accounts/connect.html",
        {"provider": single_sign_on.provider_name(), "address": address},
    )


@requires(Role.STRANGER)
def from_provider(request: HttpRequest, provider_id: str) -> HttpResponse:
    _provider(request)
    from allauth.socialaccount.providers.openid_connect.views import callback  # slow to import

    try:
        return callback(request, provider_id)
    except PROVIDER_FAULTS as error:
        return single_sign_on.failure(request, error)


def _provider(request: HttpRequest) -> Any:
    if not settings.OIDC_PROVIDER:
        raise Http404
    return get_adapter().get_provider(request, settings.OIDC_PROVIDER["provider_id"])
