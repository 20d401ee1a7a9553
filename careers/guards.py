"""Limits on size and rate, and the ticket that a form must have fetched and waited with."""

import datetime
import ipaddress
import secrets
import time
from typing import NamedTuple

from django.core import signing
from django.core.cache import cache
from django.db import connection
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from candidates.reading.limits import MEGABYTE
from careers.models import Company

MAX_CV_MEGABYTES = 10
MAX_CV_BYTES = MAX_CV_MEGABYTES * MEGABYTE
MAX_REQUEST_BYTES = MAX_CV_BYTES + MEGABYTE // 4
LEAST_FREE_BYTES = 200 * MEGABYTE  # strangers must not fill the disk
MAX_LETTER = 5000
QUICKEST_SECONDS = 2  # nobody chooses a file and types an address in less
TICKET_LIFE = datetime.timedelta(days=1)
MOST_LINK_ACTIONS = 100  # in a period
RATE_PERIOD = datetime.timedelta(hours=1)
RECENT_ARRIVALS = (
    "SELECT COUNT(*), COUNT(*) FILTER (WHERE client = %s) FROM careers_arrival WHERE sent_at > %s"
)


class Ticket(NamedTuple):
    number: str
    age: float  # in seconds


def issue_ticket(offer_id: int) -> str:
    return _signer(offer_id).sign(f"{secrets.token_hex(16)}-{time.time():.1f}")


def read_ticket(offer_id: int, signed: str) -> Ticket | None:
    try:
        number, issued = _signer(offer_id).unsign(signed).split("-")
    except signing.BadSignature:
        return None
    age = time.time() - float(issued)
    return Ticket(number, age) if age < TICKET_LIFE.total_seconds() else None


def _signer(offer_id: int) -> signing.Signer:
    return signing.Signer(salt=f"{__name__} {offer_id}")


def keyed_hash(value: str | bytes) -> str:
    return salted_hmac(__name__, value, algorithm="sha256").hexdigest()[:32]


def client_of(request: HttpRequest) -> str:
    """Empty where a proxy hides it, since one limit would then be shared by everybody."""
    # Only the last entry is our own proxy's word, and only a local peer is our proxy.
    forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
        if not address.is_global:
            address = ipaddress.ip_address(forwarded)
    except ValueError:
        return ""
    if isinstance(address, ipaddress.IPv6Address):  # one subscriber has a whole /64
        return keyed_hash(address.ipv4_mapped.packed if address.ipv4_mapped else address.packed[:8])
    return keyed_hash(address.packed)


def is_over_limit(company: Company, client: str = "") -> bool:
    since = connection.ops.adapt_datetimefield_value(timezone.now() - RATE_PERIOD)
    with connection.cursor() as cursor:  # the ORM would take five times as long to write this
        cursor.execute(RECENT_ARRIVALS, [client, since])
        everybodys, own = cursor.fetchone()
    return everybodys >= company.hourly_limit or bool(client and own >= company.hourly_client_limit)


def is_link_overused(token: str) -> bool:
    """Counts this use. Uses in the same instant may count as one, which still stops a loop."""
    seconds = RATE_PERIOD.total_seconds()
    key = f"link-{keyed_hash(token)}-{time.time() // seconds}"
    uses = cache.get(key, 0) + 1
    cache.set(key, uses, seconds)  # `incr` would shorten its life to five minutes
    return uses > MOST_LINK_ACTIONS
