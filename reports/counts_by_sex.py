"""The counts by sex, made at once where that is quick, and else every hour by the worker."""

import contextlib
import datetime
from typing import NamedTuple

from django.core.cache import cache
from django.utils import timezone

from candidates.models import Application, PoolClock
from offers.models import Offer
from reports.outcomes import Outcomes, count_outcomes
from reports.register import RegisterLine, lines_by_year

# Up to these sizes, counting takes no longer than a page may.
MOST_APPLICATIONS, MOST_OFFERS = 2000, 10
RENEWED_AFTER = datetime.timedelta(hours=1)
KEPT_SECONDS = 3 * 3600


class CountsBySex(NamedTuple):
    outcomes: dict[int, Outcomes]
    register: dict[int, list[RegisterLine]]
    taken_at: datetime.datetime | None  # None: just now


def current_counts() -> CountsBySex:
    if _is_quick():
        return _counted(None)
    return cache.get(_key()) or count_and_store()


def count_and_store() -> CountsBySex:
    counts = _counted(timezone.now())
    with contextlib.suppress(OSError):  # on a full disk, it can still be shown
        cache.set(_key(), counts, KEPT_SECONDS)
    return counts


def renew_if_old() -> None:
    if not _is_quick():
        last = cache.get(_key())
        if not last or timezone.now() - last.taken_at > RENEWED_AFTER:
            count_and_store()


def _counted(taken_at: datetime.datetime | None) -> CountsBySex:
    outcomes = count_outcomes()
    return CountsBySex(outcomes, lines_by_year(outcomes), taken_at)


def _is_quick() -> bool:
    many = Application.objects.all()[MOST_APPLICATIONS:], Offer.objects.all()[MOST_OFFERS:]
    return not any(rest.exists() for rest in many)


def _key() -> str:
    return f"counts-by-sex-{PoolClock.read().epoch}"  # a restore changes the epoch
