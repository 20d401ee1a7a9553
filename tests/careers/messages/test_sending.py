"""Servers that refuse, hang, are not who they claim to be, or want a token."""

import pytest

from candidates.models import Candidate
from careers.mail_servers import accounts, checks
from careers.messages import sending
from careers.messages.models import Message
from careers.messages.server_turns import turn
from tests.careers.mail_fixtures import applicant, card, send_all, send_due, use, write
from tests.mail_servers import ADDRESS, SECRET, TOKEN, Certificates, Smtp, TokenEndpoint


@pytest.fixture
def rita(staff, offer, smtp):
    one = applicant(offer)
    write(staff, [one])
    return one


def change(staff, action):
    staff.post("/messages/change/", {"action": action, "ids": Message.objects.first().pk})


def test_a_refused_address_fails_alone_and_can_be_corrected(staff, offer, smtp, rita):
    write(staff, [applicant(offer, "Eva Matos")])
    smtp.answers["rita.valente@example.com"] = "550 No such user"
    send_all()
    send_all()
    assert [mail["To"] for mail in smtp.mails] == ["eva.matos@example.com"]
    assert "Not delivered" in card(staff, rita) and "550 No such user" in card(staff, rita)
    assert "1 message has not reached" in staff.get("/").text
    Candidate.objects.filter(pk=rita.candidate_id).update(email="rita@example.org")
    change(staff, "again")
    change(staff, "again")
    send_due()
    assert [mail["To"] for mail in smtp.mails[1:]] == ["rita@example.org"]


@pytest.mark.parametrize(
    "command, answer, shown",
    [
        ("RCPT", "450 Greylisted", "450 Greylisted"),
        ("DATA", "451 Try later", "451 Try later"),
        ("MAIL", "553 Not yours", "refused the sender: 553 Not yours"),
        ("RCPT", "hang", "did not answer in time"),
    ],
)
def test_what_surely_did_not_go_is_tried_again_later(
    staff, smtp, rita, monkeypatch, command, answer, shown
):
    smtp.answers[command] = answer
    with monkeypatch.context() as patch:
        patch.setattr(accounts, "TIMEOUT_SECONDS", 2)
        send_due()
    smtp.answers.clear()
    send_due()
    assert not smtp.mails and "Delayed" in card(staff, rita) and shown in card(staff, rita)
    send_all()
    assert len(smtp.mails) == 1 and shown not in card(staff, rita)


def test_an_address_on_which_the_server_hangs_holds_up_no_other(
    staff, offer, smtp, rita, monkeypatch
):
    monkeypatch.setattr(accounts, "TIMEOUT_SECONDS", 2)
    write(staff, [applicant(offer, "Eva Matos")])
    smtp.answers["rita.valente@example.com"] = "hang"
    send_due()
    send_due()
    assert [mail["To"] for mail in smtp.mails] == ["eva.matos@example.com"]
    assert "Delayed" in card(staff, rita)


def test_a_server_that_stays_down_is_given_up_on_and_the_message_is_kept(staff, smtp, rita):
    smtp.__exit__()
    for _ in range(sending.MOST_ATTEMPTS):
        assert rita.messages.get().state == "waiting"
        send_all()
    assert "Not delivered" in card(staff, rita) and "Download .eml" in card(staff, rita)
    with smtp:
        change(staff, "again")
        send_due()
    assert len(smtp.mails) == 1


@pytest.mark.parametrize("word, copies", [("again", 2), ("sent", 1), ("cancel", 1)])
def test_a_message_whose_fate_is_unknown_waits_for_a_recruiters_word(
    staff, offer, smtp, rita, monkeypatch, word, copies
):
    smtp.answers["DATA"] = "hang"
    with monkeypatch.context() as patch:
        patch.setattr(sending, "DATA_SECONDS", 1)
        send_due()
    smtp.answers.clear()
    staff.post("/messages/change/", {"action": "again", "batch": rita.messages.get().batch})
    send_all()
    assert len(smtp.mails) == 1 and "May not have been sent" in card(staff, rita)
    change(staff, word)
    send_all()
    assert [mail["Message-ID"] for mail in smtp.mails] == [rita.messages.get().message_id] * copies
    assert "May not have" not in card(staff, rita)


def test_one_worker_sends_at_a_time(smtp, rita):
    with turn("smtp"):
        send_due()
        assert not smtp.mails
    send_due()
    assert smtp.mails


@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
@pytest.mark.parametrize("host", ["127.0.0.1", "another.example"])
def test_the_certificate_is_checked_before_the_password_goes(
    rita, settings, tmp_path, scheme, host
):
    certificates = Certificates(tmp_path, host)
    with Smtp(scheme, certificates) as server:
        use(settings, "smtp", server.url, ADDRESS, SECRET)
        send_all()
        assert "is not trusted" in rita.messages.get().problem and not server.signed_in
        settings.MAIL_CA_FILE = certificates.authority
        send_all()
        assert len(server.mails) == len(server.signed_in) == (host == "127.0.0.1")


def test_a_server_without_starttls_gets_nothing(smtp, rita, settings):
    use(settings, "smtp", smtp.url.replace("+plain", ""), ADDRESS, SECRET)
    send_all()
    assert "STARTTLS" in rita.messages.get().problem and not smtp.signed_in


@pytest.fixture
def oauth(settings, smtp):
    def set_up(endpoint, **given):
        use(settings, "smtp", smtp.url, ADDRESS)
        given |= {"token_url": endpoint.url, "client_id": "app", "client_secret": "secret"}
        settings.MAIL_OAUTH = settings.MAIL_OAUTH | given

    return set_up


def test_a_token_is_kept_while_it_lasts_and_replaced_when_it_is_refused(smtp, rita, oauth):
    revoked = {"access_token": "revoked", "refresh_token": "second"}
    with TokenEndpoint(revoked, {"access_token": TOKEN, "expires_in": "3599"}) as endpoint:
        oauth(endpoint, refresh_token="first")
        send_all()
        assert not list(checks.smtp())
    assert len(smtp.mails) == 1 and smtp.signed_in == ["XOAUTH2", "XOAUTH2"]
    asked = [(one["grant_type"], one["refresh_token"]) for one in endpoint.requests]
    assert asked == [("refresh_token", "first"), ("refresh_token", "second")]


def test_client_credentials_are_asked_again_once_the_token_is_old(db, smtp, oauth):
    with TokenEndpoint({"access_token": TOKEN, "expires_in": 60}) as endpoint:
        oauth(endpoint)
        assert not [*checks.smtp(), *checks.smtp()]
    assert [one["grant_type"] for one in endpoint.requests] == ["client_credentials"] * 2
    assert endpoint.requests[0]["scope"] == "https://outlook.office365.com/.default"


def test_a_refused_grant_shows_on_the_application(staff, rita, oauth):
    with TokenEndpoint({"error": "invalid_grant"}) as endpoint:
        oauth(endpoint, refresh_token="expired")
        send_all()
    assert "invalid_grant" in card(staff, rita)


@pytest.mark.parametrize(
    "url, user, password, said",
    [
        ("mail.example", "", "", "must look like"),
        ("imaps://mail.example", "", "", "must look like"),
        ("smtps://jobs:hunter2@mail.example", "", "", "must look like"),
        ("smtps://mail.example:port", "", "", "must look like"),
        ("smtps://mail.example", "", "hunter2", "RECRUIT_SMTP_USER is not set"),
        ("smtps://mail.example", "jobs", "", "Set RECRUIT_SMTP_PASSWORD"),
        ("smtp+plain://mail.example", "jobs", "hunter2", "only over TLS"),
    ],
)
def test_a_mistaken_setting_is_named_without_its_secret(settings, url, user, password, said):
    use(settings, "smtp", url, user, password)
    with pytest.raises(accounts.ServerProblem, match=said) as raised:
        accounts.account("smtp")
    assert "hunter2" not in str(raised.value)


def test_doctor_signs_in_and_says_what_is_wrong(smtp, settings):
    assert not [*checks.smtp(), *checks.mailbox()]
    use(settings, "smtp", smtp.url, ADDRESS, "wrong")
    settings.CAREERS_URL = ""
    refusal, link = checks.smtp()
    assert "refused the sign-in: 535" in refusal and "RECRUIT_URL" in link
    use(settings, "smtp", smtp.url)
    settings.MAIL_FROM = "Acme"
    assert "RECRUIT_MAIL_FROM" in next(checks.smtp())


@pytest.mark.parametrize(
    "typed, used",
    [
        ("Ana@Exemplo.PT", "Ana@exemplo.pt"),
        ("o'neil@café.example", "o'neil@xn--caf-dma.example"),
        ("ayşe@example.org", ""),
        ("ılgın@example.org", ""),
        ("a@example.org\r\nBcc: b@example.org", ""),
        ("a@example.org, b@example.org", ""),
        ("=?utf-8?q?b?=@example.org", ""),
    ],
)
def test_only_one_plain_address_is_written_to(typed, used):
    assert accounts.usable_address(typed) == used


def test_a_message_that_cannot_be_built_holds_up_no_other(staff, offer, smtp, rita):
    rita.messages.update(recipient="a@b@c")
    write(staff, [applicant(offer, "Eva Matos")])
    send_due()
    assert len(smtp.mails) == 1
    assert "A message has a problem" in staff.get(f"/applications/{rita.pk}/").text
