"""Log what happens to an account's codes, and note which sessions have proved them."""

from typing import Any

from allauth.mfa import signals
from allauth.mfa.models import Authenticator
from django.contrib.auth.models import User
from django.dispatch import receiver
from django.http import HttpRequest

from audit.log import record_account_change
from audit.sign_in import codes
from localisation.sentences import storable


@receiver([signals.authenticator_added, signals.authenticator_removed, signals.authenticator_used])
def note_proof(request: HttpRequest, user: User, **_: Any) -> None:
    request.session[codes.PROVED] = codes.authenticator_id(user)


@receiver(signals.authenticator_added)
def log_turned_on(user: User, authenticator: Authenticator, **_: Any) -> None:
    if authenticator.type == Authenticator.Type.TOTP:
        record_account_change(user, user, storable("two-factor codes turned on"))


@receiver(signals.authenticator_removed)
def log_turned_off(user: User, authenticator: Authenticator, **_: Any) -> None:
    if authenticator.type == Authenticator.Type.TOTP:
        record_account_change(user, user, storable("two-factor codes turned off"))


@receiver(signals.authenticator_used)
def log_recovery(user: User, authenticator: Authenticator, **_: Any) -> None:
    if authenticator.type == Authenticator.Type.RECOVERY_CODES:
        record_account_change(user, user, storable("recovery code used"))


@receiver(signals.authenticator_reset)
def log_replaced(user: User, **_: Any) -> None:
    record_account_change(user, user, storable("recovery codes replaced"))
