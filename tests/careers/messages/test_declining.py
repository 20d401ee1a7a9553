import datetime

import pytest
from django.utils import timezone

from candidates.models.applications import WITHDRAWN
from careers.messages.models import Message, SendingRules
from scoring.models import Decision
from tests.careers.mail_fixtures import (
    applicant,
    body_of,
    card,
    decide,
    preview,
    send_all,
    send_due,
    write,
    write_url,
)


@pytest.fixture
def rita(staff, offer, smtp):
    """Declined, and written to."""
    one = applicant(offer)
    decide(staff, [one])
    assert "They have not been told" in card(staff, one) and not Message.objects.exists()
    write(staff, [one], "declined")
    return one


def undo(staff, application):
    staff.post(f"/offers/{application.offer_id}/undo/{Decision.objects.last().batch}/")


def test_a_decline_waits_a_day_and_never_gives_the_internal_reason(staff, smtp, rita):
    send_due()
    wait = rita.messages.get().due_at - timezone.now()
    assert not smtp.mails and round(wait / datetime.timedelta(hours=1)) == 24
    assert "It goes out on" in card(staff, rita) and "not been told" not in card(staff, rita)
    send_all()
    assert "decided not to take" in body_of(smtp.mails[0])
    assert "junior" not in body_of(smtp.mails[0])


def test_an_admin_sets_the_delay(client, admin, offer, smtp):
    client.force_login(admin)
    client.post("/admin/outbox/sendingrules/1/change/", {"decline_delay_hours": 0})
    assert SendingRules.objects.get().decline_delay_hours == 0
    write(client, [applicant(offer, declined_at=timezone.now())], "declined")
    send_due()
    assert len(smtp.mails) == 1


@pytest.mark.parametrize("how", ["undo", "reinstate", "contacted", "decline again", "message"])
def test_taking_the_decision_back_cancels_the_message(staff, smtp, rita, how):
    if how == "message":
        staff.post("/messages/change/", {"action": "cancel", "ids": rita.messages.get().pk})
    elif how in ("reinstate", "contacted"):
        decide(staff, [rita], how)
    else:
        undo(staff, rita)
    if how == "decline again":
        decide(staff, [rita])
    send_all()
    assert not smtp.mails and "Declined Cancelled" in card(staff, rita)


def test_an_undo_during_the_conversation_with_the_server_is_in_time(staff, smtp, rita, monkeypatch):
    from smtplib import SMTP

    def rcpt(server, address, usual=SMTP.rcpt):
        undo(staff, rita)
        return usual(server, address)

    monkeypatch.setattr(SMTP, "rcpt", rcpt)
    send_all()
    assert not smtp.mails and rita.messages.get().state == "cancelled"


def test_a_late_undo_says_that_they_were_told(staff, smtp, rita):
    send_all()
    undo(staff, rita)
    assert "the last message to them is a decline" in card(staff, rita)
    change = {"action": "cancel", "ids": rita.messages.get().pk}
    assert "Nothing was changed" in staff.post("/messages/change/", change, follow=True).text


def test_only_the_declined_who_were_not_told_get_one(staff, offer, smtp, rita):
    running, untold = applicant(offer, "Ana Lopes"), applicant(offer, "Eva Matos")
    gone = applicant(offer, "Rui Sousa", declined_at=timezone.now(), decline_reason=WITHDRAWN)
    decide(staff, [untold])
    everyone = [rita, running, untold, gone]
    page, _ = preview(staff, write_url(everyone, "declined"))
    assert all(why in page.text for why in ("Not declined", "already written", "They withdrew"))
    write(staff, everyone, "declined")
    assert [one.application for one in Message.objects.all()] == [rita, untold]


def test_those_of_one_decision_are_written_to_and_undone_together(staff, offer, smtp):
    decide(staff, [applicant(offer), applicant(offer, "Eva Matos")])
    url = f"/offers/{offer.pk}/write/?decided={Decision.objects.last().batch}"
    listing = staff.post(url, preview(staff, url)[1], follow=True)
    assert "Undo the 2 not yet sent" in listing.text
    staff.post("/messages/change/", {"action": "cancel", "batch": listing.context["batch"]})
    send_all()
    assert not smtp.mails
