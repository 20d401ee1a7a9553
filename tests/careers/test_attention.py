"""What Home tells recruiters about applicants."""

from django.utils import timezone

from careers import arrivals
from careers.models import Arrival
from tests.careers.submissions import filled_in, send_form, work
from tests.world import cv_text


def test_a_form_that_has_not_entered_intake_after_a_minute_shows(client, published, recruiter):
    send_form(client, published, filled_in(client, published, cv_text()))
    client.force_login(recruiter)
    assert "waited over a minute" not in client.get("/").text
    Arrival.objects.update(sent_at=timezone.now() - arrivals.OVERDUE_AFTER)
    assert "1 application has waited over a minute" in client.get("/").text
    work()
    assert "waited over a minute" not in client.get("/").text
