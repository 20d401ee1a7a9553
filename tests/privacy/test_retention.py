import datetime

import pytest
from django.urls import reverse
from django.utils import timezone

from audit.models import Event, Policy
from candidates.models import Candidate, StoredFile, Upload
from privacy.tasks import enforce_retention
from tests.people import add_person
from tests.uploads import counts, letter, process_pending, queue_files, send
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


def test_nobodys_files_are_previewed_deleted_and_logged(client, admin):
    upload = send({"paz.txt": letter("Rui Paz"), "paz.pdf": b"%PDF-1.4 cut", "paz.zip": b"PK\3\4"})
    long_ago = timezone.now() - datetime.timedelta(days=400)
    StoredFile.objects.update(received_at=long_ago)
    Upload.objects.update(created_at=long_ago)
    send({"recent.txt": letter("Eva Luz")})
    client.force_login(admin)
    address = reverse("admin:audit_policy_changelist")
    preview = client.post(address, {"retention_months": 12}).text
    assert "paz.txt" in preview and "paz.pdf" in preview and "recent.txt" not in preview

    client.post(address, {"retention_months": 12, "seen": 12})
    enforce_retention()
    assert StoredFile.objects.get().name == "recent.txt"
    assert {item.name for item in upload.items.all()} == {""} and counts(upload) == (0, 0, 1, 2)
    assert Event.objects.filter(action="erased", detail__contains="retention").count() == 3


def test_the_preview_names_nobody_under_blind_review(client, admin):
    add_person(cv_text("Olga Antiga"), make_offer(blind=True, closed_at=timezone.now()))
    Candidate.objects.update(last_activity=timezone.now() - datetime.timedelta(days=400))
    client.force_login(admin)
    preview = client.post(reverse("admin:audit_policy_changelist"), {"retention_months": 12}).text
    assert "1 candidate would be erased" in preview and "Antiga" not in preview


def test_a_new_cv_that_waits_is_not_lost_when_its_sender_expires(db):
    send({"old.txt": cv_text("Olga Antiga")})
    Candidate.objects.update(last_activity=timezone.now() - datetime.timedelta(days=400))
    queue_files({"new.txt": cv_text("Olga Antiga", since=2024)})
    Policy.objects.create(pk=1, retention_months=12)
    enforce_retention()
    process_pending()
    assert Candidate.objects.get().files.get().name == "new.txt"
