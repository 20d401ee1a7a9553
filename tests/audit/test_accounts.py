import pytest
from django.contrib.auth.models import User
from django.urls import reverse

from audit.access import Role, role_of
from audit.log import Action, record
from audit.models import AppendOnly, Event
from tests.stack import PASSWORD


@pytest.mark.parametrize("role", [Role.HIRING_MANAGER, Role.RECRUITER, Role.ADMIN])
def test_an_admin_creates_an_account_with_a_role(client, admin, role):
    client.force_login(admin)
    form = {"username": "new", "password1": PASSWORD, "password2": PASSWORD, "role": role.value}
    client.post(reverse("admin:auth_user_add"), form)
    user = User.objects.get(username="new")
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
