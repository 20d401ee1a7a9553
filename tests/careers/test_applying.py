"""The application form: what it stores, what it refuses, and that it counts once."""

import datetime

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from candidates.intake import originals
from candidates.models import Application, DeclaredSex, Source, Submission
from careers import arrivals, guards
from careers.models import Arrival, Company
from tests.careers.submissions import apply, filled_in, send_form, work
from tests.uploads import letter
from tests.world import bearer, cv_text


def test_an_application_is_ranked_with_all_that_came_with_it(client, published, recruiter):
    nights = published.questions.create(text="Nights?", failing=["no"])
    years = published.questions.create(text="Years?", kind="number")
    typed = {f"q{nights.pk}": "no", f"q{years.pk}": "2,5", "letter": "Olá <b>", "sex": "female"}
    fields = filled_in(client, published, cv_text(), query={"lang": "pt"}, **typed)
    link = send_form(client, published, fields, "?lang=pt").url
    assert "Recebemos a sua candidatura" in client.get(link).text  # before any worker has run
    work()

    application, submission = Application.objects.get(), Submission.objects.get()
    assert (application.source, application.created_at) == (Source.FORM, submission.received_at)
    assert (submission.language, submission.pool_consent) == ("pt", False)
    assert "Um programa lê o seu CV" in submission.notice
    assert "bolsa de talentos" in submission.consent_wording
    assert list(Arrival.objects.values_list("form", flat=True)) == [None]
    assert DeclaredSex.objects.get().sex == "female"
    client.force_login(recruiter)
    page = client.get(f"/applications/{application.pk}/").text
    assert all(word in page for word in ("Nights? No", "2.5", "Olá &lt;b&gt;", "Set apart"))
    offer = f"/offers/{published.pk}"
    for address in (
        f"/applications/{application.pk}/", application.candidate.get_absolute_url(), f"{offer}/",
        f"{offer}/ranking.csv", f"/api/applications/{application.pk}", "/requests/",
    ):  # fmt: skip
        assert "female" not in client.get(address, headers=bearer(recruiter)).text.lower()


def test_sent_twice_it_counts_once_and_leads_to_the_same_application(client, published):
    fields = filled_in(client, published, cv_text())
    first = send_form(client, published, fields)
    work()
    second = send_form(client, published, fields)
    work()
    assert Submission.objects.count() == 1
    assert "Rita Valente" in client.get(first.url).text
    assert "Rita Valente" in client.get(second.url).text


def test_a_ticket_is_good_for_one_application(client, published):
    fields = filled_in(client, published, cv_text())
    send_form(client, published, fields)
    refused = send_form(client, published, fields | {"name": "Someone Else"})
    assert "applied from this page already" in refused.text
    assert fields["ticket"] not in refused.text and Arrival.objects.count() == 1


@pytest.mark.parametrize(
    ("wrong", "said"),
    [
        ({"email": "rita@example.com\nBcc: a@example.com"}, "Enter an address"),
        ({"name": " "}, "Enter your name"),
        ({"name": "a\0b"}, "Null characters"),
        ({"letter": "x" * 5001}, "at most 5000"),
        ({"cv": SimpleUploadedFile("cv.pdf", b"")}, "file is empty"),
        ({"cv": SimpleUploadedFile("cvs.ZIP", b"PK")}, "this kind of file"),
        ({"cv": SimpleUploadedFile("cv.pdf", b"x" * (guards.MAX_CV_BYTES + 1))}, "than 10 MB"),
        ({"subject_line": "Buy now"}, "automatic entry"),
        ({"ticket": "forged"}, "open for too long"),
        ({"number": "1.500"}, "thousands separator"),
        ({"number": "nan"}, "Enter a number"),
        ({"number": ""}, "Answer this question"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_named_and_nothing_is_stored(client, published, wrong, said):
    number = f"q{published.questions.create(text='Pay?', kind='number').pk}"
    fields = filled_in(client, published, cv_text(), letter="My letter") | wrong
    answer = send_form(client, published, fields | {number: wrong.get("number", "1 500")})
    assert answer.status_code == 422 and said in answer.text
    assert fields["letter"] in answer.text
    assert "maxlength" not in answer.text  # a browser would cut a pasted letter to it
    assert not Arrival.objects.exists()


def test_a_form_that_is_sent_at_once_is_refused_until_it_has_waited(client, published, monkeypatch):
    fields = filled_in(client, published, cv_text())
    with monkeypatch.context() as patch:
        patch.setattr(guards, "QUICKEST_SECONDS", 3600)
        assert "automatic entry" in send_form(client, published, fields).text
    assert send_form(client, published, fields).status_code == 303


def test_nobody_is_recorded_as_seeing_a_text_that_they_did_not_see(client, published):
    fields = filled_in(client, published, cv_text())
    Company.objects.create(pk=1, notices={"en": "A new notice."})
    answer = send_form(client, published, fields)
    assert "have changed" in answer.text and "A new notice." in answer.text
    assert not Arrival.objects.exists()


def test_what_is_too_large_or_from_another_site_is_refused_unread(client, published):
    fields = filled_in(client, published, cv_text())
    assert send_form(client, published, fields, CONTENT_LENGTH=str(10**10)).status_code == 413
    elsewhere = {"Sec-Fetch-Site": "cross-site"}
    assert send_form(client, published, fields, headers=elsewhere).status_code == 403
    assert not Arrival.objects.exists()


def test_the_rate_is_limited_for_each_network_address_and_for_all(client, published, recruiter):
    Company.objects.create(pk=1, hourly_limit=5, hourly_client_limit=1)

    def status(forwarded="", peer="127.0.0.1"):
        fields, headers = filled_in(client, published, cv_text()), {"X-Forwarded-For": forwarded}
        return send_form(client, published, fields, headers=headers, REMOTE_ADDR=peer).status_code

    assert [status("203.0.113.1"), status("198.51.100.7, 203.0.113.1")] == [303, 429]
    assert [status("2001:db8::1"), status("2001:db8::2")] == [303, 429]
    assert [status(f"203.0.113.{one}", peer="1.2.3.4") for one in (2, 3)] == [303, 429]
    assert [status(), status(), status()] == [303, 303, 429]  # a proxy that names nobody
    client.force_login(recruiter)
    assert "turning applicants away" in client.get("/").text
    Arrival.objects.update(sent_at=timezone.now() - datetime.timedelta(days=2))
    assert status("203.0.113.1") == 303
    arrivals.forget_old()
    assert Arrival.objects.count() == 6  # none has entered intake


def test_an_application_whose_file_cannot_be_stored_waits_and_is_not_lost(
    client, published, monkeypatch
):
    def fail(*_):
        raise OSError

    with monkeypatch.context() as patch:
        patch.setattr(originals, "put", fail)
        link = apply(client, published, cv_text())
    assert not Submission.objects.exists() and "Thank you" in client.get(link).text
    work()
    assert Application.objects.get().candidate.name == "Rita Valente"


@pytest.mark.parametrize("content", [b"%PDF-1.4 broken", letter("Rita Valente")])
def test_both_sides_are_told_of_a_file_that_is_no_cv(client, published, recruiter, content):
    link = apply(client, published, content)
    assert "could not read your file" in client.get(link).text
    client.force_login(recruiter)
    assert "Not read as a CV" in client.get("/").text
    assert "rita.valente@example.com" in client.get("/requests/").text


def test_a_recruiter_can_say_that_it_is_a_cv_after_all(client, published, recruiter):
    apply(client, published, letter("Rita Valente"))
    client.force_login(recruiter)
    client.post(f"/files/{Submission.objects.get().file_id}/change/", {"action": "cv"})
    assert Submission.objects.get().application == Application.objects.get(source=Source.FORM)
    assert not Application.objects.get().candidate.in_pool


def test_the_typed_name_stands_in_for_one_that_was_not_read(client, published):
    apply(client, published, "EXPERIENCE" + cv_text().split("EXPERIENCE")[1])
    assert Application.objects.get().candidate.name == "Rita Valente"
