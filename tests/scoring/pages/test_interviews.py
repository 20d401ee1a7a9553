import datetime

import pytest
from django.utils import timezone

from audit.models import Event
from candidates.models import Phase
from tests.scoring.pages.conftest import decide, url
from tests.world import bearer

NEXT_JULY = datetime.date.today().year + 1, 7, 5


def test_an_offer_comes_between_the_interview_and_the_hire(client, applicants):
    one = applicants[0]
    decide(client, [one], "interviewed")
    for phase in (Phase.OFFERED, Phase.HIRED, Phase.HIRED):
        decide(client, [one], "advance")
        assert one.phase == phase


def test_an_interview_is_set_in_local_time_moved_and_removed(client, applicants, settings):
    settings.TIME_ZONE = "Europe/Lisbon"
    one, day = applicants[0], datetime.date(*NEXT_JULY)
    for _ in range(2):
        client.post(url("interview", one), {"at": f"{day}T09:30"})
    one.refresh_from_db()
    assert one.interview_at == datetime.datetime(*NEXT_JULY, 8, 30, tzinfo=datetime.UTC)
    assert Event.objects.filter(detail="interview date set").count() == 1
    assert f'value="{day}T09:30"' in client.get(url("application", one)).text

    page = client.post(url("interview", one), {"at": f"{day}T11:00"}, follow=True).text
    assert "moved from" in page and "09:30 to" in page
    client.post(url("interview", one), {"at": f"{day}T11:00", "remove": ""})
    one.refresh_from_db()
    assert (one.interview_at, one.phase) == (None, Phase.NEW)


@pytest.mark.parametrize("typed", ["", "soon", "0027-01-05T10:00", "9999-12-31T23:59"])
def test_a_mistyped_date_leaves_the_interview_as_it_was(client, applicants, typed):
    one, at = applicants[0], timezone.now()
    one.interview_at = at
    one.save()
    page = client.post(url("interview", one), {"at": typed}, follow=True).text
    one.refresh_from_db()
    assert "alert-error" in page and one.interview_at == at


def test_the_api_takes_an_interview_only_with_its_offset(client, applicants, recruiter):
    def put(at):
        address = f"/api/applications/{applicants[0].pk}/interview"
        return client.put(address, {"at": at}, "application/json", headers=bearer(recruiter))

    day = datetime.date(*NEXT_JULY)
    assert put(f"{day}T09:30:00").status_code == 422
    assert put(f"{day}T09:30:00Z").json()["interview_at"] == f"{day}T09:30:00Z"
    assert put(None).json()["interview_at"] is None
