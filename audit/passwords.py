"""What follows a change of password, by whichever route."""

from django.contrib.auth.models import User

from audit import tokens
from audit.access import Visitor
from audit.log import record_account_change
from audit.sign_in import single_sign_on
from localisation.sentences import storable


def after_change(account: User, by: Visitor | None, *, revoke_tokens: bool = True) -> None:
    """Whoever knew the old password could have issued a token, or connected an identity."""
    change = storable("password changed") if by == account else storable("password reset")
    record_account_change(by, account, change)
    if by != account:
        single_sign_on.disconnect(account, by)
    if revoke_tokens:
        tokens.revoke(account.api_tokens.all(), by)
