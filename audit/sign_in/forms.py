from typing import Any

from allauth.core import context
from allauth.mfa.base import forms as base_forms
from allauth.mfa.totp import forms as totp_forms
from allauth.mfa.totp.internal.auth import SECRET_SESSION_KEY
from axes.handlers.proxy import AxesProxyHandler
from cryptography.fernet import InvalidToken
from django import forms
from django.contrib.auth.signals import user_login_failed
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

KEY_CHANGED = gettext_lazy(
    "Your codes cannot be checked, because this installation's secret key has changed. Ask an "
    "admin to reset them."
)


def _code_field() -> forms.CharField:
    hints = {"autocomplete": "one-time-code", "inputmode": "numeric", "autofocus": True}
    return forms.CharField(label=gettext_lazy("Code"), max_length=30, widget=forms.TextInput(hints))


class CountsTowardsLock(base_forms.BaseAuthenticateForm):
    """A wrong code counts as a wrong password does, towards the same lock."""

    code = _code_field()

    def clean_code(self) -> str:
        request, credentials = context.request, {"username": self.user.get_username()}
        try:
            if not AxesProxyHandler.is_allowed(request, credentials):
                raise forms.ValidationError(_("Too many attempts."))
            return str(super().clean_code())
        except forms.ValidationError:
            user_login_failed.send(sender=__name__, request=request, credentials=credentials)
            raise
        except InvalidToken as error:
            raise forms.ValidationError(KEY_CHANGED) from error


class SignInCodeForm(CountsTowardsLock, base_forms.AuthenticateForm):
    pass


class ConfirmingCodeForm(CountsTowardsLock, base_forms.ReauthenticateForm):
    pass


class FirstCodeForm(totp_forms.ActivateTOTPForm):
    """Keeps its secret over a reload, which a phone does on coming back from the other app."""

    code = _code_field()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        session = context.request.session
        shown_before = session.get(SECRET_SESSION_KEY)
        super().__init__(*args, **kwargs)
        self.fields["code"].widget.attrs["autofocus"] = False  # the picture comes first
        if shown_before:
            self.secret = session[SECRET_SESSION_KEY] = shown_before
