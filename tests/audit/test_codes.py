"""Two-factor codes."""

import json
import time

import pytest
from allauth.mfa.models import Authenticator
from axes.models import AccessAttempt
from django.core.cache import cache
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from audit.access import Role
from audit.models import Event, Policy
from audit.sign_in.adapters import SIGNED_IN_AT
from tests.audit.phone import code_for
from tests.stack import PASSWORD, Stack
from tests.world import bearer

CODE_PAGE = "/login/code/"

# allauth tells of a change once it is committed.
pytestmark = pytest.mark.usefixtures("committing_at_once")


@pytest.fixture
def committing_at_once(monkeypatch):
    monkeypatch.setattr("django.db.transaction.on_commit", lambda action, **_: action())
    cache.clear()


def give_password(user, address="/login/", **form):
    client = Client()
    answer = client.post(address, {"username": user.username, "password": PASSWORD, **form})
    return client, answer


def turn_on(user):
    client, _ = give_password(user)
    key = client.get("/account/codes/on/").context["form"].secret
    assert key in client.get("/account/codes/on/").text
    shown = client.post("/account/codes/on/", {"code": code_for(key)}, follow=True)
    return client, key, shown.context["unused_codes"]


def is_in(client):
    return client.get("/").status_code == 200


def logged():
    return [detail.partition(": ")[2] for detail in Event.objects.values_list("detail", flat=True)]


@pytest.mark.parametrize("address", ["/login/", "/admin/login/"])
def test_every_password_page_asks_for_the_code(admin, address):
    _, key, _ = turn_on(admin)
    client, answer = give_password(admin, address, next="/admin/")
    assert answer.url == CODE_PAGE
    assert not is_in(client) and client.get("/admin/").status_code == 302
    assert client.post(CODE_PAGE, {"credential": "{}"}).url == CODE_PAGE
    assert client.post(CODE_PAGE, {"code": code_for(key)}).url == "/admin/"
    assert client.get("/admin/").status_code == 200


def test_a_session_that_began_any_other_way_is_ended(client, recruiter):
    elsewhere, _ = give_password(recruiter)
    here, _, _ = turn_on(recruiter)
    client.force_login(recruiter)
    assert is_in(here) and not is_in(elsewhere) and not is_in(client)


def test_one_persons_code_does_not_serve_for_the_next_in_the_same_browser(admin, recruiter):
    _, key, _ = turn_on(admin)
    client, _, _ = turn_on(recruiter)
    client.post("/login/", {"username": "admin", "password": PASSWORD})
    assert not is_in(client)
    client.post(CODE_PAGE, {"code": code_for(key)})
    assert client.get("/admin/").status_code == 200


def test_a_code_and_a_recovery_code_each_work_once(recruiter):
    _, key, recovery = turn_on(recruiter)
    code = code_for(key)
    for typed in (f"{code[:3]} {code[3:]}", recovery[0]):
        for works in (True, False):
            client, _ = give_password(recruiter)
            client.post(CODE_PAGE, {"code": typed})
            assert is_in(client) == works
    assert logged() == ["two-factor codes turned on", "recovery code used"]


def test_wrong_codes_lock_the_account_though_the_password_is_right(recruiter):
    _, key, _ = turn_on(recruiter)
    waiting, _ = give_password(recruiter)
    for _ in range(5):
        give_password(recruiter)[0].post(CODE_PAGE, {"code": "wrong"})
    assert waiting.post(CODE_PAGE, {"code": code_for(key)}).status_code == 429
    assert give_password(recruiter)[1].status_code == 429 and not is_in(waiting)
    AccessAttempt.objects.get().delete()
    waiting.post(CODE_PAGE, {"code": code_for(key)})
    assert is_in(waiting)


def test_secrets_are_stored_encrypted(recruiter):
    client, key, _ = turn_on(recruiter)
    stored = [one.data for one in Authenticator.objects.all()], dict(client.session)
    assert key not in json.dumps(stored)


def test_required_codes_come_before_every_page_but_tokens_keep_working(client, admin, manager):
    token = bearer(admin)
    client.force_login(admin)
    client.post(reverse("admin:audit_signinrules_changelist"), {"codes_required_from": Role.ADMIN})
    for address in ("/", "/admin/", "/tokens/", "/api/docs", "/account/connect/"):
        assert client.get(address).url == "/account/codes/on/"
    assert client.get("/", headers={"HX-Request": "true"})["HX-Redirect"] == "/account/codes/on/"
    assert client.get("/api/offers", headers=token).status_code == 200
    assert is_in(give_password(manager)[0])

    client, _, _ = turn_on(admin)
    assert "An admin requires" in client.post("/account/codes/off/").text
    assert is_in(client) and Authenticator.objects.count() == 2
    client.post(reverse("admin:audit_signinrules_changelist"), {"codes_required_from": ""})
    assert Policy.read().codes_required_from is None


def test_later_changes_take_a_code_and_not_the_password(recruiter):
    client, key, _ = turn_on(recruiter)
    session = client.session
    session[SIGNED_IN_AT] = time.time() - 3600
    session.save()
    for address in ("/account/recovery/", "/account/codes/off/", "/account/confirm/password/"):
        assert client.post(address, {"password": PASSWORD}).status_code in (302, 405)
        assert client.get(address).url.startswith("/account/confirm/code/")
    client.post("/account/confirm/code/", {"code": code_for(key)})
    client.post("/account/codes/off/")
    assert is_in(client) and is_in(give_password(recruiter)[0])
    assert logged()[-1] == "two-factor codes turned off"


@pytest.mark.parametrize("by", ["admin", "(system)"])
def test_someone_who_lost_their_phone_is_helped_and_the_phone_is_signed_out(
    client, admin, recruiter, by
):
    phone, _, _ = turn_on(recruiter)
    if by == "admin":
        client.force_login(admin)
        form = {"role": Role.RECRUITER.value, "is_active": "on", "reset_codes": "on"}
        client.post(reverse("admin:auth_user_change", args=[recruiter.pk]), form)
    else:
        call_command("resetcodes", "recruiter")
    assert not is_in(phone) and is_in(give_password(recruiter)[0])
    assert Event.objects.get(detail__endswith="codes reset").actor == by


@pytest.mark.parametrize("address", ["/account/signup/", "/accounts/signup/", "/admin/mfa/"])
def test_allauths_other_pages_do_not_exist(client, admin, address):
    client.force_login(admin)
    assert client.get(address).status_code == 404


def test_codes_come_through_a_restore_and_never_open_under_another_key(tmp_path):
    def enter(stack, code):
        session = stack.session()
        del session.headers["X-CSRFToken"]
        form = {"code": code, "csrfmiddlewaretoken": session.cookies["csrftoken"]}
        return session.post(stack.url + CODE_PAGE, form)

    with Stack(tmp_path / "old") as old, Stack(tmp_path / "new") as new:
        old.start("web").add_user()
        old.recruit("backup", without := tmp_path / "without.zip")
        session = old.session()
        key = session.get(f"{old.url}/account/codes/on/").text.partition('id="key">')[2][:32]
        session.post(f"{old.url}/account/codes/on/", {"code": code_for(key)})
        old.stop("web")
        old.recruit("restore", without, "--overwrite")  # codes set up since then stay on
        old.recruit("backup", archive := tmp_path / "with.zip")

        assert "recruit manage resetcodes" in new.recruit("restore", archive).stdout
        assert "secret key has changed" in enter(new.start("web"), code_for(key)).text
        new.stop("web")
        (new.data / "secret-key").write_text((old.data / "secret-key").read_text())
        assert enter(new.start("web"), code_for(key)).url == f"{new.url}/"
