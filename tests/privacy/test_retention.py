import datetime
import importlib

import pytest
from django.apps import apps
from django.urls import reverse
from django.utils import timezone

from audit.models import Event, Policy
from candidates.models import Candidate, FileKind, Phase, StoredFile, Upload
from candidates.people import overrides
from candidates.people.contact import note_contact
from candidates.people.corrections import editing
from candidates.people.duplicates import merging
from privacy.tasks import enforce_retention
from scoring.review import decisions
from scoring.review.notes import add_note
from scoring.talent.matching import add_from_pool
from tests.people import add_person
from tests.uploads import counts, letter, process_pending, queue_files, send
from tests.world import cv_text, make_offer

LONG_AGO = timezone.now() - datetime.timedelta(days=400)


@pytest.fixture
def people(db):
    add_person(cv_text("Olga Antiga"))
    add_person(cv_text("Dora Recusada"), make_offer(), declined_at=timezone.now())
    add_person(cv_text("Abel Aberto"), make_offer())
    Candidate.objects.update(last_contact=LONG_AGO)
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
    StoredFile.objects.update(received_at=LONG_AGO)
    Upload.objects.update(created_at=LONG_AGO)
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
    Candidate.objects.update(last_contact=LONG_AGO)
    client.force_login(admin)
    preview = client.post(reverse("admin:audit_policy_changelist"), {"retention_months": 12}).text
    assert "1 candidate would be erased" in preview and "Antiga" not in preview


def test_a_new_cv_that_waits_is_not_lost_when_its_sender_expires(db):
    send({"old.txt": cv_text("Olga Antiga")})
    Candidate.objects.update(last_contact=LONG_AGO)
    queue_files({"new.txt": cv_text("Olga Antiga", since=2024)})
    Policy.objects.create(pk=1, retention_months=12)
    enforce_retention()
    process_pending()
    assert Candidate.objects.get().files.get().name == "new.txt"


def decide(person, change, user):
    application = person.applications.earliest("pk")
    decisions.decide(application.offer, {application.pk: application.version}, change, user)


def recently_contacted():
    return {person.name for person in Candidate.objects.filter(last_contact__gt=LONG_AGO)}


def test_only_contact_with_the_person_restarts_the_period(recruiter):
    names = ("Olga Antiga", "Rui Paz", "Eva Luz")
    send({f"{name}.txt": cv_text(name) for name in names}, offer=make_offer())
    olga, rui, _ = (Candidate.objects.get(name=name) for name in names)
    Candidate.objects.update(last_contact=LONG_AGO)
    add_note(olga.applications.get(), "Worth a call one day", recruiter)
    file = olga.files.get()
    job = next(row for row in editing.rows_of(file) if row.part == "jobs")
    editing.change(file, job, {"employer": "Beta"}, recruiter)
    decide(olga, decisions.move_to(Phase.ANALYZED), recruiter)
    decide(olga, decisions.decline("Not now"), recruiter)
    add_from_pool(make_offer(), [olga.pk], recruiter)
    assert recently_contacted() == set()

    decide(rui, decisions.move_to(Phase.CONTACTED), recruiter)
    send({"again.txt": cv_text("Eva Luz", since=2024)})
    assert recently_contacted() == {"Rui Paz", "Eva Luz"}


@pytest.mark.parametrize("contacted_meanwhile", [False, True])
def test_a_merge_keeps_the_later_contact_and_its_undo_gives_each_their_own(db, contacted_meanwhile):
    old = add_person(cv_text("Olga Antiga"))
    Candidate.objects.update(last_contact=LONG_AGO)
    old.refresh_from_db()
    new = add_person(cv_text("Nuno Novo"))
    record = merging.merge(old, new, "recruiter")
    assert Candidate.objects.get().last_contact == new.last_contact
    if contacted_meanwhile:
        note_contact([old.pk])
    merging.undo(record)
    assert recently_contacted() == {"Nuno Novo", *["Olga Antiga"] * contacted_meanwhile}


def test_the_upgrade_erases_nobody_sooner_until_an_admin_confirms(client, admin):
    offer = make_offer(closed_at=timezone.now())
    send({f"{name}.txt": cv_text(name) for name in ("Olga Anotada", "Rui Paz")}, offer=offer)
    decide(Candidate.objects.get(name="Rui Paz"), decisions.move_to(Phase.CONTACTED), admin)
    Upload.objects.update(created_at=LONG_AGO)
    Candidate.objects.update(created_at=LONG_AGO, earlier_activity=timezone.now())
    Policy.objects.create(pk=1, retention_months=12)
    importlib.import_module("privacy.migrations.0003_last_contact").find_last_contacts(apps, None)
    assert recently_contacted() == {"Rui Paz"}

    client.force_login(admin)
    address = reverse("admin:audit_policy_changelist")
    form = {"retention_months": 12, "drop_earlier_dates": "on"}
    assert "Anotada" not in client.get(address).text
    preview = client.post(address, {**form, "seen": 12})
    assert "Olga Anotada" in preview.text and "Rui Paz" not in preview.text
    enforce_retention()
    assert Candidate.objects.count() == 2

    client.post(address, {**form, "seen": preview.context["to_confirm"]})
    enforce_retention()
    assert Candidate.objects.get().name == "Rui Paz"
    assert "drop_earlier_dates" not in client.get(address).text


def test_splitting_or_filing_a_document_again_is_no_contact(db):
    send({"old.txt": cv_text(), "new.txt": cv_text(since=2024)})
    Upload.objects.update(created_at=LONG_AGO)
    Candidate.objects.update(last_contact=LONG_AGO)
    old, new = StoredFile.objects.order_by("pk")
    overrides.set_kind(old, FileKind.OTHER)
    overrides.set_kind(old, FileKind.CV)
    overrides.split_off(new)
    assert Candidate.objects.count() == 2
    assert recently_contacted() == set()
