import datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from candidates.models import Application, Source
from offers.editing import set_closed
from scoring.models import Decision
from scoring.review import verdicts
from scoring.review.interviews import set_interview
from scoring.review.notes import add_note
from tests.scoring.pages.conftest import apply, cv, decide, names, new_offer, url


def days(count):
    return timezone.now() + datetime.timedelta(days=count)


def to_do(client):
    return client.get("/").context["to_do"]


@pytest.fixture
def long_ago(applicants):
    Application.objects.update(created_at=days(-20))


def test_new_applicants_are_counted_until_someone_decides(client, offer, applicants, recruiter):
    decide(client, applicants[:1], "analyzed")
    decide(client, applicants[1:2], "decline", reason="Withdrew")
    assert [(one.title, one.count) for one in to_do(client).new.items] == [(offer.title, 2)]
    set_closed(offer, True, recruiter)
    assert not to_do(client).new


def test_verdicts_and_notes_stay_until_they_are_read_or_acted_on(
    client, offer, applicants, recruiter, manager
):
    first, second, third, _ = applicants
    verdicts.ask(offer, [first.pk, second.pk], [manager], "", recruiter)
    for one in (first, second):
        verdicts.give(one, "yes", "Sharp", manager)
    add_note(third, "Call her", manager)
    add_note(third, "My own", recruiter)
    assert [one.text for one in to_do(client).comments.items] == ["Sharp", "Sharp", "Call her"]
    assert "Call her" in client.get("/").text

    client.get(url("application", first))
    decide(client, [second], "contacted")
    assert [one.application for one in to_do(client).comments.items] == [third]
    verdicts.give(first, "no", "On reflection", manager)
    assert to_do(client).comments.count == 2


def test_interviews_of_the_week_come_first_then_those_without_an_outcome(
    client, offer, applicants, recruiter, manager
):
    for one, day in zip(applicants, (-2, 3, 0, 30), strict=True):
        set_interview(one, days(day), recruiter)
    assert to_do(client).interviews.items == [applicants[2], applicants[1], applicants[0]]
    assert "Held?" in client.get("/").text
    decide(client, applicants[:1], "interviewed")
    decide(client, applicants[1:2], "decline", reason="Withdrew")
    assert to_do(client).interviews.items == [applicants[2]]

    client.force_login(manager)
    assert not to_do(client).interviews
    offer.shared_with.add(manager)
    assert to_do(client).interviews.items == [applicants[2]]


def test_who_waits_too_long_is_who_the_link_lists(client, offer, applicants, long_ago, recruiter):
    def waiting():
        listed = names(client.get(url("ranking", offer), {"waiting": "on"}))
        assert to_do(client).waiting.count == len(listed)
        return [name.split()[0] for name in listed]

    assert len(waiting()) == 4 and not to_do(client).new
    decide(client, applicants[:1], "contacted")
    decide(client, applicants[1:2], "analyzed")  # which the applicant knows nothing of
    set_interview(applicants[2], days(2), recruiter)
    Application.objects.filter(pk=applicants[3].pk).update(source=Source.POOL)
    assert waiting() == ["Bruno"]
    Decision.objects.update(made_at=days(-15))
    decide(client, applicants[1:2], "decline", reason="Withdrew")
    assert waiting() == ["Inês"]


def test_more_to_do_takes_no_more_queries(client, offer, applicants, long_ago, recruiter, manager):
    def count_with(offer, name):
        one = apply(offer, cv(name))
        set_interview(one, days(1), recruiter)
        add_note(one, "Seen", manager)
        verdicts.give(one, "yes", "Sharp", manager)
        with CaptureQueriesContext(connection) as queries:
            assert name in client.get("/").text
        return len(queries)

    count_with(offer, "Eva Matos")
    assert count_with(offer, "Rui Sousa") == count_with(new_offer(), "Ana Lopes")


def test_a_message_that_was_sent_ends_the_wait_and_the_acknowledgement_does_not(
    client, offer, applicants, long_ago
):
    sent = {"eva": days(-1), "": days(-1), "rui": days(-15), "ana": None}
    for one, (author, at) in zip(applicants, sent.items(), strict=True):
        one.messages.create(author=author, sent_at=at, message_id=f"<{one.pk}@example.org>")
    assert "Inês Zambujal" not in names(client.get(url("ranking", offer), {"waiting": "on"}))
    assert to_do(client).waiting.count == 3
