import io
import json
import zipfile

from django.core.files.storage import default_storage
from django.urls import reverse

from scoring.review import decisions
from scoring.review.notes import add_note
from tests.people import add_person
from tests.world import cv_text, make_offer


def test_the_archive_holds_everything_about_one_person_and_nobody_else(client, recruiter):
    offer = make_offer()
    person = add_person(cv_text("Rita Valente"), offer)
    add_person(cv_text("Otto Outro"), offer)
    application = person.applications.get()
    add_note(application, "Prefers mornings", recruiter)
    decisions.decide(offer, {application.pk: 0}, decisions.decline("Moved abroad"), recruiter)
    client.force_login(recruiter)

    download = client.get(reverse("privacy:export", args=[person.pk])).getvalue()
    archive = zipfile.ZipFile(io.BytesIO(download))
    files = {name: archive.read(name).decode() for name in archive.namelist()}
    assert cv_text("Rita Valente") in files.values()
    records = json.loads(files["records.json"])
    assert records["notes"][0]["text"] == "Prefers mornings"
    assert records["decisions"][0]["explanation"]
    assert records["log"][0]["action"] == "decided"
    assert "otto" not in "".join(files.values()).lower()

    account = client.get(reverse("privacy:account", args=[application.pk])).getvalue().decode()
    assert account in files.values()
    assert "Java (must have): met" in account
    assert "Your CV says" in account


def test_under_blind_review_only_an_admin_gets_the_archive(client, recruiter, admin):
    address = reverse("privacy:export", args=[add_person(cv_text(), make_offer(blind=True)).pk])
    client.force_login(recruiter)
    assert client.get(address).status_code == 403
    client.force_login(admin)
    assert client.get(address).status_code == 200


def test_the_archive_says_which_original_is_lost(client, recruiter):
    person = add_person(cv_text())
    default_storage.delete(person.files.get().path)
    client.force_login(recruiter)
    download = client.get(reverse("privacy:export", args=[person.pk])).getvalue()
    archive = zipfile.ZipFile(io.BytesIO(download))
    assert "missing or damaged" in archive.read("README.txt").decode()
    assert "Rita Valente" in archive.read("records.json").decode()
