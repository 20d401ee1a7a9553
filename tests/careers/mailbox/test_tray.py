import io
import zipfile

import pytest
from django.utils import timezone

from candidates.models import Candidate, StoredFile, Submission
from candidates.people.lookup import leftovers
from careers.mailbox import restoring, tray
from careers.mailbox.models import Bookmark, Heading, TakenMail
from careers.messages.models import OwedAcknowledgement
from privacy.erasure import erase, erase_leftovers
from privacy.subject_access import write_archive
from scoring.review.notes import add_note
from tests.careers.mail_fixtures import mail_with, read_mailbox, send_due
from tests.uploads import cv_text, send
from tests.world import make_offer


@pytest.fixture
def unsorted(inbox, offer):
    mail = {"subject": "CV of Ana Vale", "body": "For the evening shift.\nAna Vale"}
    inbox.deliver(mail_with({"cv.txt": cv_text()}, **mail))
    read_mailbox()
    return tray.waiting().get()


def act(staff, mail, action, **data):
    return staff.post(f"/tray/{mail.pk}/", {"action": action, **data}, follow=True).text


def test_a_recruiter_sorts_a_mail_and_can_take_that_back(staff, smtp, offer, unsorted):
    assert "1 mail waits to be sorted" in staff.get("/").text and not offer.applications.exists()
    page = staff.get("/tray/").text
    assert all(words in page for words in ("Ana Vale", "evening shift", "names an offer"))
    wrong = make_offer()
    assert "Filed under" in act(staff, unsorted, "sort", offer=wrong.pk)
    assert "no longer in the tray" in act(staff, unsorted, "sort", offer=offer.pk)
    read_mailbox()
    assert "back in the tray" in act(staff, unsorted, "undo")
    assert "cannot go back" in act(staff, unsorted, "undo")
    assert not wrong.applications.exists() and not smtp.mails

    act(staff, unsorted, "sort", offer=offer.pk)
    application = offer.applications.get()
    assert (application.source, application.created_at) == ("mail", unsorted.received_at)
    OwedAcknowledgement.objects.update(due_at=timezone.now())
    send_due()
    assert len(smtp.mails) == 1


def test_undo_destroys_no_work(staff, recruiter, offer, unsorted):
    act(staff, unsorted, "sort", offer=offer.pk)
    add_note(offer.applications.get(), "Promising", recruiter)
    assert "cannot go back" in act(staff, unsorted, "undo") and offer.applications.exists()


def test_removing_deletes_what_the_mail_brought_and_leaves_the_mail(staff, inbox, unsorted):
    assert "is removed" in act(staff, unsorted, "remove")
    inbox.renumber()
    read_mailbox()
    assert not any(model.objects.exists() for model in (Candidate, StoredFile, Submission, Heading))
    assert len(inbox.flags()) == 1 and not tray.waiting()


def test_removing_spares_someone_who_is_on_file_otherwise(staff, unsorted):
    send({"cv.txt": cv_text()})
    act(staff, unsorted, "remove")
    assert Candidate.objects.get().files.filter(current=True).exists()


def test_a_mail_without_a_cv_waits_and_is_within_reach_of_erasure(staff, inbox, offer):
    inbox.deliver(mail_with(subject="Java Developer", body="Is the job still open?"))
    read_mailbox()
    page = staff.get("/tray/").text
    assert "No CV was found" in page and "still open?" in page and not Candidate.objects.exists()
    erase_leftovers(leftovers([], ["ana.vale@example.org"]), None, "asked")
    read_mailbox()
    assert not Heading.objects.exists() and not tray.waiting()


def test_while_an_offer_is_blind_the_tray_names_no_applicant(staff, unsorted):
    blind = make_offer(blind=True)
    page = staff.get("/tray/").text
    assert "evening shift" in page and "Vale" not in page and "ana.vale" not in page
    assert "Vale" not in act(staff, unsorted, "sort", offer=blind.pk)
    assert "Vale" not in staff.get("/pool/").text


def test_an_unsorted_mail_is_in_the_archive_and_goes_with_the_person(unsorted):
    packed = io.BytesIO()
    write_archive(Candidate.objects.get(), packed)
    assert b"CV of Ana Vale" in zipfile.ZipFile(packed).read("records.json")
    erase([Candidate.objects.get().pk], None, "asked")
    assert not Heading.objects.exists()
    read_mailbox()
    assert not tray.waiting()


def test_a_restore_takes_later_mail_again_but_not_an_erased_persons(inbox, offer, unsorted):
    inbox.deliver(mail_with({"cv.txt": cv_text("Rui Sousa", "rui@example.org")}))
    read_mailbox()
    erase([Candidate.objects.get(name="Ana Vale").pk], None, "asked")
    erased = restoring.erased_mail()
    for model in (Candidate, TakenMail, Bookmark):  # as in a backup from before either mail
        model.objects.all().delete()
    restoring.keep_out(erased)
    read_mailbox()
    assert Candidate.objects.get().name == "Rui Sousa"


def test_mails_without_a_cv_are_removed_together(staff, inbox, unsorted):
    damaged = mail_with({"cv.pdf": b"%PDF-1.4 cut"})
    inbox.deliver(mail_with(body="Buy now"), mail_with(body="Our news"), damaged)
    read_mailbox()
    ids = ",".join(map(str, staff.get("/tray/").context["without_cv"]))
    assert "2 mails are removed" in staff.post("/tray/remove/", {"ids": ids}, follow=True).text
    assert tray.waiting().count() == 2 and "The PDF is damaged" in staff.get("/tray/").text
