"""Who may do what. Pages, downloads, search, exports and the API all ask here."""

import functools
from collections.abc import Callable
from enum import IntEnum
from typing import Any, TypeVar, cast

from django.contrib.auth.models import AnonymousUser, Group, User
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from audit.apps import RECRUITER_GROUP
from localisation.sentences import storable

M = TypeVar("M", bound=Model)
View = Callable[..., Any]
Visitor = User | AnonymousUser


class Role(IntEnum):
    """Each role may do all that the ones below it may."""

    STRANGER = 0
    HIRING_MANAGER = 1
    RECRUITER = 2
    ADMIN = 3

    @property
    def label(self) -> str:
        return _ROLE_LABELS[self]


_ROLE_LABELS = {
    Role.HIRING_MANAGER: storable("hiring manager"),
    Role.RECRUITER: storable("recruiter"),
    Role.ADMIN: storable("admin"),
}


def role_of(user: Visitor) -> Role:
    if not isinstance(user, User) or not user.is_active:
        return Role.STRANGER
    return assigned_role(user)


def assigned_role(user: User) -> Role:
    """What the account may do while it is switched on."""
    if user.is_superuser:
        return Role.ADMIN
    # A user object lives for one request, so the answer can stay on it.
    if "role" not in vars(user):
        recruits = user.groups.filter(name=RECRUITER_GROUP).exists()
        vars(user)["role"] = Role.RECRUITER if recruits else Role.HIRING_MANAGER
    return Role(vars(user)["role"])


def assign_role(user: User, role: Role) -> None:
    user.is_superuser = user.is_staff = role == Role.ADMIN
    user.save()
    user.groups.set(Group.objects.filter(name=RECRUITER_GROUP) if role == Role.RECRUITER else [])
    vars(user).pop("role", None)


def hiring_managers() -> QuerySet[User]:
    others = User.objects.filter(is_active=True, is_superuser=False)
    return others.exclude(groups__name=RECRUITER_GROUP).order_by("username")


def requires(role: Role) -> Callable[[View], View]:
    """Refuse a view to lower roles. Every route declares one, and a test checks that."""

    def decorate(view: View) -> View:
        @functools.wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            if role_of(request.user) < role:
                raise PermissionDenied
            return view(request, *args, **kwargs)

        vars(guarded).update(required_role=role, login_required=role > Role.STRANGER)
        return guarded

    return decorate


def user_of(request: HttpRequest) -> User:
    return cast(User, request.user)  # `requires` has turned strangers away


def visible(user: Visitor, rows: QuerySet[M], offer: str = "") -> QuerySet[M]:
    """The rows that `user` may see. `offer` is the lookup path from a row to its offer."""
    role = role_of(user)
    if role >= Role.RECRUITER:
        return rows
    if role == Role.STRANGER:
        return rows.none()
    return rows.filter(**{f"{offer}__shared_with" if offer else "shared_with": user.pk})


def role_context(request: HttpRequest) -> dict[str, bool]:
    role = role_of(getattr(request, "user", AnonymousUser()))
    return {"is_recruiter": role >= Role.RECRUITER, "is_admin": role >= Role.ADMIN}
