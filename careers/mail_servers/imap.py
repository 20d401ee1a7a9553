"""One IMAP folder, opened read-only: the server itself refuses to mark or delete anything."""

import datetime
import imaplib
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple

from dateutil import parser
from django.utils import timezone
from imap_tools import BaseMailBox, MailBox, MailBoxStartTls, MailBoxUnencrypted
from imap_tools.errors import ImapToolsError, MailboxFolderSelectError

from careers.mail_servers import accounts, oauth
from careers.mail_servers.accounts import Account, Encryption, ServerProblem, SignInRefused
from localisation.sentences import storable

CONNECTION_ERRORS = (OSError, imaplib.IMAP4.error, ImapToolsError)


class Withheld(Exception):
    """The server works, but will not hand over this one mail."""


class Fetched(NamedTuple):
    data: bytes
    received_at: datetime.datetime
    is_whole: bool  # or else only its headers


class Folder:
    def __init__(self, box: BaseMailBox, account: Account) -> None:
        try:
            box.folder.set(account.folder, readonly=True)
        except MailboxFolderSelectError as error:
            raise ServerProblem(
                storable("The mailbox has no folder named %(folder)s.", folder=account.folder)
            ) from error
        self.box = box
        validity = int(box.client.response("UIDVALIDITY")[1][-1] or 0)
        # A UID means something only with all of these (RFC 9051, 2.3.1.1).
        self.identity = f"{account.user} {account} {account.folder} {validity}"

    def uids_after(self, last: int) -> list[int]:
        # "N:*" always holds the newest mail, even one below N.
        found = map(int, self.box.uids(f"UID {last + 1}:*"))
        return sorted(uid for uid in found if uid > last)

    def fetch(self, uid: int, largest: int) -> Fetched | None:
        """None for a mail that someone has removed meanwhile."""
        facts = b" ".join(filter(None, self._ask(uid, "RFC822.SIZE INTERNALDATE")))
        if not (size := re.search(rb"RFC822\.SIZE (\d+)", facts)):
            return None
        date = re.search(rb'INTERNALDATE "([^"]+)"', facts)
        received_at = min(parser.parse(date[1]), timezone.now()) if date else timezone.now()
        is_whole = int(size[1]) <= largest
        parts = self._ask(uid, "BODY.PEEK[]" if is_whole else "BODY.PEEK[HEADER]")
        data = next((part[1] for part in parts if isinstance(part, tuple)), None)
        return None if data is None else Fetched(data, received_at, is_whole)

    def _ask(self, uid: int, items: str) -> list[Any]:
        status, parts = self.box.client.uid("FETCH", str(uid), f"({items})")
        if status != "OK":
            raise Withheld
        return parts


@contextmanager
def opened() -> Iterator[Folder]:
    """A connection that fails, also inside the block, raises ServerProblem."""
    account = accounts.account("imap")
    try:
        box = _connect(account)
    except CONNECTION_ERRORS as error:
        raise accounts.unreachable(account, error) from error
    try:
        if account.password:
            with _refusal_explained():
                is_ascii = (account.user + account.password).isascii()
                (box.login if is_ascii else box.login_utf8)(account.user, account.password, None)
        else:
            oauth.sign_in(account.user, partial(_sign_in_by_token, box))
        yield Folder(box, account)
        with suppress(OSError, imaplib.IMAP4.error):
            box.client.logout()
    except CONNECTION_ERRORS as error:
        raise accounts.unreachable(account, error) from error
    finally:
        with suppress(OSError):
            box.client.shutdown()


def _connect(account: Account) -> BaseMailBox:
    where = account.host, account.port, accounts.TIMEOUT_SECONDS
    if account.encryption is Encryption.NONE:
        return MailBoxUnencrypted(*where)
    if account.encryption is Encryption.TLS:
        return MailBox(*where, ssl_context=accounts.tls_context())
    if account.port == accounts.PORTS["imaps"]:
        raise ServerProblem(storable("Port 993 needs imaps:// in RECRUIT_IMAP_URL."))
    return MailBoxStartTls(*where, ssl_context=accounts.tls_context())


def _sign_in_by_token(box: BaseMailBox, response: str) -> None:
    responses = iter([response.encode()])  # a second challenge is a refusal, and wants no words
    with _refusal_explained():
        box.client.authenticate("XOAUTH2", lambda challenge: next(responses, b""))


@contextmanager
def _refusal_explained() -> Iterator[None]:
    try:
        yield
    except imaplib.IMAP4.abort:
        raise
    except (imaplib.IMAP4.error, ImapToolsError) as error:
        raise SignInRefused(
            storable("The mailbox refused the sign-in: %(error)s", error=error)
        ) from error
