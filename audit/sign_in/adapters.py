"""Where Recruit departs from django-allauth's defaults for accounts and codes."""

import time
from typing import Any

from allauth.account import app_settings
from allauth.account.adapter import DefaultAccountAdapter
from allauth.mfa.adapter import DefaultMFAAdapter
from allauth.mfa.models import Authenticator
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from audit.sign_in import codes

SIGNED_IN_AT = "signed_in_at"


class AccountAdapter(DefaultAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return False

    def login(self, request: HttpRequest, user: User) -> None:
        super().login(request, user)
        request.session[SIGNED_IN_AT] = time.time()

    def add_message(self, *args: Any, **kwargs: Any) -> None:
        """Each page already shows what became of the step before."""

    def get_reauthentication_methods(self, user: User) -> list[dict[str, Any]]:
        """A code where there are codes, so that the password alone cannot turn them off."""
        return list(super().get_reauthentication_methods(user)[-1:])

    def is_reauthentication_required(self, **kwargs: Any) -> bool:
        """Not just after signing in, and not with single sign-on alone: there is nothing to ask."""
        since = time.time() - self.request.session.get(SIGNED_IN_AT, 0)
        can_ask = bool(self.get_reauthentication_methods(self.request.user))
        return since > app_settings.REAUTHENTICATION_TIMEOUT and can_ask


class CodesAdapter(DefaultMFAAdapter):
    error_messages = DefaultMFAAdapter.error_messages | {
        "incorrect_code": gettext_lazy(
            "That code is wrong, or has been used. Wait for the next one."
        ),
        "cannot_delete_authenticator": gettext_lazy(
            "An admin requires two-factor codes for your account."
        ),
    }

    def encrypt(self, text: str) -> str:
        return codes.cipher().encrypt(text.encode()).decode()

    def decrypt(self, encrypted_text: str) -> str:
        return codes.cipher().decrypt(encrypted_text).decode()

    def get_totp_label(self, user: User) -> str:
        return user.get_username()

    def can_delete_authenticator(self, authenticator: Authenticator) -> bool:
        return not codes.are_required(authenticator.user)
