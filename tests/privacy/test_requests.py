"""Someone asks to be found and erased: nothing of them may stay, or come back."""

import pytest
from django.urls import reverse

from audit.models import Event
from candidates.models import Candidate, ErasedKey, StoredFile, UploadItem
from privacy.erasure import erase
from privacy.tasks import enforce_retention
from tests.uploads import counts, cv_text, letter, process_pending, queue_files, send
from tests.world import make_offer

pytestmark = pytest.mark.django_db


def erase_ana():
    erase([Candidate.objects.get(name="Ana Vale").pk], None, "on request")


def test_what_was_sent_before_an_erasure_does_not_bring_the_person_back():
    send({"vale.txt": cv_text()})
    upload = queue_files({
        "vale-2.txt": cv_text(since=2022, seed=2),
        "vale-letter.txt": letter(email="ana.vale@example.org"),
        "rui.txt": cv_text("Rui Paz", "rui@example.org"),
    })  # fmt: skip
    erase_ana()
    process_pending()
    assert Candidate.objects.get().name == "Rui Paz" and StoredFile.objects.count() == 1
    assert not UploadItem.objects.filter(name__contains="vale").exists()
    assert counts(upload) == (1, 0, 0, 2)
    enforce_retention()
    assert not ErasedKey.objects.filter(of_file=False).exists()


def test_a_namesakes_cv_is_held_back_and_can_be_sent_again():
    send({"vale.txt": cv_text()})
    files = {"namesake.txt": cv_text(email="", seed=2)}
    upload = queue_files(files)
    erase_ana()
    process_pending()
    assert not Candidate.objects.exists() and "send it again" in upload.items.get().reason
    send(files)
    assert Candidate.objects.get().files.get().name == "namesake.txt"


def test_someone_who_was_erased_can_apply_again():
    send({"vale.txt": cv_text(), "cut.pdf": b"%PDF-1.4 cut"})
    erase_ana()
    assert counts(send({"vale.txt": cv_text()})) == (1, 0, 0, 0)


def test_the_erase_page_offers_the_files_that_bear_the_name(client, recruiter):
    send({"cv.txt": cv_text(), "CV_Vale_Ana.pdf": b"%PDF-1.4 cut", "rui.pdf": b"%PDF-1.4 torn"})
    send({"Ana Vale.zip": b"PK\3\4"})
    client.force_login(recruiter)
    address = reverse("privacy:erase", args=[Candidate.objects.get().pk])
    page = client.get(address)
    assert "CV_Vale_Ana.pdf" in page.text and "Ana Vale.zip" in page.text
    assert "rui.pdf" not in page.text
    everything = {
        "files": list(StoredFile.objects.values_list("pk", flat=True)),
        "items": list(UploadItem.objects.values_list("pk", flat=True)),
    }
    client.post(address, everything)
    assert {item.name for item in UploadItem.objects.all()} == {"", "rui.pdf"}
    assert StoredFile.objects.get().name == "rui.pdf"


@pytest.mark.parametrize("text", ["vale ANA", "Ana.Vale@example.org"])
def test_an_admin_finds_exports_and_erases_someone_under_blind_review(client, admin, text):
    send({"cv.txt": cv_text()}, offer=make_offer(blind=True))
    person = Candidate.objects.get()
    client.force_login(admin)
    page = client.post(reverse("admin:privacy_lookup_changelist"), {"text": text}).text
    event = Event.objects.get(action="viewed")
    assert (event.actor, event.candidate_id) == ("admin", person.pk)
    assert "vale" not in event.detail.lower()
    export, erasure = (reverse(f"privacy:{name}", args=[person.pk]) for name in ("export", "erase"))
    assert export in page and erasure in page
    assert client.get(export).status_code == 200
    client.post(erasure)
    assert not Candidate.objects.exists()
