"""The mail settings, read when they are needed, so that a mistake in one takes no page down."""

import re
import ssl
from email.utils import parseaddr
from enum import Enum
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.encoding import punycode

from localisation.sentences import storable

TIMEOUT_SECONDS = 20
LOOPBACK = ("localhost", "127.0.0.1", "::1")


class ServerProblem(Exception):
    """Why a server cannot be used, in words for an admin. It never names an applicant."""


class SignInRefused(ServerProblem):
    pass


class Encryption(Enum):
    """By what follows `smtp` or `imap` in the URL."""

    TLS = "s"
    STARTTLS = ""
    NONE = "+plain"


PORTS = {"smtps": 465, "smtp": 587, "smtp+plain": 25, "imaps": 993, "imap": 143, "imap+plain": 143}


class Account(NamedTuple):
    host: str
    port: int
    encryption: Encryption
    folder: str
    user: str
    password: str  # without one, a user signs in by XOAUTH2

    def __repr__(self) -> str:
        return f"{self.host}:{self.port}"


class Sender(NamedTuple):
    name: str
    address: str


def is_set(protocol: str) -> bool:
    return bool(settings.MAIL_SERVERS[protocol]["url"])


def account(protocol: str) -> Account:
    given, prefix = settings.MAIL_SERVERS[protocol], f"RECRUIT_{protocol.upper()}"
    malformed = ServerProblem(
        storable(
            "%(prefix)s_URL must look like %(protocol)ss://host or %(protocol)s://host:port. "
            "The account goes in %(prefix)s_USER and %(prefix)s_PASSWORD.",
            prefix=prefix,
            protocol=protocol,
        )
    )
    try:
        url = urlsplit(given["url"].strip())
        port = url.port or PORTS[url.scheme]
        encryption = Encryption(url.scheme.removeprefix(protocol))
        host = punycode(url.hostname or "")
    except (KeyError, ValueError):
        raise malformed from None
    if not host or url.username is not None:
        raise malformed
    user, password = given["user"].strip(), given["password"]
    if not user and (password or protocol == "imap"):
        raise ServerProblem(storable("%(prefix)s_USER is not set.", prefix=prefix))
    if user and not password and not settings.MAIL_OAUTH["token_url"]:
        raise ServerProblem(
            storable(
                "Set %(prefix)s_PASSWORD, or RECRUIT_MAIL_TOKEN_URL for XOAUTH2.", prefix=prefix
            )
        )
    if user and encryption is Encryption.NONE and host not in LOOPBACK:
        raise ServerProblem(
            storable(
                "Recruit signs in to another machine only over TLS. See %(prefix)s_URL.",
                prefix=prefix,
            )
        )
    return Account(host, port, encryption, unquote(url.path.strip("/")) or "INBOX", user, password)


def sender() -> Sender | None:
    name, address = parseaddr(settings.MAIL_FROM or settings.MAIL_SERVERS["smtp"]["user"])
    return Sender(name, usable) if (usable := usable_address(address)) else None


def usable_address(address: str) -> str:
    """As SMTP spells it, or empty if it is not one plain address."""
    local, _, domain = address.strip().rpartition("@")
    try:
        spelled = f"{local}@{punycode(domain).lower()}"
        validate_email(spelled)
    except (UnicodeError, ValidationError):
        return ""
    # Quotes and encoded words could make a header say something else than the envelope.
    is_plain = spelled.isascii() and not re.search(r'["[]|=\?', spelled)
    return spelled if is_plain else ""


def tls_context() -> ssl.SSLContext:
    """Neither imaplib nor smtplib checks a certificate unless it is given this."""
    context = ssl.create_default_context()
    if settings.MAIL_CA_FILE:
        try:
            context.load_verify_locations(settings.MAIL_CA_FILE)
        except OSError as error:
            raise ServerProblem(
                storable("RECRUIT_MAIL_CA_FILE cannot be read: %(error)s", error=error)
            ) from error
    return context


def unreachable(server: object, error: BaseException) -> ServerProblem:
    if isinstance(error, ssl.SSLCertVerificationError):
        return ServerProblem(
            storable(
                "The certificate of %(server)s is not trusted: %(error)s",
                server=server,
                error=error.verify_message,
            )
        )
    # smtplib reports a timeout as a closed connection.
    if isinstance(error, TimeoutError) or isinstance(error.__context__, TimeoutError):
        return ServerProblem(storable("%(server)s did not answer in time.", server=server))
    return ServerProblem(
        storable("The connection to %(server)s failed: %(error)s", server=server, error=error)
    )
