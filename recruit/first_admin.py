"""The link that creates the first admin. Only whoever starts the server sees it."""

import datetime

from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import Group, User
from django.core import signing
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from audit.access import Role, assign_role, requires
from audit.apps import RECRUITER_GROUP
from audit.log import Action, record
from localisation.sentences import storable

LINK_LIFETIME = datetime.timedelta(days=1)


def setup_path() -> str | None:
    if _admin_exists():
        return None
    return f"/setup/{_signer().sign('admin')}/"


@requires(Role.STRANGER)
@transaction.atomic
def create_first_admin(request: HttpRequest, token: str) -> HttpResponse:
    try:
        _signer().unsign(token, max_age=LINK_LIFETIME)
    except signing.BadSignature as error:
        raise Http404 from error
    Group.objects.select_for_update().get(name=RECRUITER_GROUP)  # two at once take turns
    if _admin_exists():
        return redirect("login")
    form: UserCreationForm[User] = UserCreationForm(request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/first_admin.html", {"form": form})
    user = form.save()
    assign_role(user, Role.ADMIN)
    record(user, Action.CHANGED, detail=storable("first admin created"))
    login(request, user, backend="django.contrib.auth.backends.ModelBackend")
    return redirect("home")


def _signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="recruit.first_admin", sep=".")


def _admin_exists() -> bool:
    return User.objects.filter(is_superuser=True).exists()
