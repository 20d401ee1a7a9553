"""What `recruit doctor` says of the mail settings. It signs in, and sends and takes nothing."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager

from django.conf import settings

from careers.mail_servers import accounts, imap
from careers.mail_servers import smtp as smtp_server


def smtp() -> Iterator[str]:
    yield from _problems("smtp", smtp_server.connected)
    if accounts.is_set("smtp") and not settings.CAREERS_URL:
        yield "RECRUIT_URL is not set, so messages go out without the applicant's link."


def mailbox() -> Iterator[str]:
    yield from _problems("imap", imap.opened)


def _problems(protocol: str, connect: Callable[[], AbstractContextManager[object]]) -> list[str]:
    if not accounts.is_set(protocol):
        half_set = any(settings.MAIL_SERVERS[protocol].values())
        return [f"RECRUIT_{protocol.upper()}_URL is not set, but its account is."] * half_set
    try:
        with connect():
            return []
    except accounts.ServerProblem as problem:
        return [str(problem)]
