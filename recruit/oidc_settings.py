"""The OpenID Connect provider that the environment names, in django-allauth's terms."""

import hashlib
import os
from typing import Any
from urllib.parse import urlsplit

from localisation.sentences import storable
from recruit.command_error import CommandError


def oidc_provider() -> dict[str, Any]:
    """Empty when single sign-on is not set up."""
    issuer = os.environ.get("RECRUIT_OIDC_URL", "").strip()
    issuer = issuer.removesuffix("/.well-known/openid-configuration").rstrip("/")
    client_id = os.environ.get("RECRUIT_OIDC_CLIENT_ID", "")
    if not issuer and not client_id:
        return {}
    if not issuer or not client_id:
        raise CommandError("single sign-on needs both RECRUIT_OIDC_URL and RECRUIT_OIDC_CLIENT_ID.")
    address = urlsplit(issuer)
    # The ID token is trusted because of the connection that it came over.
    if address.scheme != "https" and address.hostname not in ("localhost", "127.0.0.1", "::1"):
        raise CommandError("RECRUIT_OIDC_URL must begin with https://.")
    return {
        # Another provider's user number 1 is another person.
        "provider_id": f"oidc-{hashlib.sha256(issuer.encode()).hexdigest()[:16]}",
        "name": os.environ.get("RECRUIT_OIDC_NAME") or storable("your company account"),
        "client_id": client_id,
        "secret": os.environ.get("RECRUIT_OIDC_CLIENT_SECRET", ""),
        "settings": {"server_url": issuer, "oauth_pkce_enabled": True},
    }
