"""Issue, recognise and revoke API tokens."""

import hashlib
import secrets

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils import timezone

from audit.access import Visitor
from audit.full_disk import skipped_if_disk_full
from audit.log import Action, record
from audit.models import ApiToken
from localisation.sentences import storable


def issue(user: User, name: str) -> str:
    secret = secrets.token_urlsafe(32)
    token = ApiToken.objects.create(user=user, name=name, digest=_digest(secret))
    record(user, Action.CHANGED, detail=storable("API token %(token)d issued", token=token.pk))
    return secret


def owner(secret: str) -> User | None:
    tokens = ApiToken.objects.filter(digest=_digest(secret), user__is_active=True)
    token = tokens.select_related("user").first()
    if token and token.last_used != timezone.localdate():
        with skipped_if_disk_full("when a token was last used"):
            tokens.update(last_used=timezone.localdate())
    return token.user if token else None


def revoke(tokens: QuerySet[ApiToken], user: Visitor | None) -> None:
    for token in tokens:
        record(
            user,
            Action.CHANGED,
            detail=storable(
                "API token %(token)d of %(name)s revoked", token=token.pk, name=token.user
            ),
        )
        token.delete()


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
