import datetime

import pytest
from django.utils import timezone
from icalendar import Calendar

from candidates.models import Phase
from careers.messages.wording import spelled_moment
from scoring.review.interviews import set_interview
from tests.careers.mail_fixtures import (
    applicant,
    body_of,
    card,
    decide,
    invite,
    send_all,
    send_due,
    write,
)
from tests.mail_servers import ADDRESS

YEAR = timezone.now().year + 1
MORNING, AFTERNOON = f"{YEAR}-07-05T10:00", f"{YEAR}-07-05T15:30"


@pytest.fixture
def rita(offer, settings):
    settings.TIME_ZONE = "Europe/Lisbon"
    return applicant(offer)


def event_of(mail):
    (part,) = (one for one in mail.walk() if one.get_content_type() == "text/calendar")
    (attached,) = mail.iter_attachments()
    assert attached.get_content() == part.get_payload(decode=True)
    calendar = Calendar.from_ical(attached.get_content())
    assert calendar["method"] == part.get_param("method")
    return str(calendar["method"]), calendar.events[0]


def test_an_invitation_is_updated_and_cancelled_as_one_event(staff, smtp, rita):
    invite(staff, rita, MORNING, "Rua Nova 1; Braga\r\nATTENDEE:mailto:x@example.org")
    send_due()
    rita.refresh_from_db()
    start = datetime.datetime(YEAR, 7, 5, 9, tzinfo=datetime.UTC)
    assert (rita.interview_at, rita.phase) == (start, Phase.CONTACTED)
    method, first = event_of(smtp.mails[0])
    assert (method, first.start, first.duration.seconds) == ("REQUEST", start, 45 * 60)
    assert first["organizer"] == f"mailto:{ADDRESS}" and first["dtstamp"]
    assert first["attendee"] == "mailto:rita.valente@example.com"
    assert f"5 July {YEAR} at 10:00 (Europe/Lisbon)" in body_of(smtp.mails[0])

    invite(staff, rita, AFTERNOON)
    send_due()
    write(staff, [rita], "cancellation")
    send_due()
    events = [event_of(mail) for mail in smtp.mails]
    assert [(method, one["uid"], one["sequence"], one["status"]) for method, one in events] == [
        ("REQUEST", first["uid"], 0, "CONFIRMED"),
        ("REQUEST", first["uid"], 1, "CONFIRMED"),
        ("CANCEL", first["uid"], 2, "CANCELLED"),
    ]
    rita.refresh_from_db()
    assert rita.interview_at is None and "15:30" in body_of(smtp.mails[2])

    assert "no invitation to cancel" in write(staff, [rita], "cancellation").text
    invite(staff, rita, AFTERNOON)
    send_due()
    assert event_of(smtp.mails[3])[1]["uid"] != first["uid"]


def test_the_same_invitation_goes_once_but_a_time_may_be_moved_back(staff, smtp, rita):
    for at in (MORNING, MORNING, AFTERNOON, MORNING):
        invite(staff, rita, at)
        send_due()
    assert [event_of(mail)[1]["sequence"] for mail in smtp.mails] == [0, 1, 2]


def test_a_second_round_is_another_event(staff, smtp, rita):
    invite(staff, rita, MORNING)
    send_due()
    rita.messages.update(starts_at=timezone.now() - datetime.timedelta(days=1))
    invite(staff, rita, AFTERNOON)
    send_due()
    assert len({event_of(mail)[1]["uid"] for mail in smtp.mails}) == 2


def test_a_change_made_elsewhere_is_pointed_out_and_never_sent_by_itself(
    staff, recruiter, smtp, rita
):
    invite(staff, rita, MORNING)
    send_due()
    set_interview(rita, timezone.now() + datetime.timedelta(days=3), recruiter)
    assert "The interview has moved" in card(staff, rita)
    decide(staff, [rita])
    assert "Send a cancellation" in card(staff, rita)
    send_all()
    assert len(smtp.mails) == 1


def test_an_invitation_that_is_overtaken_while_it_waits_stays_home(staff, recruiter, smtp, rita):
    invite(staff, rita, MORNING)
    invite(staff, rita, AFTERNOON)
    set_interview(rita, None, recruiter)
    send_all()
    assert not smtp.mails


@pytest.mark.parametrize("at, error", [("2020-01-01T10:00", "has passed"), ("", "required")])
def test_a_time_is_checked(staff, smtp, rita, at, error):
    assert error in invite(staff, rita, at).text and not rita.messages.exists()


def test_without_a_server_the_calendar_file_is_a_download(staff, rita):
    invite(staff, rita, MORNING)
    calendar = Calendar.from_ical(staff.get(f"/messages/{rita.messages.get().pk}.ics").getvalue())
    assert calendar["method"] == "PUBLISH" and calendar.events[0]["location"] == "Rua Nova 1, Braga"


def test_the_time_is_spelled_in_each_language():
    moment = datetime.datetime(2027, 3, 1, 9, 5, tzinfo=datetime.UTC)
    assert [spelled_moment(moment, language) for language in ("en", "pt", "fr")] == [
        "Monday 1 March 2027 at 09:05 (UTC)",
        "segunda-feira, 1 de março de 2027, às 09:05 (UTC)",
        "lundi 1 mars 2027 à 09 h 05 (UTC)",
    ]
