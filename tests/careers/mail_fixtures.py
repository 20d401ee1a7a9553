"""What the tests of messages and of the mailbox share."""

import html
import re
import uuid
from email.message import EmailMessage
from email.utils import make_msgid, parseaddr

import pytest
from django.utils import timezone

from careers.mailbox import settling, taking
from careers.mailbox.models import Bookmark
from careers.messages import tasks
from careers.messages.models import Message
from tests.mail_servers import ADDRESS, SENDER, Dovecot, Inbox, Smtp
from tests.people import add_person
from tests.uploads import as_bytes, process_pending
from tests.world import cv_text, make_offer

ANA = "Ana Vale <ana.vale@example.org>"
SITE = "https://jobs.acme.example"


def use(settings, protocol, url, user="", password=""):
    account = {"url": url, "user": user, "password": password}
    settings.MAIL_SERVERS = settings.MAIL_SERVERS | {protocol: account}
    settings.MAIL_FROM, settings.CAREERS_URL = SENDER, SITE


@pytest.fixture
def smtp(settings):
    with Smtp() as server:
        use(settings, "smtp", server.url)
        yield server


@pytest.fixture(scope="session")
def dovecot():
    server = Dovecot()
    yield server
    server.stop()


@pytest.fixture
def inbox(dovecot, settings):
    one = Inbox(dovecot, f"{uuid.uuid4().hex}@acme.example")
    use(settings, "imap", **one.account)
    return one


@pytest.fixture
def offer(db):
    return make_offer()


@pytest.fixture
def staff(client, recruiter):
    client.force_login(recruiter)
    return client


def applicant(offer, name="Rita Valente", **fields):
    return add_person(cv_text(name), offer, **fields).applications.get()


def write_url(applications, kind):
    ids = ",".join(str(one.pk) for one in applications)
    return f"/offers/{applications[0].offer_id}/write/?ids={ids}&kind={kind}"


def preview(client, url, **fields):
    """The preview, and the form's data with which its Send button would be pressed."""
    editor = client.get(url).context["editor"]
    data = {field.name: field.initial or "" for field in editor} | fields
    page = client.post(url, data, headers={"HX-Request": "true"})
    return page, data | {"previewed": page.context["digest"], "send": ""}


def write(client, applications, kind="free", **fields):
    if kind == "free":
        fields.setdefault("body_en", "Hello {name},\n\nCould you send us a reference?")
    url = write_url(applications, kind)
    return client.post(url, preview(client, url, **fields)[1])


def invite(client, application, at, place="Rua Nova 1, Braga"):
    return write(client, [application], "invitation", place=place, **{f"at_{application.pk}": at})


def decide(client, applications, decision="decline"):
    for one in applications:
        one.refresh_from_db()
    data = {
        "applications": ",".join(str(one.pk) for one in applications),
        "versions": ",".join(str(one.version) for one in applications),
        "decision": decision,
        "reason": "Too junior",
    }
    assert client.post(f"/offers/{applications[0].offer_id}/decide/", data).status_code == 302


def send_due():
    tasks.send_due()


def send_all():
    """As if every wait were over."""
    Message.objects.filter(state="waiting").update(due_at=timezone.now())
    send_due()


def card(client, application):
    page = client.get(f"/applications/{application.pk}/").text
    section = re.search(r'<section class="card" id="mail".*?</section>', page, re.DOTALL)[0]
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", section)).split())


def mail_with(
    files=None, *, subject="Application", sender=ANA, to=ADDRESS, body="Hello", **headers
):
    """As a server delivers it. A header's name has underscores for hyphens; None leaves it out."""
    mail = EmailMessage()
    usual = {
        "Return_Path": f"<{parseaddr(sender)[1]}>",
        "Message_ID": make_msgid(domain="x.example"),
    }
    for name, value in (usual | {"From": sender, "To": to, "Subject": subject} | headers).items():
        if value is not None:
            mail[name.replace("_", "-")] = value
    mail.set_content(body)
    for name, data in (files or {}).items():
        mail.add_attachment(as_bytes(data), "application", "octet-stream", filename=name)
    return mail


def read_mailbox():
    """All that beat and the worker would do about new mail."""
    Bookmark.objects.update(paused_until=timezone.now())
    while taking.take_new():
        pass
    process_pending()
    settling.settle_read()
    send_due()


def body_of(mail):
    return mail.get_body(["plain"]).get_content().replace("\r\n", "\n")
