"""Against Debian's dovecot."""

import datetime
import socket

import pytest
from django.utils import timezone
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from audit.models import Policy
from candidates.intake import originals
from candidates.models import Application, Candidate, Source, Upload
from careers.mail_servers import accounts, checks
from careers.mail_servers.imap import Fetched
from careers.mailbox import taking, tray
from careers.mailbox.models import Bookmark, Heading, TakenMail
from careers.mailbox.routing import Router, own_address
from privacy.erasure import erase
from tests.careers.mail_fixtures import mail_with, read_mailbox, use
from tests.mail_servers import SECRET, TOKEN, TokenEndpoint
from tests.people import add_person
from tests.uploads import cv_text, letter

BOARD = "Job Board <noreply@board.example>"


def application_of(name="Ana Vale", **mail):
    address = f"{name.lower().replace(' ', '.')}@example.org"
    mail = {"subject": "Java Developer", "sender": f"{name} <{address}>"} | mail
    return mail_with({"cv.txt": cv_text(name, address)}, **mail)


def test_a_mail_becomes_an_application_of_the_person_in_the_cv(inbox, offer):
    came = timezone.now().replace(microsecond=0) - datetime.timedelta(days=9)
    inbox.deliver(application_of(sender=BOARD, body="A new applicant!"), at=came)
    read_mailbox()
    application = offer.applications.get()
    person = application.candidate
    assert (person.name, person.email, person.in_pool) == (
        "Ana Vale",
        "ana.vale@example.org",
        False,
    )
    assert (application.source, application.created_at) == (Source.MAIL, came)
    assert {file.name for file in person.files.all()} == {"cv.txt", "message.eml"}
    assert inbox.flags() == [{b"\\Recent"}]
    assert not tray.waiting() and not Heading.objects.exists()


@pytest.mark.parametrize("attached", [True, False])
def test_a_boards_address_never_becomes_the_applicants(inbox, offer, attached):
    cv = cv_text(email="")
    content = {"files": {"cv.txt": cv}} if attached else {"body": cv}
    inbox.deliver(mail_with(subject="Java Developer", sender="B <jobs@board.example>", **content))
    read_mailbox()
    person = offer.applications.get().candidate
    assert (person.name, person.email) == ("Ana Vale", "")


def test_an_agencys_mail_makes_an_application_for_each_cv(inbox, offer):
    cvs = {"a.txt": cv_text(), "../../b.txt": cv_text("Rui Sousa", "rui@example.org")}
    inbox.deliver(mail_with(cvs, subject="Java Developer", sender="Agency <us@agency.example>"))
    read_mailbox()
    assert {one.candidate.name for one in offer.applications.all()} == {"Ana Vale", "Rui Sousa"}


def test_a_mail_does_not_replace_someones_cv(inbox, offer):
    ana = add_person(cv_text(), offer)
    ranked = ana.files.get()
    inbox.deliver(mail_with({"cv.txt": cv_text(seed=7, since=2023)}, subject="Java Developer"))
    read_mailbox()
    assert list(ana.files.all()) == [ranked] and ana.files.get().current
    assert offer.applications.count() == 2


def test_a_mail_counts_once_when_the_server_numbers_its_mail_anew(inbox, offer):
    first, without_id = application_of(), application_of("Rui Sousa", Message_ID=None)
    inbox.deliver(first, without_id)
    read_mailbox()
    read_mailbox()
    erase([Candidate.objects.get(name="Ana Vale").pk], None, "asked")
    before = Bookmark.read().folder

    moved = b"Received: by new.example\r\nX-UID: 7\r\n" + bytes(first)
    inbox.deliver(moved, application_of("Eva Matos", Message_ID=first["Message-ID"]))
    inbox.renumber()
    read_mailbox()
    assert Bookmark.read().folder != before and Upload.objects.count() == 3
    assert set(Candidate.objects.values_list("name", flat=True)) == {"Rui Sousa", "Eva Matos"}
    assert len(inbox.flags()) == 4


def test_one_mail_to_the_addresses_of_two_offers_applies_to_both(inbox, offer):
    other = type(offer).objects.create(title="Cook")
    mail = bytes(application_of(subject="CV"))
    inbox.deliver(
        *(b"Delivered-To: jobs+%d@acme.example\n" % one.pk + mail for one in (offer, other))
    )
    read_mailbox()
    assert {one.offer for one in Application.objects.all()} == {offer, other}


@pytest.mark.parametrize("header", ["X-Original-To", "Envelope-To", "Delivered-To"])
def test_one_mail_to_the_aliases_of_two_offers_applies_to_both_once(inbox, offer, header):
    other = type(offer).objects.create(title="Cook")
    aliases = ["java-developer@acme.example", "cook@acme.example"]
    mail = bytes(application_of(subject="CV", to=", ".join(aliases)))
    copies = [f"{header}: {alias}\n".encode() + mail for alias in aliases]
    moved = f"Delivered-To: {inbox.account['user']}\n".encode() + copies[0]
    inbox.deliver(*copies, moved)
    read_mailbox()
    assert {one.offer for one in Application.objects.all()} == {offer, other}
    assert Upload.objects.count() == 2


def test_a_full_disk_loses_no_mail(staff, inbox, offer, monkeypatch):
    def put(*_):
        raise OSError(28, "No space left on device")

    inbox.deliver(application_of())
    with monkeypatch.context() as patch:
        patch.setattr(originals, "put", put)
        for _ in range(taking.MOST_ATTEMPTS + 1):
            read_mailbox()
    assert "No space left" in staff.get("/tray/").text and not TakenMail.objects.exists()
    read_mailbox()
    assert offer.applications.count() == 1 and "cannot be read" not in staff.get("/").text


def test_a_mail_that_cannot_be_read_holds_up_no_other(staff, inbox, offer, monkeypatch):
    monkeypatch.setattr(taking, "MAX_FILE_BYTES", 200_000)
    nested = b"Content-Type: message/rfc822\r\n\r\n" * 3000
    cut_short = b"From: a@example.org\r\nContent-Type: multipart/mixed; boundary=x\r\n\r\nHello"
    inbox.deliver(nested, cut_short, mail_with({"cv.pdf": bytes(300_000)}), application_of())
    for _ in range(taking.MOST_ATTEMPTS + 1):
        read_mailbox()
    assert offer.applications.count() == 1
    page = staff.get("/tray/").text
    assert all(why in page for why in ("could not be read", "damaged", "larger than 25 MB"))


PIECES = [
    b"From: ", b"To: ", b"Subject: ", b"Return-Path: ", b"Message-ID: ", b"In-Reply-To: ", b"\r\n",
    b"\r\n\r\n", b"<", b">", b"a@b.example", b"jobs+1@acme.example", b"\xe9\xff", b"\0", b'"',
    b"=?utf-8?q?=0A=00?=", b"=?nonsense?b?x?=", b"Content-Type: text/calendar", b"BEGIN:VCALENDAR",
    b"Content-Type: text/html; charset=x", b"MAILER-DAEMON",
]  # fmt: skip


@settings(max_examples=200, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(PIECES), max_size=25).map(b"".join))
def test_any_headers_are_taken_at_the_first_attempt(db, data):
    taking._take(Fetched(data, timezone.now(), True), Router())
    assert TakenMail.objects.filter(digest=taking.Incoming(data).digest(own_address())).exists()


def test_mail_from_before_the_retention_period_stays_out(inbox, offer):
    Policy(pk=1, retention_months=6).save()
    inbox.deliver(application_of(), at=timezone.now() - datetime.timedelta(days=200))
    read_mailbox()
    assert not Upload.objects.exists()


def test_another_folder_can_be_read(inbox, offer, settings):
    use(
        settings,
        "imap",
        **inbox.account | {"url": f"{inbox.dovecot.url}/Candidatures%20re%C3%A7ues"},
    )
    assert list(checks.mailbox()) == ["The mailbox has no folder named Candidatures reçues."]
    with inbox.client() as client:
        client.create('"Candidatures re&AOc-ues"')
    inbox.deliver(mail_with({"letter.txt": letter()}))
    inbox.deliver(application_of(), folder='"Candidatures re&AOc-ues"')
    read_mailbox()
    assert Upload.objects.count() == offer.applications.count() == 1


@pytest.mark.parametrize("scheme", ["imap", "imaps"])
def test_the_certificate_is_checked(inbox, settings, scheme):
    port = inbox.dovecot.tls_port if scheme == "imaps" else inbox.dovecot.port
    use(settings, "imap", f"{scheme}://127.0.0.1:{port}", inbox.user, SECRET)
    assert "is not trusted" in next(checks.mailbox())
    settings.MAIL_CA_FILE = inbox.dovecot.certificates.authority
    assert not list(checks.mailbox())
    use(settings, "imap", f"{scheme}://localhost:{port}", inbox.user, SECRET)
    assert "mismatch" in next(checks.mailbox())


def test_a_refused_token_is_replaced(inbox, offer, settings):
    inbox.deliver(application_of())
    use(settings, "imap", inbox.dovecot.url, inbox.user)
    with TokenEndpoint({"access_token": "revoked"}, {"access_token": TOKEN}) as endpoint:
        settings.MAIL_OAUTH = settings.MAIL_OAUTH | {"token_url": endpoint.url}
        read_mailbox()
        read_mailbox()
    assert offer.applications.count() == 1 and len(endpoint.requests) == 2


def test_a_wrong_password_shows_on_home_and_is_not_tried_again_at_once(staff, inbox, settings):
    use(settings, "imap", inbox.dovecot.url, inbox.user, "wrong")
    read_mailbox()
    assert "the mailbox cannot be read" in staff.get("/").text
    assert "refused the sign-in" in staff.get("/tray/").text
    use(settings, "imap", **inbox.account)
    taking.take_new()
    assert Bookmark.read().read_at is None


def test_a_server_that_never_answers_is_left(db, settings, monkeypatch):
    monkeypatch.setattr(accounts, "TIMEOUT_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        use(settings, "imap", f"imaps://127.0.0.1:{silent.getsockname()[1]}", "jobs", SECRET)
        read_mailbox()
    assert "did not answer in time" in Bookmark.read().problem
