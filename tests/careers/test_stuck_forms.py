"""A form that does not enter intake shows on Home, and can be opened, retried or discarded."""

import pytest
from django.utils import timezone

from candidates.intake import originals
from candidates.models import Application
from careers import arrivals, erasing
from careers.models import Arrival
from privacy.models import Erasure
from tests.careers.submissions import apply, filled_in, send_form, work
from tests.world import cv_text


@pytest.fixture
def link(client, published, recruiter, monkeypatch):
    """Of a form whose file could not be stored for over a minute."""

    def fail(*_):
        raise OSError

    monkeypatch.setattr(originals, "put", fail)
    question = published.questions.create(text="Portfolio?", kind="text")
    link = apply(client, published, cv_text(), letter="Olá", **{f"q{question.pk}": "<mine>"})
    Arrival.objects.update(sent_at=timezone.now() - arrivals.OVERDUE_AFTER)
    client.force_login(recruiter)
    return link


def address():
    return f"/requests/stuck/{Arrival.objects.get().pk}/"


def test_a_form_that_has_not_entered_intake_after_a_minute_shows(client, published, recruiter):
    send_form(client, published, filled_in(client, published, cv_text()))
    client.force_login(recruiter)
    assert "waited over a minute" not in client.get("/").text
    Arrival.objects.update(sent_at=timezone.now() - arrivals.OVERDUE_AFTER)
    assert "1 application has waited over a minute" in client.get("/").text
    work()
    assert "waited over a minute" not in client.get("/").text


def test_it_can_be_opened_and_tried_again(client, link, monkeypatch):
    page = client.get("/requests/").text
    assert all(one in page for one in ("rita.valente@example.com", "Olá", "&lt;mine&gt;"))
    assert client.get(f"{address()}file/").getvalue().decode() == cv_text()
    assert "still cannot" in client.post(address(), {"action": "enter"}, follow=True).text
    monkeypatch.undo()
    assert "It is taken in" in client.post(address(), {"action": "enter"}, follow=True).text
    assert "already" in client.post(address(), {"action": "discard"}, follow=True).text
    work()
    assert Application.objects.get().candidate.name == "Rita Valente"


def test_it_can_be_discarded_for_good(client, link):
    backed_up, action = Arrival.objects.get(), address()
    for said in ("has been erased", "discarded already"):
        assert said in client.post(action, {"action": "discard"}, follow=True).text
    assert client.get(link).status_code == 404
    backed_up.save()
    erasing.erase_forms_again(list(Erasure.objects.all()))
    assert not Arrival.objects.exists()


def test_its_sender_is_not_told_that_it_was_erased(client, link):
    answer = client.post(link, {"action": "withdraw"})
    assert answer.status_code == 503 and "We have your application" in answer.text


def test_under_blind_review_only_an_admin_opens_it(client, published, link, admin):
    published.blind = True
    published.save()
    page = client.get("/requests/").text
    assert "Not taken in yet" in page and "alente" not in page and "mine" not in page
    assert client.get(f"{address()}file/").status_code == 403
    client.force_login(admin)
    assert client.get(f"{address()}file/").status_code == 200
