"""What follows a change of password, by whichever route."""

from django.contrib.auth.models import User

from audit import tokens
from audit.access import Visitor
from audit.log import Action, record
from audit.sign_in import single_sign_on


def after_change(account: User, by: Visitor | None, *, revoke_tokens: bool = True) -> None:
    """Whoever knew the old password could have issued a token, or connected an identity."""
    change = "changed" if by == account else "reset"
    record(by, Action.CHANGED, detail=f"account {account}: password {change}")
    if by != account:
        single_sign_on.disconnect(account, by)
    if revoke_tokens:
        tokens.revoke(account.api_tokens.all(), by)
