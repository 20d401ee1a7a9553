import datetime

import pytest
from django.urls import reverse
from django.utils import timezone

from audit.models import Event, Policy
from candidates.models import Candidate
from privacy.tasks import enforce_retention
from tests.people import add_person
from tests.world import cv_text, make_offer


@pytest.fixture
def people(db):
    add_person(cv_text("Olga Antiga"))
    add_person(cv_text("Dora Recusada"), make_offer(), declined_at=timezone.now())
    add_person(cv_text("Abel Aberto"), make_offer())
    Candidate.objects.update(last_activity=timezone.now() - datetime.timedelta(days=400))
    add_person(cv_text("Nuno Novo"))


def test_nothing_is_deleted_until_a_period_is_set(people):
    enforce_retention()
    assert Candidate.objects.count() == 4


def test_a_period_is_previewed_then_confirmed_then_enforced(people, client, admin):
    client.force_login(admin)
    address = reverse("admin:audit_policy_changelist")
    preview = client.post(address, {"retention_months": 12}).text
    assert "Olga Antiga" in preview and "Nuno Novo" not in preview
    client.post(address, {"retention_months": 6, "seen": 12})
    assert Policy.read().retention_months is None

    client.post(address, {"retention_months": 12, "seen": 12})
    enforce_retention()
    assert {str(person) for person in Candidate.objects.all()} == {"Abel Aberto", "Nuno Novo"}
    assert Event.objects.filter(action="erased").count() == 2
