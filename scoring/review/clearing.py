"""Verify a licence, restore someone whom a knock-out set apart, and take either back."""

import uuid
from collections.abc import Collection

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Struct

from candidates.models import Application, PoolClock
from offers.models import Offer
from scoring.models.clearances import Clearance
from scoring.ranking.clearances import RESTORATION, clearances_in_force, licence_columns
from scoring.ranking.rankings import query_for
from scoring.ranking.table import RankedRow, Table
from scoring.review.act_log import log_acts
from vocabulary.text.folding import fold


class UnknownLicence(ValueError):
    """The message is for the user."""


class Check(Struct):
    """Something that a recruiter can tick on an application."""

    licence: str
    given: Clearance | None


def checks(application: Application, table: Table, row: RankedRow | None) -> list[Check]:
    given = clearances_in_force([application.pk])[application.pk]
    names = list(licence_columns(table.query).values())
    if row and row.failed_knockouts:
        names.append(RESTORATION)
    return [Check(name, given.get(fold(name))) for name in names]


def grant(offer: Offer, ids: Collection[int], licence: str, user: User) -> list[Clearance]:
    """Those who have it already, or need no restoring, are left out."""
    if licence == RESTORATION:
        table = Table(offer)
        ids = set(table.application_ids[table.set_apart].tolist()).intersection(ids)
    else:
        licence = _as_the_offer_names(offer, licence)
    batch, author = uuid.uuid4(), user.get_username()
    with transaction.atomic():
        PoolClock.lock()
        held = clearances_in_force(ids)
        made = Clearance.objects.bulk_create(
            Clearance(application=one, licence=licence, batch=batch, author=author)
            for one in offer.applications.filter(pk__in=ids)
            if fold(licence) not in held[one.pk]
        )
        log_acts(offer, made, user)
    return made


@transaction.atomic
def withdraw(offer: Offer, ids: Collection[int], licence: str, user: User) -> list[Clearance]:
    PoolClock.lock()
    # A merge can leave an application with two of a kind.
    given = [one for one in _in_force(offer, application__in=ids) if _is_for(one, licence)]
    return _take_back(offer, given, user)


@transaction.atomic
def undo(offer: Offer, batch: uuid.UUID, user: User, only: int | None = None) -> list[Clearance]:
    PoolClock.lock()
    given = [one for one in _in_force(offer, batch=batch) if only in (None, one.application_id)]
    return _take_back(offer, given, user)


def _as_the_offer_names(offer: Offer, licence: str) -> str:
    for name in licence_columns(query_for(offer)).values():
        if fold(name) == fold(licence):
            return name
    refusal = _("This offer asks for no licence called “%(licence)s”.")
    raise UnknownLicence(refusal % {"licence": licence})


def _is_for(clearance: Clearance, licence: str) -> bool:
    return fold(clearance.licence) == fold(licence)


def _in_force(offer: Offer, **conditions: object) -> list[Clearance]:
    rows = Clearance.objects.filter(application__offer=offer, undone_at=None, **conditions)
    return list(rows.select_related("application"))


def _take_back(offer: Offer, clearances: list[Clearance], user: User) -> list[Clearance]:
    Clearance.objects.filter(pk__in=[one.pk for one in clearances]).update(
        undone_at=timezone.now(), undone_by=user.get_username()
    )
    log_acts(offer, clearances, user, undone=True)
    return clearances
