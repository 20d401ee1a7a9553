"""A signed-in SMTP connection. Django's backend has no XOAUTH2, and hides where a failure came."""

import base64
import smtplib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from django.utils.encoding import force_str

from careers.mail_servers import accounts, oauth
from careers.mail_servers.accounts import (
    Account,
    Encryption,
    Sender,
    ServerProblem,
    SignInRefused,
)
from localisation.sentences import storable

LONGEST_INITIAL_RESPONSE = 360  # characters that fit a command line in base64 (RFC 4954)
SIGNED_IN = 235


def required_sender() -> Sender:
    if not (sender := accounts.sender()):
        raise ServerProblem(
            storable("RECRUIT_MAIL_FROM must be an address, as in: Acme <jobs@example.com>")
        )
    return sender


@contextmanager
def connected() -> Iterator[smtplib.SMTP]:
    """A connection that fails, also inside the block, raises ServerProblem."""
    account = accounts.account("smtp")
    domain = required_sender().address.rpartition("@")[2]
    connect = smtplib.SMTP
    if account.encryption is Encryption.TLS:
        connect = partial(smtplib.SMTP_SSL, context=accounts.tls_context())  # type: ignore[assignment]
    server = None
    try:
        server = connect(account.host, account.port, domain, timeout=accounts.TIMEOUT_SECONDS)
        if account.encryption is Encryption.STARTTLS:
            server.starttls(context=accounts.tls_context())
        server.ehlo_or_helo_if_needed()
        if account.password:
            _sign_in_by_password(server, account)
        elif account.user:
            oauth.sign_in(account.user, partial(_sign_in_by_token, server))
        yield server
        with suppress(OSError):
            server.quit()
    except OSError as error:  # smtplib's own errors among them
        raise accounts.unreachable(account, error) from error
    finally:
        if server:
            server.close()


def reply_text(*parts: int | bytes | str) -> str:
    text = " ".join(force_str(part, errors="replace") for part in parts)
    return " ".join(text.replace("\0", "").split())[:500]


def _sign_in_by_password(server: smtplib.SMTP, account: Account) -> None:
    with _refusal_explained():
        if (account.user + account.password).isascii():
            server.login(account.user, account.password)
            return
        # smtplib's login takes ASCII only.
        plain = base64.b64encode(f"\0{account.user}\0{account.password}".encode()).decode()
        code, words = server.docmd("AUTH", f"PLAIN {plain}")
        if code != SIGNED_IN:
            raise smtplib.SMTPAuthenticationError(code, words)


def _sign_in_by_token(server: smtplib.SMTP, response: str) -> None:
    responses = iter([response])  # a second challenge is a refusal, and wants an empty line

    def answer(challenge: bytes | None = None) -> str:
        return next(responses, "")

    with _refusal_explained():
        server.auth("XOAUTH2", answer, initial_response_ok=len(response) < LONGEST_INITIAL_RESPONSE)


@contextmanager
def _refusal_explained() -> Iterator[None]:
    try:
        yield
    except smtplib.SMTPAuthenticationError as error:
        said = reply_text(error.smtp_code, error.smtp_error)
        raise SignInRefused(
            storable("The SMTP server refused the sign-in: %(error)s", error=said)
        ) from error
