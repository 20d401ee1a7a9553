import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from audit.models import Event
from candidates.intake import worker_health
from candidates.intake.worker_health import note_worker_alive
from candidates.models import Candidate, MergeSuggestion, Phase, Profile, StoredFile, Upload
from candidates.people.corrections.editing import rows_of
from offers.models import Offer
from tests.uploads import counts, crowd, cv_text, letter, process_pending, queue_files, send


@pytest.fixture(autouse=True)
def signed_in(client, recruiter):
    client.force_login(recruiter)


def url(name, *arguments):
    return reverse(f"candidates:{name}", args=arguments)


def test_a_plain_form_uploads(client):
    offer = Offer.objects.create(title="Developer")
    files = [SimpleUploadedFile("currículo – versão 2.txt", cv_text().encode())]
    response = client.post(url("offer_upload", offer.pk), {"files": files}, follow=True)
    assert "No worker is running" in response.text and "hx-trigger" in response.text
    process_pending()
    note_worker_alive()
    page = client.get(Upload.objects.get().get_absolute_url()).text
    assert "currículo – versão 2.txt" in page and "Ana Vale" in page
    assert "hx-trigger" not in page and "worker is running" not in page


def test_a_worker_that_is_starting_is_not_missed_yet(client, monkeypatch):
    monkeypatch.setattr(worker_health, "_expected_until", 0.0)
    worker_health.expect_worker()
    assert "No worker is running" not in client.get(url("upload")).text
    worker_health._expected_until -= worker_health.SILENCE.total_seconds()
    assert "No worker is running" in client.get(url("upload")).text


def test_chunks_keep_paths_and_account_for_what_the_browser_held_back(client):
    report = client.post(url("upload"), {"chunked": 1}).json()["report"]
    for _ in range(2):
        file = SimpleUploadedFile("file", cv_text().encode())
        fields = {"files": file, "paths": "a/cv.txt", "too_large": "a/film.mov", "last": 1}
        assert client.post(f"{report}chunks/0/", fields).status_code == 204
    process_pending()
    upload = Upload.objects.get()
    assert counts(upload) == (1, 0, 0, 1)
    assert {item.name for item in upload.items.all()} == {"a/cv.txt", "a/film.mov"}


def test_a_failure_can_be_retried_and_deleted(client):
    upload = send({"cut.pdf": b"%PDF-1.4 cut"})
    item = upload.items.get()
    client.post(url("retry", upload.pk))
    assert upload.items.get().outcome == "waiting"
    process_pending()
    assert "cut.pdf" in client.get(url("unowned")).text
    client.post(url("item", upload.pk, item.pk), {"action": "delete"})
    assert not StoredFile.objects.exists() and counts(upload) == (0, 0, 0, 1)
    assert "cut.pdf" not in client.get(upload.get_absolute_url()).text


def test_the_original_is_a_logged_download_and_never_a_page(client):
    content = f"<html><body><pre>{cv_text()}</pre><script>alert(1)</script></body></html>"
    send({'cv"\r\n.html': content})
    response = client.get(url("download", StoredFile.objects.get().pk))
    assert b"".join(response.streaming_content) == content.encode()
    assert response["Content-Type"] == "application/octet-stream"
    assert response["Content-Disposition"].startswith("attachment")
    assert Event.objects.filter(action="exported", actor="recruiter").count() == 1


def test_the_candidate_page_and_its_exports(client):
    send({"cv.txt": cv_text(), "letter.txt": letter()})
    candidate = Candidate.objects.get()
    page = client.get(candidate.get_absolute_url()).text
    assert all(text in page for text in ("Software Engineer", "cv.txt", "letter.txt"))
    export = client.get(url("export", candidate.pk, "jsonresume"))
    assert json.loads(b"".join(export.streaming_content))["basics"]["name"] == "Ana Vale"
    assert client.get(url("export", candidate.pk, "other")).status_code == 404


def test_a_manager_sees_only_people_on_shared_offers(client, manager):
    shared, private = (Offer.objects.create(title=title) for title in ("Shared", "Private"))
    shared.shared_with.add(manager)
    send({"ana.txt": cv_text()}, offer=shared)
    send({"ana.txt": cv_text(), **crowd(1)}, offer=private)
    ana, stranger = StoredFile.objects.order_by("pk")
    client.force_login(manager)
    assert "Private" not in client.get(url("detail", ana.candidate_id)).text
    assert client.get(url("download", ana.pk)).status_code == 200
    assert client.get(url("correct", ana.candidate_id)).status_code == 403
    assert client.get(url("detail", stranger.candidate_id)).status_code == 404
    assert client.get(url("download", stranger.pk)).status_code == 404


def test_blind_review_withholds_names_and_files_until_contact(client):
    offer = Offer.objects.create(title="Developer", blind=True)
    files = {
        "ana.vale.txt": cv_text(), "vale-letter.txt": letter(), "cv.vale": b"%PDF-1.4 cut",
        "vale-2.txt": cv_text("Ana Vale Reis", "reis@example.org", seed="Ana Vale"),
    }  # fmt: skip
    upload = send(files, offer=offer)
    file = StoredFile.objects.get(name="ana.vale.txt")
    person = file.candidate_id
    job = next(row for row in rows_of(file) if row.part == "jobs")
    pages = [
        upload.get_absolute_url(), url("unowned"), url("duplicates"), url("detail", person),
        url("compare", MergeSuggestion.objects.get().pk), f"{url('correct', person)}?row={job.key}",
        *(url("file", pk) for pk in StoredFile.objects.values_list("pk", flat=True)),
    ]  # fmt: skip
    for page in pages:
        response = client.get(page)
        assert response.status_code == 200 and "vale" not in response.text.lower(), page
    downloads = [url("download", pk) for pk in StoredFile.objects.values_list("pk", flat=True)]
    for page in [url("original", person), url("export", person, "syone"), *downloads]:
        assert client.get(page).status_code == 403, page
    assert client.get(f"{url('correct', person)}?row={rows_of(file)[0].key}").status_code == 403
    ranked = upload.items.get(file=file)
    assert client.post(url("item", upload.pk, ranked.pk), {"action": "reveal"}).status_code == 302

    offer.applications.update(furthest_phase=Phase.CONTACTED)
    assert "ana.vale.txt" in client.get(upload.get_absolute_url()).text
    assert client.get(url("original", person)).status_code == 200


def test_a_correction_made_blind_keeps_the_hidden_words(client):
    offer = Offer.objects.create(title="Developer", blind=True)
    send({"cv.txt": cv_text().replace("Alfa Systems", "Ana Vale Consulting")}, offer=offer)
    file = StoredFile.objects.get()
    key = next(row for row in rows_of(file) if row.part == "jobs").key
    address = url("correct", file.candidate_id)
    shown = client.get(address, {"row": key}).context["form"].initial
    assert "█" in shown["employer"]
    client.post(address, {**shown, "title": "Architect", "row": key, "action": "save"})
    assert file.corrections.get().values == {"title": "Architect"}


def test_a_form_opened_before_someone_elses_correction_is_refused(client):
    send({"cv.txt": cv_text()})
    file = StoredFile.objects.get()
    row = next(row for row in rows_of(file) if row.part == "jobs")
    for title in ("Architect", "Manager"):
        fields = {**row.values, "title": title, "row": row.key, "action": "save"}
        response = client.post(url("correct", file.candidate_id), fields, follow=True)
    assert "has changed since" in response.text
    assert Profile.objects.get().cv.jobs[0].title.text == "Architect"


@pytest.mark.parametrize(("action", "people"), [("merge", 1), ("dismiss", 2)])
def test_a_suggestion_is_settled_either_way(client, action, people):
    send({"a.txt": cv_text(), "b.txt": cv_text(email="new@example.org")})
    response = client.post(
        url("compare", MergeSuggestion.objects.get().pk), {"action": action}, follow=True
    )
    assert "Nothing to review" in response.text
    assert Candidate.objects.count() == people


def test_a_document_is_attached_by_name(client):
    send({"cv.txt": cv_text("João Vale"), "letter.txt": letter("Nobody Known")})
    file = StoredFile.objects.get(name="letter.txt")
    (match,) = client.get(url("file", file.pk), {"q": "vale joao"}).context["matches"]
    client.post(url("change_file", file.pk), {"action": "attach", "candidate": match.pk})
    assert match.files.count() == 2


def test_queries_of_a_report_do_not_grow_with_rows(client):
    def queries(files):
        upload = queue_files(files, offer=Offer.objects.create(title="Developer"))
        process_pending()
        with CaptureQueriesContext(connection) as captured:
            client.get(upload.get_absolute_url())
        return len(captured)

    assert queries(crowd(1)) == queries(crowd(12))
