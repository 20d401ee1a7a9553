"""A restore must not give back access that was withdrawn after the backup."""

import datetime
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db.models import QuerySet

from audit.access import Role, assign_role, assigned_role
from offers.models import Offer

# The time tells an account or an offer from its namesake in another installation's backup.
AccountKey = tuple[str, datetime.datetime]
OfferKey = tuple[int, datetime.datetime]


class Account(NamedTuple):
    role: Role
    is_active: bool
    password: str
    tokens: list[str]
    shared_offers: set[OfferKey]


class Access(NamedTuple):
    accounts: dict[AccountKey, Account]
    blind_offers: set[OfferKey]


def current_access() -> Access:
    accounts = {
        (user.username, user.date_joined): Account(
            assigned_role(user),
            user.is_active,
            user.password,
            list(user.api_tokens.values_list("digest", flat=True)),
            _keys(user.shared_offers.all()),
        )
        for user in User.objects.all()
    }
    return Access(accounts, _keys(Offer.objects.filter(blind=True)))


def keep_withdrawn(before: Access) -> None:
    for user in User.objects.all():
        if account := before.accounts.get((user.username, user.date_joined)):
            user.api_tokens.exclude(digest__in=account.tokens).delete()
            unshared = _keys(user.shared_offers.all()) - account.shared_offers
            user.shared_offers.remove(*(pk for pk, _ in unshared))
            user.password, user.is_active = account.password, account.is_active
            assign_role(user, account.role)
    blind = _keys(Offer.objects.all()) & before.blind_offers
    Offer.objects.filter(pk__in=[pk for pk, _ in blind]).update(blind=True)


def _keys(offers: QuerySet[Offer]) -> set[OfferKey]:
    return set(offers.values_list("pk", "created_at"))
