import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from audit.access import Role, role_of
from audit.log import Action, record
from audit.models import AppendOnly, Event
from offers.sharing import share_with
from tests.stack import PASSWORD
from tests.world import bearer, make_offer

NEW_PASSWORD = "another long phrase"


def logged(text):
    return list(Event.objects.filter(detail__contains=text).values_list("actor", "detail"))


@pytest.mark.parametrize("role", [Role.HIRING_MANAGER, Role.RECRUITER, Role.ADMIN])
def test_an_admin_creates_an_account_with_a_role(client, admin, role):
    client.force_login(admin)
    form = {"username": "new", "password1": PASSWORD, "password2": PASSWORD, "role": role.value}
    client.post(reverse("admin:auth_user_add"), form | {"first_name": "Eva", "last_name": "Matos"})
    user = User.objects.get(username="new")
    assert user.get_full_name() == "Eva Matos"
    assert role_of(user) == role
    assert user.check_password(PASSWORD)


def test_the_last_admin_cannot_step_down(client, admin):
    client.force_login(admin)
    form = {"role": Role.RECRUITER.value, "is_active": "on"}
    page = client.post(reverse("admin:auth_user_change", args=[admin.pk]), form)
    assert "one active admin must remain" in page.text


def test_sign_in_is_locked_after_five_wrong_passwords(client, recruiter, admin):
    def sign_in(name, password):
        return client.post(reverse("login"), {"username": name, "password": password}).status_code

    for _ in range(5):
        sign_in("recruiter", "wrong")
    assert sign_in("recruiter", PASSWORD) == 429
    assert sign_in("admin", PASSWORD) == 302

    lift = reverse("admin:axes_accessattempt_delete", args=[AccessAttempt.objects.get().pk])
    client.post(lift, {"post": "yes"})
    assert sign_in("recruiter", PASSWORD) == 302
    assert logged("lock") == [("admin", "account recruiter: sign-in lock lifted")]


@pytest.mark.parametrize("by", ["admin", "(system)"])
def test_a_password_reset_is_logged_and_revokes_tokens(client, admin, recruiter, by, monkeypatch):
    token = bearer(recruiter)
    if by == "admin":
        client.force_login(admin)
        address = reverse("admin:auth_user_password_change", args=[recruiter.pk])
        for again in ("mistyped", NEW_PASSWORD):
            client.post(address, {"password1": NEW_PASSWORD, "password2": again})
        client.logout()
    else:
        monkeypatch.setattr("getpass.getpass", lambda prompt: NEW_PASSWORD)
        call_command("changepassword", "recruiter")
    assert logged("password") == [(by, "account recruiter: password reset")]
    assert client.get("/api/offers", headers=token).status_code == 401


@pytest.mark.parametrize("address", ["/password/", "/admin/password_change/"])
@pytest.mark.parametrize(("choice", "tokens"), [({}, 0), ({"keep_tokens": "on"}, 1)])
def test_changing_ones_own_password_is_logged(client, admin, address, choice, tokens):
    bearer(admin)
    client.force_login(admin)
    new = dict.fromkeys(["new_password1", "new_password2"], NEW_PASSWORD)
    client.post(address, {"old_password": PASSWORD, **new, **choice})
    assert logged("password") == [("admin", "account admin: password changed")]
    assert admin.api_tokens.count() == tokens


def test_a_manager_who_is_switched_off_keeps_role_and_shares(client, admin, manager):
    offer = make_offer()
    share_with(offer, [manager], admin)
    client.force_login(admin)
    address = reverse("admin:auth_user_change", args=[manager.pk])
    client.post(address, {"role": Role.HIRING_MANAGER.value})
    assert client.get(address).context["adminform"].form.initial["role"] == Role.HIRING_MANAGER
    share_with(offer, [], admin)  # the offer's form does not list them
    client.post(address, {"role": Role.HIRING_MANAGER.value, "is_active": "on"})
    assert list(offer.shared_with.all()) == [manager]

    share_with(offer, [], admin)
    changes = [detail for _, detail in logged("shared")]
    assert sorted(changes) == ["no longer shared with manager", "shared with manager"]


def test_the_log_can_only_be_added_to(client, admin):
    record(admin, Action.VIEWED, candidate_id=7)
    event, events = Event.objects.get(), Event.objects.all()
    for change in (event.save, event.delete, events.delete, lambda: events.update(actor="x")):
        with pytest.raises(AppendOnly):
            change()
    client.force_login(admin)
    for page in ("change", "delete"):
        address = reverse(f"admin:audit_event_{page}", args=[event.pk])
        assert client.post(address, {"post": "yes"}).status_code == 403
    found = client.get(reverse("admin:audit_event_changelist"), {"q": "7"})
    assert list(found.context["cl"].result_list) == [event]


def test_until_there_is_an_account_the_sign_in_page_points_to_the_printed_link(db):
    User.objects.all().delete()
    assert "There is no account yet" in Client().get("/login/").text
    User.objects.create_user("ana")
    assert "There is no account yet" not in Client().get("/login/").text
