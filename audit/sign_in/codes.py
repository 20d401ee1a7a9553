"""Two-factor codes: who has them, who must, and how their secrets are stored."""

import base64

from allauth.mfa.models import Authenticator
from cryptography.fernet import Fernet, InvalidToken
from django.contrib.auth.models import User
from django.db import transaction
from django.utils.crypto import salted_hmac

from audit.access import Visitor, assigned_role
from audit.log import record_account_change
from audit.models import Policy
from localisation.sentences import storable

# The authenticator that the session has proved, or set up.
PROVED = "proved_authenticator"


def authenticator_id(user: User) -> int | None:
    apps = Authenticator.objects.filter(user=user, type=Authenticator.Type.TOTP)
    return apps.values_list("pk", flat=True).first()


def are_required(user: User) -> bool:
    lowest = Policy.read().codes_required_from
    return lowest is not None and assigned_role(user) >= lowest


@transaction.atomic
def reset(account: User, by: Visitor | None) -> bool:
    """For someone who has lost their phone. It also ends their sessions, as on that phone."""
    removed, _ = Authenticator.objects.filter(user=account).delete()
    if removed:
        record_account_change(by, account, storable("two-factor codes reset"))
    return bool(removed)


def cipher() -> Fernet:
    """Its key comes from the secret key, which is in neither the database nor a backup."""
    key = salted_hmac("two-factor secrets", "key", algorithm="sha256").digest()
    return Fernet(base64.urlsafe_b64encode(key))


def under_another_key() -> list[str]:
    """The accounts whose codes cannot be checked, since the secret key has changed."""
    names, key = [], cipher()
    for app in Authenticator.objects.filter(type=Authenticator.Type.TOTP).select_related("user"):
        try:
            key.decrypt(app.data["secret"])
        except InvalidToken:
            names.append(app.user.get_username())
    return sorted(names)
