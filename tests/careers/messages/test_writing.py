"""Previewing and sending, singly and in bulk, with and without a server."""

import email
import email.policy
import html
import io
import re
import zipfile
from urllib.parse import parse_qs, urlsplit

import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st

from candidates.models import Candidate
from careers import links
from careers.messages.formats import as_mail
from careers.messages.models import Message, MessageTemplate
from careers.messages.wording import BUILT_IN, Kind, Language, unknown_placeholders
from careers.models import Company
from tests.careers.mail_fixtures import (
    SITE,
    applicant,
    body_of,
    card,
    preview,
    send_due,
    write,
    write_url,
)
from tests.mail_servers import ADDRESS, SENDER
from tests.people import add_person

PORTUGUESE_CV = """JOÃO DA SILVA
joao@example.org

EXPERIÊNCIA PROFISSIONAL
Programador | Alfa Sistemas | 01/2019 - 11/2026
Fui responsável pelo desenvolvimento dos serviços de pagamento e pela formação da equipa.

FORMAÇÃO
Licenciatura em Engenharia Informática | Universidade do Minho | 2012 - 2015
"""


def test_a_message_arrives_as_it_was_previewed_with_the_applicants_link(staff, offer, smtp):
    Company(pk=1, name="Acme").save()
    rita = applicant(offer)
    before = rita.candidate.last_contact
    url = write_url([rita], "free")
    page, data = preview(staff, url, body_en="Hello {name},\r\n.\r\nAbout {job}.\r\n{company}")
    assert "Hello Rita Valente," in page.text and not Message.objects.exists()
    assert staff.post(url, data).url == f"/applications/{rita.pk}/#mail"
    send_due()

    (mail,) = smtp.mails
    assert (mail["From"], mail["To"]) == (SENDER, "rita.valente@example.com")
    assert smtp.envelopes[0].mail_from == ADDRESS and "Auto-Submitted" not in mail
    assert mail["Subject"] == "About your application: Java Developer"
    assert body_of(mail).startswith("Hello Rita Valente,\n.\nAbout Java Developer.\nAcme\n\n-- \n")
    token = re.search(rf"{SITE}/jobs/application/(\S+)/", body_of(mail))[1]
    assert links.read(token).application == links.mark_of(rita)
    assert "Free text Sent" in card(staff, rita) and "/jobs/" not in card(staff, rita)
    assert Candidate.objects.get().last_contact > before


def test_the_preview_says_why_a_message_is_unsigned(staff, offer):
    url = write_url([applicant(offer)], "free")

    def missing(body):
        page, _ = preview(staff, url, body_en=body)
        return re.findall(r"<strong>([^<]+) is missing", page.text)

    assert missing("Hello.\n{sender}\n{company}") == ["Your name", "The company's name"]
    assert missing("Hello.\nEva, of Acme") == []
    Company(pk=1, name="Acme").save()
    assert missing("Hello.\n{sender}\n{company}") == ["Your name"]


def test_each_gets_their_own_message_in_their_own_language(staff, offer, smtp):
    people = [applicant(offer), add_person(PORTUGUESE_CV, offer).applications.get()]
    silent = applicant(offer, "Eva Matos")
    Candidate.objects.filter(pk=silent.candidate_id).update(email="")
    texts = {"body_en": "Hello {name}!", "body_pt": "Olá {name}!"}
    page, _ = preview(staff, write_url([*people, silent], "free"), **texts)
    assert "No e-mail address is on file" in page.text and "Send 2 messages" in page.text
    write(staff, [*people, silent], **texts)
    send_due()
    assert [(one.rcpt_tos, body_of(mail).split("\n")[0]) for one, mail in zip(
        smtp.envelopes, smtp.mails, strict=True
    )] == [
        (["rita.valente@example.com"], "Hello Rita Valente!"),
        (["joao@example.org"], "Olá João da Silva!"),
    ]  # fmt: skip
    assert "ligação pessoal" in body_of(smtp.mails[1]) and smtp.envelopes[1].content.isascii()


def test_the_recruiter_may_choose_the_language(staff, offer, smtp):
    url = write_url([applicant(offer)], "received") + "&language=fr"
    staff.post(url, preview(staff, url)[1])
    send_due()
    assert smtp.mails[0]["Subject"] == "Nous avons bien reçu votre candidature : Java Developer"


def test_nothing_is_sent_that_was_not_previewed(staff, offer, smtp):
    url = write_url([applicant(offer)], "free")
    _, data = preview(staff, url, body_en="Hello")
    assert "Nothing is sent yet" in staff.post(url, data | {"body_en": "Goodbye"}).text
    Candidate.objects.update(email="other@example.org")
    assert "Nothing is sent yet" in staff.post(url, data).text
    assert not Message.objects.exists()


@pytest.mark.parametrize(
    "body, error",
    [("Dear {nome}", "{nome} cannot be filled in"), (BUILT_IN["free", "en"].body, "Write your")],
)
def test_an_unfinished_text_is_refused(staff, offer, smtp, body, error):
    assert error in write(staff, [applicant(offer)], body_en=body).text
    assert not Message.objects.exists()


def test_sending_twice_sends_once(staff, offer, smtp):
    rita = applicant(offer)
    url = write_url([rita], "free")
    _, data = preview(staff, url, body_en="Hello")
    staff.post(url, data)
    assert "already written" in staff.post(url, data).text
    send_due()
    send_due()
    assert len(smtp.mails) == 1


def test_applicants_of_another_offer_cannot_be_slipped_in(staff, offer, smtp):
    ours, theirs = (
        applicant(offer),
        applicant(type(offer).objects.create(title="Cook"), "Eva Matos"),
    )
    write(staff, [ours, theirs])
    assert Message.objects.get().application == ours


def test_without_a_server_the_same_message_opens_in_a_mail_program(staff, offer, settings):
    settings.CAREERS_URL = SITE
    rita, eva = applicant(offer), applicant(offer, "Eva Matos")
    listing = write(staff, [rita, eva], body_en="Hello {name} & co?\nBcc: x=1").url
    send_due()
    message = rita.messages.get()
    assert message.state == "by_hand" and "2 messages wait for you" in staff.get("/").text

    mailto = urlsplit(html.unescape(re.findall(r'"(mailto:[^"]+)', staff.get(listing).text)[1]))
    fields = parse_qs(mailto.query)
    assert mailto.path == message.recipient and set(fields) == {"subject", "body"}
    assert fields["body"][0].startswith("Hello Rita Valente & co?\r\nBcc: x=1\r\n")
    draft = staff.get(f"/messages/{message.pk}.eml").getvalue()
    mail = email.message_from_bytes(draft, policy=email.policy.default)
    assert (mail["To"], mail["X-Unsent"]) == (message.recipient, "1")
    assert body_of(mail).startswith("Hello Rita Valente & co?\n") and SITE in body_of(mail)
    packed = staff.get(f"/messages/drafts.zip?batch={message.batch}").getvalue()
    assert len(zipfile.ZipFile(io.BytesIO(packed)).namelist()) == 2

    for told in ("2 messages are marked as sent", "Nothing was changed"):
        change = {"action": "sent", "batch": message.batch}
        assert told in staff.post("/messages/change/", change, follow=True).text
    assert "Sent by recruiter" in card(staff, rita)


def test_an_admin_edits_a_template(client, admin, offer, smtp):
    client.force_login(admin)
    template = MessageTemplate.objects.get(kind="received", language="en")
    url = f"/admin/outbox/messagetemplate/{template.pk}/change/"
    assert "cannot be filled in" in client.post(url, {"subject": "Hi", "body": "Hi {name}"}).text
    client.post(url, {"subject": "Thanks: {job}", "body": "We have it."})
    write(client, [applicant(offer)], "received")
    send_due()
    assert smtp.mails[0]["Subject"] == "Thanks: Java Developer"


@pytest.mark.parametrize("language", Language.values)
@pytest.mark.parametrize("kind", Kind.values)
def test_every_kind_is_worded_in_every_language(kind, language):
    assert not unknown_placeholders(kind, " ".join(BUILT_IN[kind, language]))


TRICKS = [
    "\r\n",
    "\n",
    "Bcc: x@example.org",
    "=?utf-8?q?a=0D=0ABcc:_x?=",
    "{job}",
    "\u2028",
    "é",
    "\0",
]


@given(st.lists(st.sampled_from(TRICKS) | st.text(max_size=40), max_size=8).map("".join))
def test_an_applicants_name_stays_text(name):
    message = Message(
        language="en", recipient="a@example.org", message_id="<a@b>", subject="For {name}",
        body="Hello {name},\nend", values={"name": name, "job": "SECRET"},
    )  # fmt: skip
    mail = email.message_from_bytes(as_mail(message).as_bytes(), policy=email.policy.default)
    assert "Bcc" not in mail and mail["To"] == "a@example.org" and not mail.defects
    assert mail["Subject"].split() == message.text().subject.replace("=?", "= ?").split()
    assert body_of(mail).splitlines()[1:] == ["end"] and "SECRET" not in body_of(mail)


def test_writing_keeps_the_place_in_a_filtered_ranking(staff, offer, smtp):
    rita, eva = applicant(offer), applicant(offer, "Eva Matos")
    here, ranking = f"/applications/{rita.pk}/?stage=new&page=2", f"/offers/{offer.pk}/?stage=new"
    (url,) = lxml.html.fromstring(staff.get(here).text).xpath("//*[@id='mail']//a[.='Write']/@href")
    assert staff.post(url, preview(staff, url, body_en="A reference?")[1]).url == f"{here}#mail"

    url = f"{write_url([rita, eva], 'received')}&stage=new"
    for page in (staff.get(url), staff.post(url, preview(staff, url)[1], follow=True)):
        assert lxml.html.fromstring(page.text).xpath("//a[@class='crumb']/@href") == [ranking]
