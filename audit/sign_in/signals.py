"""Log what happens to an account's codes, and note which sessions have proved them."""

from typing import Any

from allauth.mfa import signals
from allauth.mfa.models import Authenticator
from django.contrib.auth.models import User
from django.dispatch import receiver
from django.http import HttpRequest

from audit.log import Action, record
from audit.sign_in import codes


@receiver([signals.authenticator_added, signals.authenticator_removed, signals.authenticator_used])
def note_proof(request: HttpRequest, user: User, **_: Any) -> None:
    request.session[codes.PROVED] = codes.authenticator_id(user)


@receiver(signals.authenticator_added)
def log_turned_on(user: User, authenticator: Authenticator, **_: Any) -> None:
    if authenticator.type == Authenticator.Type.TOTP:
        _log(user, "two-factor codes turned on")


@receiver(signals.authenticator_removed)
def log_turned_off(user: User, authenticator: Authenticator, **_: Any) -> None:
    if authenticator.type == Authenticator.Type.TOTP:
        _log(user, "two-factor codes turned off")


@receiver(signals.authenticator_used)
def log_recovery(user: User, authenticator: Authenticator, **_: Any) -> None:
    if authenticator.type == Authenticator.Type.RECOVERY_CODES:
        _log(user, "recovery code used")


@receiver(signals.authenticator_reset)
def log_replaced(user: User, **_: Any) -> None:
    _log(user, "recovery codes replaced")


def _log(user: User, change: str) -> None:
    record(user, Action.CHANGED, detail=f"account {user}: {change}")
