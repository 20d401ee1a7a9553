"""What an applicant can do with their link, and what recruiters then do."""

import datetime
import io
import json
import zipfile

import pytest

from candidates.models import Application, Candidate, StoredFile, Submission
from candidates.models.applications import WITHDRAWN
from candidates.people.duplicates import merging
from candidates.people.lookup import leftovers
from careers import guards, links
from careers.models import ApplicantRequest, ProposedCorrection
from scoring.review import decisions
from scoring.review.notes import add_note
from tests.careers.submissions import apply, filled_in, mailed, press, send_form, work
from tests.uploads import send
from tests.world import cv_text, make_offer


@pytest.fixture
def link(client, published):
    return apply(client, published, cv_text(), pool_consent="on", sex="female")


def download(client, link):
    return zipfile.ZipFile(io.BytesIO(client.get(f"{link}data/").content))


def test_a_changed_or_expired_link_leads_nowhere(client, link, monkeypatch):
    assert client.get(link)["X-Robots-Tag"] == "noindex"
    assert "no-store" in client.get(link)["Cache-Control"]
    at = len(link) - 20
    assert client.get(link[:at] + "AB"[link[at] == "A"] + link[at + 1 :]).status_code == 404
    monkeypatch.setattr(links, "VALID_FOR", datetime.timedelta(seconds=-1))
    assert "expired" in client.post(link, {"action": "withdraw"}).text
    assert not Application.objects.get().declined_at


def test_withdrawing_counts_once_and_can_be_undone(client, link):
    for _ in range(2):
        assert "is withdrawn" in press(client, link, "withdraw")
    application = Application.objects.get()
    assert application.decline_reason == WITHDRAWN
    assert application.decisions.get().author == "(applicant)"
    assert "is withdrawn" not in press(client, link, "return")
    assert not Application.objects.get().declined_at


def test_withdrawing_works_before_any_worker_has_run(client, published):
    link = send_form(client, published, filled_in(client, published, cv_text())).url
    press(client, link, "withdraw")
    work()
    assert Application.objects.get().decline_reason == WITHDRAWN


def test_the_link_neither_shows_nor_undoes_a_recruiters_decision(client, link, recruiter):
    application = Application.objects.get()
    decisions.decide(application.offer, {application.pk: 0}, decisions.decline("Weak"), recruiter)
    pages = [press(client, link, action) for action in ("withdraw", "return")]
    assert Application.objects.get().decline_reason == "Weak"
    assert not any("Weak" in page or "Declined" in page for page in pages)


def test_applying_again_after_withdrawing_counts_once_it_is_confirmed(client, published, link):
    press(client, mailed(), "confirm")
    press(client, link, "withdraw")
    apply(client, published, cv_text(since=2024))
    press(client, mailed(), "confirm")
    assert not Application.objects.get().declined_at


def test_consent_is_taken_back_and_given_again(client, link):
    for action, stays in (("leave_pool", False), ("leave_pool", False), ("rejoin_pool", True)):
        press(client, link, action)
        assert Candidate.objects.get().in_pool == stays


def test_someone_whom_a_recruiter_uploaded_can_leave_the_pool_and_withdraw(client, published):
    send({"cv.txt": cv_text()}, offer=published)
    link = links.mailed_link(Application.objects.get(), "rita.valente@example.com")
    assert "not in the talent pool" in press(client, link, "leave_pool")
    send({"cv.txt": cv_text(since=2024)}, offer=published)
    assert not Candidate.objects.get().in_pool
    assert "is withdrawn" in press(client, link, "withdraw")
    assert Application.objects.get().decline_reason == WITHDRAWN


def test_what_was_sent_downloads_at_once_and_the_rest_once_released(client, link, recruiter):
    add_note(Application.objects.get(), "A private note", recruiter)
    own = download(client, link)
    assert own.read("cv.txt").decode() == cv_text()
    assert json.loads(own.read("application.json"))["sex"] == "female"
    proven = mailed()
    for action in ("confirm", "data", "data"):
        press(client, proven, action)
    assert "records.json" not in download(client, proven).namelist()

    client.force_login(recruiter)
    client.post(f"/requests/{ApplicantRequest.objects.get().pk}/", {"action": "release"})

    records = json.loads(download(client, proven).read("records.json"))
    assert records["notes"][0]["text"] == "A private note"
    assert {"submissions", "declared sex", "applicant requests"} <= records.keys()
    assert "records.json" not in download(client, link).namelist()


def test_erasure_is_asked_for_then_done_and_leaves_nothing(client, link, recruiter):
    assert "asked for erasure" in press(client, link, "erasure")
    assert Application.objects.get().declined_at and not Candidate.objects.get().in_pool
    press(client, link, "keep")
    assert not ApplicantRequest.objects.exists()
    press(client, link, "erasure")
    client.force_login(recruiter)
    request = f"/requests/{ApplicantRequest.objects.get().pk}/"
    for _ in range(2):
        assert client.post(request, {"action": "erase"}).status_code == 302
    for model in (Candidate, StoredFile, Submission, ApplicantRequest):
        assert not model.objects.exists()
    assert client.get(link).status_code == 404


def test_a_file_that_could_not_be_read_is_found_by_what_was_typed(client, published):
    apply(client, published, b"%PDF-1.4 broken")
    assert leftovers([], ["rita.valente@example.com"]).files == [StoredFile.objects.get()]


def test_a_correction_waits_for_a_recruiter_and_is_marked_as_the_applicants(
    client, link, recruiter
):
    assert "Alfa Sistemas" in client.get(f"{link}cv/").text
    form = f"{link}cv/jobs/1/"
    typed = client.get(form).context["form"].initial | {"employer": "Beta <Lda>"}
    refused = client.post(f"{form}?lang=pt", typed | {"dates": "há muito"})
    assert "Não é possível ler" in refused.text and not ProposedCorrection.objects.exists()
    for _ in range(2):
        assert "Waiting for a recruiter" in client.post(form, typed, follow=True).text
    proposal = ProposedCorrection.objects.get()
    assert proposal.values == {"employer": "Beta <Lda>"}
    assert Candidate.objects.get().profile.cv.jobs[0].employer.text == "Alfa Sistemas"

    client.force_login(recruiter)
    assert "Beta &lt;Lda&gt;" in client.get(f"/applications/{Application.objects.get().pk}/").text
    for _ in range(2):
        client.post(f"/requests/corrections/{proposal.pk}/", {"action": "accept"})

    assert Candidate.objects.get().profile.cv.jobs[0].employer.text == "Beta <Lda>"
    assert proposal.file.corrections.get().author == "the applicant, accepted by recruiter"
    assert "Accepted" in client.get(f"{link}cv/").text


def test_an_entry_can_be_added_or_struck_out_but_no_address_changed(client, link, recruiter):
    client.post(f"{link}cv/skills/0/", {"name": "Kafka"})
    client.post(f"{link}cv/education/1/", {"remove": ""})
    client.post(f"{link}cv/person/1/", {"name": "Rita Valente", "emails": "other@example.org"})
    assert client.get(f"{link}cv/dated/1/").status_code == 404
    client.force_login(recruiter)
    for proposal in ProposedCorrection.objects.all():
        client.post(f"/requests/corrections/{proposal.pk}/", {"action": "accept"})
    cv = Candidate.objects.get().profile.cv
    assert [one.name.text for one in cv.skills] == ["Kafka"] and not cv.education
    assert Candidate.objects.get().email == "rita.valente@example.com"


def test_a_link_follows_a_merge_and_its_undoing(client, published, link):
    other = make_offer()
    send({"cv.txt": cv_text("Rita V. Valente", since=2020)}, offer=other)
    applicant, uploaded = Candidate.objects.order_by("pk")
    merge = merging.merge(uploaded, applicant, "recruiter")
    assert Submission.objects.get().application.candidate == uploaded
    merging.undo(merge)
    press(client, link, "withdraw")
    assert published.applications.get().declined_at and not other.applications.get().declined_at


def test_the_link_outlives_the_offer(client, published, link, recruiter):
    client.force_login(recruiter)
    client.post(f"/offers/{published.pk}/delete/")
    assert not Application.objects.exists()
    for action in ("withdraw", "leave_pool", "erasure"):
        press(client, link, action)
    assert "Rita Valente" in client.get("/requests/").text
    assert "cv.txt" in download(client, link).namelist()


def test_a_link_cannot_be_used_in_a_loop(client, link, monkeypatch):
    monkeypatch.setattr(guards, "MOST_LINK_ACTIONS", 1)
    assert [client.get(f"{link}data/").status_code for _ in range(2)] == [200, 429]
    assert client.post(link, {"action": "withdraw"}).status_code == 429
    assert client.get(link).status_code == 200
