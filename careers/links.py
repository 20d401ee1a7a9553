"""An applicant's link: signed, expiring, and encrypted, so that no log shows their address."""

import base64
import datetime
import uuid

import msgspec
from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.urls import reverse
from django.utils.crypto import salted_hmac

from candidates.models import Application, Submission

VALID_FOR = datetime.timedelta(days=180)


class LinkContent(msgspec.Struct, array_like=True):
    """What a link says of its bearer."""

    submission: bytes = b""  # its key
    address: str = ""  # to which it was mailed
    application: tuple[int, int] | None = None  # see `mark_of`


def shown_link(key: uuid.UUID) -> str:
    """The path for whoever has just sent the form. It reaches only what they sent."""
    return _path(LinkContent(key.bytes))


def mailed_link(about: Submission | Application, address: str) -> str:
    """The whole URL for a mail to `address`, and for nowhere else: using it proves the address."""
    address = address.casefold()
    if isinstance(about, Application):
        from_address = Submission.objects.of(about).filter(email=address)
        if not (latest := from_address.last_counted().first()):
            return settings.CAREERS_URL + _path(LinkContent(b"", address, mark_of(about)))
        about = latest
    return settings.CAREERS_URL + _path(LinkContent(about.key.bytes, address))


def mark_of(application: Application) -> tuple[int, int]:
    """After a restore, the id alone may be another person's."""
    return application.pk, int(application.created_at.timestamp())


def read(token: str) -> LinkContent | None:
    padded = token + "=" * (-len(token) % 4)
    try:
        packed = _cipher().decrypt(padded, ttl=int(VALID_FOR.total_seconds()))
    except InvalidToken:
        return None
    return msgspec.msgpack.decode(packed, type=LinkContent)


def _path(content: LinkContent) -> str:
    token = _cipher().encrypt(msgspec.msgpack.encode(content)).decode().rstrip("=")
    return reverse("careers:link", args=[token])


def _cipher() -> Fernet:
    return Fernet(base64.urlsafe_b64encode(salted_hmac(__name__, "", algorithm="sha256").digest()))
