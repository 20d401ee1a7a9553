"""A restore must not give back access that was withdrawn after the backup."""

import datetime
from typing import NamedTuple

from django.contrib.auth.models import User

from audit.access import Role, assign_role, role_of
from audit.models import ApiToken


class Access(NamedTuple):
    role: Role
    password: str
    tokens: list[str]


# The time tells an account from a namesake in another installation's backup.
Accounts = dict[tuple[str, datetime.datetime], Access]


def current_access() -> Accounts:
    return {
        (user.username, user.date_joined): Access(
            role_of(user),
            user.password,
            list(ApiToken.objects.filter(user=user).values_list("digest", flat=True)),
        )
        for user in User.objects.all()
    }


def keep_withdrawn(before: Accounts) -> None:
    for user in User.objects.all():
        if access := before.get((user.username, user.date_joined)):
            ApiToken.objects.filter(user=user).exclude(digest__in=access.tokens).delete()
            user.password, user.is_active = access.password, access.role > Role.STRANGER
            user.save()
            if user.is_active:
                assign_role(user, access.role)
