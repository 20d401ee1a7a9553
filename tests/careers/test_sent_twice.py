"""One person's CV or address comes twice: what merging, leaving and erasing then reach."""

import pytest

from candidates.models import (
    Application,
    Candidate,
    FileKind,
    MergeSuggestion,
    Source,
    StoredFile,
    Submission,
)
from candidates.people.duplicates import merging
from careers import erasing
from careers.messages.models import Message
from careers.models import ApplicantRequest
from privacy.erasure import erase
from tests.careers.mail_fixtures import decide, send_due, smtp  # noqa: F401
from tests.careers.submissions import apply, mailed, press, submitted
from tests.careers.test_impostors import (
    HERS,
    NEWER,
    OTHER,
    REAL,
    WITH_BOTH,
    is_untouched,
    mail_with,
    reply_address,
)
from tests.stack import Stack
from tests.uploads import letter, send
from tests.world import cv_text, make_offer


@pytest.fixture
def rita(published):
    send({"cv.txt": REAL}, offer=published)
    return Candidate.objects.get()


@pytest.fixture
def staff(client, recruiter):
    client.force_login(recruiter)
    return client


def comparison():
    return f"/duplicates/{MergeSuggestion.objects.get().pk}/"


def pool():
    return list(Candidate.objects.filter(in_pool=True).values_list("name", flat=True))


def confirmed_after_decline(staff, offer):
    apply(staff, offer, NEWER, pool_consent="on")
    decide(staff, [Submission.objects.get().application])
    press(staff, link := mailed(), "confirm")
    return link


def test_confirming_a_declined_double_leaves_her_application_live(staff, published, rita):
    confirmed_after_decline(staff, published)
    assert is_untouched(rita) and Candidate.objects.count() == 2
    assert "remains is the declined one" in staff.get(comparison()).text


def test_her_link_still_speaks_for_both_candidates(staff, published, rita):
    link = confirmed_after_decline(staff, published)
    press(staff, link, "leave_pool")
    assert pool() == []
    press(staff, link, "rejoin_pool")
    assert len(pool()) == 2
    press(staff, link, "erasure")
    assert f"/{rita.pk}/erase/" in staff.get("/requests/").text


def test_an_application_after_a_withdrawal_outlives_the_merge(staff, published):
    press(staff, apply(staff, published, REAL), "withdraw")
    apply(staff, published, NEWER)
    assert "remains is the declined one" not in staff.get(comparison()).text
    staff.post(comparison(), {"action": "merge"})
    assert not Application.objects.get().declined_at

    merging.undo(Candidate.objects.get().merges.get())
    assert [bool(one.declined_at) for one in Application.objects.order_by("pk")] == [True, False]


def test_a_proven_address_ends_every_consent_that_was_given_under_it(client, published):
    apply(client, published, cv_text("Rui Sousa"), email="rui@example.com", pool_consent="on")
    apply(client, published, REAL, pool_consent="on")
    apply(client, make_offer(published=True), NEWER, pool_consent="on")
    press(client, link := mailed(), "leave_pool")
    assert len(pool()) == 2  # nothing is proven yet
    press(client, link, "confirm")
    assert "no other vacancy" in press(client, link, "leave_pool")
    assert pool() == ["Rui Sousa"]


def test_and_asks_for_the_erasure_of_each_application_in_her_name(client, published):
    apply(client, published, cv_text("Rui Sousa"), name="Rui Sousa")  # under her address
    apply(client, published, REAL, pool_consent="on")
    apply(client, make_offer(published=True), NEWER)
    press(client, link := mailed(), "confirm")
    for _ in range(2):
        press(client, link, "erasure")
    asked = ApplicantRequest.objects.values_list("file__candidate", flat=True)
    hers = Candidate.objects.filter(name="Rita Valente").values_list("pk", flat=True)
    assert sorted(asked) == sorted(hers) and len(hers) == 2 and pool() == []
    press(client, link, "keep")
    assert not ApplicantRequest.objects.exists()


@pytest.fixture
def resent(published, rita):
    mail = mail_with({"cv.txt": REAL, "reference.txt": letter("Rita Valente", HERS)})
    return submitted(published, mail, OTHER, source=Source.MAIL, file_name="a.eml")


def test_documents_that_come_with_her_file_wait_and_are_discarded(staff, rita, resent):
    assert rita.files.count() == 1 and StoredFile.objects.filter(kind=FileKind.OTHER).exists()
    staff.post(f"/requests/submissions/{resent.pk}/", {"action": "discard"})
    assert StoredFile.objects.get().candidate == rita


def test_they_are_hers_once_confirmed_and_go_with_the_form(staff, rita, resent, recruiter):
    send({"diploma.txt": letter("Rita Valente", HERS) + "\nWith honours."})
    staff.post(f"/requests/submissions/{resent.pk}/", {"action": "confirm"})
    assert rita.files.filter(name="reference.txt").exists()
    erasing.erase_submission(Submission.objects.get(), recruiter)
    assert {file.name for file in StoredFile.objects.all()} == {"cv.txt", "diploma.txt"}


def test_documents_that_wait_are_erased_with_her(rita, resent, recruiter):
    erase([rita.pk], recruiter, "on request")
    assert not StoredFile.objects.exists()


def test_sending_her_file_again_does_not_undo_her_confirmed_address(client, published):
    apply(client, published, REAL, email="rita@new.example")
    press(client, mailed(), "confirm")
    apply(client, published, REAL, email=OTHER)
    press(client, mailed(), "confirm")
    assert reply_address(Application.objects.get()) == "rita@new.example"
    assert Submission.objects.waiting().get().email == OTHER


@pytest.mark.usefixtures("smtp")
def test_erasing_a_form_takes_its_acknowledgement(client, published, rita, recruiter):
    apply(client, published, REAL, email=OTHER)
    send_due()
    assert Message.objects.get().recipient == OTHER
    erasing.erase_submission(Submission.objects.get(), recruiter)
    assert not Message.objects.exists() and is_untouched(rita)


@pytest.mark.parametrize("blind", [False, True])
def test_the_comparison_names_an_address_that_only_a_stranger_gave(staff, published, rita, blind):
    published.blind = blind
    published.save()
    apply(staff, published, WITH_BOTH, email=OTHER)
    page = staff.get(comparison()).text
    assert "whoever holds it gets access" in page
    assert OTHER not in page if blind else f"<strong>{OTHER}</strong>" in page


def test_and_says_nothing_if_the_addresses_are_the_same(staff, published, rita):
    apply(staff, published, NEWER)
    assert "gets access" not in staff.get(comparison()).text


def test_a_restore_does_not_bring_an_erased_form_back(tmp_path):
    with Stack(tmp_path / "stack") as stack:
        stack.recruit("manage", "migrate")
        stack.evaluate("""
            from django.conf import settings
            from careers.erasing import erase_submission
            from recruit.backup.writing import write_backup
            from tests.careers.submissions import submitted
            from tests.world import cv_text, make_offer
            offer = make_offer()
            submitted(offer, cv_text(), "first@example.org")
            second = submitted(offer, cv_text(), "second@example.org")
            write_backup(settings.DATA_DIR.parent / "backup.zip")
            erase_submission(second, None)
        """)
        stack.recruit("restore", stack.folder / "backup.zip", "--overwrite")
        assert stack.evaluate("""
            from candidates.models import Submission
            result = list(Submission.objects.values_list("email", flat=True))
        """) == ["first@example.org"]
