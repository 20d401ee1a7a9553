"""The one automatic message, which must be of no use for mailing strangers."""

import io
import re

from candidates.models import Candidate, Source
from careers import links
from careers.entering import submit
from careers.messages import acknowledging
from careers.messages.models import AcknowledgedAddress, OwedAcknowledgement, SendingRules
from privacy.erasure import erase
from tests.careers import submissions
from tests.careers.mail_fixtures import body_of, send_due, write
from tests.uploads import cv_text, letter, process_pending


def apply(offer, text, email="ana@example.org", **typed):
    files = [("cv.txt", io.BytesIO(text.encode()))]
    submission = submit(files, source=Source.FORM, offer=offer, email=email, **typed)
    acknowledging.acknowledge(submission)
    process_pending()
    send_due()
    return submission


def test_it_carries_the_link_and_nothing_that_was_typed(offer, smtp):
    sent = apply(offer, cv_text("Cheap Pills"), name="Buy at pills.example", language="pt")
    (mail,) = smtp.mails
    assert (mail["To"], mail["Auto-Submitted"]) == ("ana@example.org", "auto-replied")
    assert mail["Subject"] == "Recebemos a sua candidatura: Java Developer"
    assert b"ills" not in smtp.envelopes[0].content.split(b"/jobs/")[0]
    claim = links.read(re.search(r"/application/(\S+)/", body_of(mail))[1])
    assert claim == links.LinkContent(sent.key.bytes, "ana@example.org")


def test_a_file_that_is_no_cv_gets_none(offer, smtp):
    apply(offer, letter())
    assert not smtp.mails


def test_one_mailbox_gets_three_a_week_however_it_is_spelled_and_whoever_is_erased(offer, smtp):
    spellings = ["ana@", "ANA+1@", "a.na@", "ana+2@", "ana@"]
    for number, local in enumerate(spellings):
        apply(offer, cv_text(seed=number + 1), f"{local}example.org")
        erase(list(Candidate.objects.values_list("pk", flat=True)), None, "asked", unread_too=False)
    assert len(smtp.mails) == 3
    AcknowledgedAddress.objects.update(
        at=AcknowledgedAddress.objects.first().at - acknowledging.WEEK
    )
    apply(offer, cv_text())
    assert len(smtp.mails) == 4


def test_who_withdrew_and_sends_the_same_file_again_gets_a_link_that_reinstates(
    client, published, smtp
):
    for action in ("withdraw", "confirm"):
        submissions.apply(client, published, cv_text(), email="ana.vale@example.org")
        send_due()
        link = re.search(r"/jobs/application/\S+/", body_of(smtp.mails[-1]))[0]
        submissions.press(client, link, action)
        assert bool(published.applications.get().declined_at) == (action == "withdraw")
    assert len(smtp.mails) == 2


def test_past_the_hourly_limit_they_wait(offer, smtp, monkeypatch):
    monkeypatch.setattr(acknowledging, "MOST_AN_HOUR", 1)
    apply(offer, cv_text())
    apply(offer, cv_text("Eva Matos"), "eva@example.org")
    assert len(smtp.mails) == 1
    AcknowledgedAddress.objects.update(at=AcknowledgedAddress.objects.get().at - acknowledging.HOUR)
    send_due()
    assert len(smtp.mails) == 2


def test_it_can_be_switched_off(offer, smtp):
    SendingRules(pk=1, acknowledge=False).save()
    apply(offer, cv_text())
    assert not smtp.mails


def test_without_a_server_nothing_is_owed(offer):
    apply(offer, cv_text())
    assert not OwedAcknowledgement.objects.exists()


def test_an_address_mistyped_on_the_form_gives_way_to_the_cvs(staff, offer, smtp):
    smtp.answers["ana@exmaple.example"] = "550 No such user"
    apply(offer, cv_text(), "ana@exmaple.example")
    application = offer.applications.get()
    staff.post("/messages/change/", {"action": "cancel", "ids": application.messages.get().pk})
    write(staff, [application])
    send_due()
    assert [mail["To"] for mail in smtp.mails] == ["ana.vale@example.org"]
