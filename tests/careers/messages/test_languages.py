"""A recruiter's language is that of the pages. It is not stored, and applicants keep their own."""

import lxml.html
import pytest

from audit.models import Event
from careers.messages.models import Message
from tests.careers.mail_fixtures import applicant, body_of, card, send_due, write, write_url


@pytest.fixture
def french(staff):
    staff.defaults["HTTP_ACCEPT_LANGUAGE"] = "fr"
    return staff


def test_a_message_keeps_the_language_of_its_applicant(french, offer, smtp):
    rita = applicant(offer)
    page = lxml.html.fromstring(french.get(write_url([rita], "received")).text)
    assert page.xpath("//a[@class='language'][@aria-current]/text()") == ["La langue de chacun"]
    write(french, [rita], "received")
    send_due()
    assert "Thank you for applying" in body_of(smtp.mails[0])
    assert Event.objects.filter(detail="message written: received").exists()


def test_a_stored_failure_is_read_in_each_language(french, offer, smtp):
    rita = applicant(offer)
    write(french, [rita])
    smtp.answers["MAIL"] = "553 Not yours. Go away."
    send_due()
    assert Message.objects.get().problem.startswith("The SMTP server refused the sender")
    assert "a refusé l’expéditeur : 553 Not yours. Go away." in card(french, rita)
    french.defaults["HTTP_ACCEPT_LANGUAGE"] = "pt"
    assert "recusou o remetente: 553 Not yours. Go away." in card(french, rita)
