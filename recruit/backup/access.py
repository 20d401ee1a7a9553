"""A restore must not give back access that was withdrawn after the backup."""

import datetime
from typing import Any, NamedTuple

from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth.models import User
from django.db.models import QuerySet

from audit.access import Role, assign_role, assigned_role
from audit.models import Policy
from offers.models import Offer

# The time tells an account or an offer from its namesake in another installation's backup.
AccountKey = tuple[str, datetime.datetime]
OfferKey = tuple[int, datetime.datetime]
# Like its password, an account keeps these as they are now.
WAYS_IN = (Authenticator, SocialAccount)


class AccountAccess(NamedTuple):
    role: Role
    is_active: bool
    password: str
    email: str
    ways_in: list[Any]
    tokens: list[str]
    shared_offers: set[OfferKey]


class Access(NamedTuple):
    accounts: dict[AccountKey, AccountAccess]
    blind_offers: set[OfferKey]
    public_offers: set[OfferKey]
    codes_required_from: int | None


def current_access() -> Access:
    accounts = {
        (user.username, user.date_joined): AccountAccess(
            assigned_role(user),
            user.is_active,
            user.password,
            user.email,
            [row for model in WAYS_IN for row in model.objects.filter(user=user)],
            list(user.api_tokens.values_list("digest", flat=True)),
            _keys(user.shared_offers.all()),
        )
        for user in User.objects.all()
    }
    blind = _keys(Offer.objects.filter(blind=True))
    public = _keys(Offer.objects.filter(published=True, closed_at=None))
    return Access(accounts, blind, public, Policy.read().codes_required_from)


def keep_withdrawn(before: Access) -> None:
    is_own_backup = False
    for user in User.objects.all():
        if account := before.accounts.get((user.username, user.date_joined)):
            is_own_backup = True
            user.api_tokens.exclude(digest__in=account.tokens).delete()
            unshared = _keys(user.shared_offers.all()) - account.shared_offers
            user.shared_offers.remove(*(pk for pk, _ in unshared))
            user.password, user.is_active = account.password, account.is_active
            user.email = account.email
            assign_role(user, account.role)
            _replace_ways_in(user, account.ways_in)
    blind = _keys(Offer.objects.all()) & before.blind_offers
    Offer.objects.filter(pk__in=[pk for pk, _ in blind]).update(blind=True)
    if is_own_backup:
        taken_off = _keys(Offer.objects.filter(closed_at=None)) - before.public_offers
        Offer.objects.filter(pk__in=[pk for pk, _ in taken_off]).update(published=False)
    if before.codes_required_from:
        policy = Policy.read()
        lowest = policy.codes_required_from or before.codes_required_from
        policy.codes_required_from = min(lowest, before.codes_required_from)
        policy.save()


def _replace_ways_in(user: User, rows: list[Any]) -> None:
    for model in WAYS_IN:
        model.objects.filter(user=user).delete()
    for row in rows:
        if isinstance(row, SocialAccount):  # in the backup, it may be another account's
            SocialAccount.objects.filter(provider=row.provider, uid=row.uid).delete()
        row.pk, row.user = None, user
        row.save()


def _keys(offers: QuerySet[Offer]) -> set[OfferKey]:
    return set(offers.values_list("pk", "created_at"))
