"""XOAUTH2: access tokens from a refresh token (Gmail) or client credentials (Microsoft 365)."""

import hashlib
import urllib.request
from collections.abc import Callable
from http.client import HTTPException
from urllib.error import HTTPError, URLError
from urllib.parse import urlencode, urlsplit

import msgspec
from django.conf import settings
from django.core.cache.backends.filebased import FileBasedCache

from careers.mail_servers import accounts
from careers.mail_servers.accounts import ServerProblem, SignInRefused
from localisation.sentences import storable

MICROSOFT_SCOPE = "https://outlook.office365.com/.default"
RENEWED_SECONDS_EARLY = 120
LONGEST_ANSWER = 100_000


class Grant(msgspec.Struct):
    access_token: str
    expires_in: int = 3600
    refresh_token: str | None = None


def sign_in(user: str, authenticate: Callable[[str], None]) -> None:
    """A token can be revoked before its time, so a refused one is replaced once."""
    try:
        authenticate(_response(user))
    except SignInRefused:
        _kept_tokens().delete("access")
        authenticate(_response(user))


def _response(user: str) -> str:
    return f"user={user}\x01auth=Bearer {_access_token()}\x01\x01"


def _access_token() -> str:
    kept = _kept_tokens()
    if token := kept.get("access"):
        return str(token)
    grant = _ask_for_grant(kept.get("refresh", settings.MAIL_OAUTH["refresh_token"]))
    if grant.refresh_token:  # some providers take each one only once
        kept.set("refresh", grant.refresh_token, None)
    kept.set("access", grant.access_token, max(grant.expires_in - RENEWED_SECONDS_EARLY, 0))
    return grant.access_token


def _kept_tokens() -> FileBasedCache:
    """In the data folder, which processes share and backups leave out. New settings start anew."""
    given = hashlib.sha256(msgspec.json.encode(settings.MAIL_OAUTH)).hexdigest()
    return FileBasedCache(str(settings.DATA_DIR / "mail-tokens"), {"KEY_PREFIX": given})


def _ask_for_grant(refresh_token: str) -> Grant:
    given = settings.MAIL_OAUTH
    url = urlsplit(given["token_url"])
    if url.scheme != "https" and not (url.scheme == "http" and url.hostname in accounts.LOOPBACK):
        raise ServerProblem(storable("RECRUIT_MAIL_TOKEN_URL must start with https://."))
    fields = {
        "grant_type": "refresh_token" if refresh_token else "client_credentials",
        "refresh_token": refresh_token,
        "client_id": given["client_id"],
        "client_secret": given["client_secret"],
        "scope": given["scope"] or ("" if refresh_token else MICROSOFT_SCOPE),
    }
    body = urlencode({name: value for name, value in fields.items() if value}).encode()
    try:
        with urllib.request.urlopen(
            url.geturl(), body, accounts.TIMEOUT_SECONDS, context=accounts.tls_context()
        ) as answer:
            return msgspec.json.decode(answer.read(LONGEST_ANSWER), type=Grant, strict=False)
    except HTTPError as error:
        said = " ".join(error.read(300).decode(errors="replace").split())
        raise ServerProblem(
            storable(
                "%(server)s gave no access token: %(code)s %(error)s",
                server=url.hostname,
                code=error.code,
                error=said,
            )
        ) from error
    except msgspec.DecodeError as error:
        raise ServerProblem(
            storable("The answer of %(server)s holds no access token.", server=url.hostname)
        ) from error
    except (OSError, HTTPException) as error:
        cause = error.reason if isinstance(error, URLError) else error
        cause = cause if isinstance(cause, BaseException) else error
        raise accounts.unreachable(url.hostname, cause) from error
