"""Which account, if any, a person vouched for by the OpenID Connect provider signs in to."""

import logging
from typing import TYPE_CHECKING, Any, NoReturn

from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialAccount, SocialLogin
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy

from audit.access import Visitor
from audit.log import record_account_change
from localisation.sentences import storable
from localisation.stored import translated

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

FAILED = gettext_lazy("Single sign-on did not work, or was cancelled. Try again, or tell an admin.")
NO_ACCOUNT = gettext_lazy(
    "No account here is connected to that identity. Ask an admin, or sign in with your password "
    "and connect it under Account, Sign-in."
)
ALREADY_CONNECTED = gettext_lazy(
    "That identity, or your account, is connected to another one already."
)

log = logging.getLogger(__name__)


def provider_name() -> str:
    """Empty while single sign-on is off."""
    return translated(settings.OIDC_PROVIDER.get("name", ""))


def connections() -> QuerySet[SocialAccount]:
    """Those made through the provider that is set now."""
    return SocialAccount.objects.filter(provider=settings.OIDC_PROVIDER.get("provider_id", ""))


def disconnect(account: User, by: Visitor | None) -> None:
    if SocialAccount.objects.filter(user=account).delete()[0]:
        record_account_change(by, account, storable("single sign-on disconnected"))


def refusal(request: HttpRequest, reason: "StrOrPromise") -> HttpResponse:
    messages.error(request, reason)
    return redirect("mfa_index" if request.user.is_authenticated else "login")


def failure(request: HttpRequest, cause: object) -> HttpResponse:
    log.warning("Single sign-on failed: %r", cause)
    return refusal(request, FAILED)


class SingleSignOnAdapter(DefaultSocialAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest, sociallogin: SocialLogin) -> bool:
        return False

    def on_authentication_error(
        self, request: HttpRequest, provider: Any, error: Any = None, **details: Any
    ) -> NoReturn:
        raise ImmediateHttpResponse(failure(request, details.get("exception") or error))

    def pre_social_login(self, request: HttpRequest, login: SocialLogin) -> None:
        if login.account.extra_data.get("id_token", {}).get("sub") != login.account.uid:
            raise ImmediateHttpResponse(failure(request, "no ID token vouches for the user"))
        if login.state.get("process") == "connect" and isinstance(request.user, User):
            raise ImmediateHttpResponse(_connect_own(request, login, request.user))
        if not login.is_existing and (account := _account_by_verified_address(login)):
            _connect(request, login, account)
        if not login.is_existing or not login.user.is_active:
            raise ImmediateHttpResponse(refusal(request, NO_ACCOUNT))


def _account_by_verified_address(login: SocialLogin) -> User | None:
    """Only admins set an account's address. Once connected, the identity counts and it does not."""
    # As sent: lower case turns some other letters into ASCII ones, making two addresses one.
    address = str(login.account.extra_data["userinfo"].get("email"))
    if not address.isascii() or not any(one.verified for one in login.email_addresses):
        return None
    accounts = list(User.objects.filter(email__iexact=address, is_active=True))
    is_free = len(accounts) == 1 and not connections().filter(user=accounts[0]).exists()
    return accounts[0] if is_free else None


def _connect_own(request: HttpRequest, login: SocialLogin, account: User) -> HttpResponse:
    if not login.is_existing and not connections().filter(user=account).exists():
        _connect(request, login, account)
    if login.user != account:
        return refusal(request, ALREADY_CONNECTED)
    return redirect("mfa_index")


def _connect(request: HttpRequest, login: SocialLogin, account: User) -> None:
    login.connect(request, account)
    record_account_change(account, account, storable("single sign-on connected"))
