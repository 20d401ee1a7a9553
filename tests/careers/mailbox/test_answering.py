"""The acknowledgement of a mail (RFC 3834), and what comes back in answer to messages."""

import datetime

import pytest
from django.utils import timezone

from candidates.models import Candidate, StoredFile, Submission, Upload
from candidates.people.duplicates import merging
from careers import erasing
from careers.mailbox import restoring, tray
from careers.messages.acknowledging import acknowledge
from careers.messages.models import Message, Reply
from tests.careers.mail_fixtures import (
    applicant,
    body_of,
    card,
    invite,
    mail_with,
    read_mailbox,
    send_due,
    write,
)
from tests.careers.messages.test_writing import PORTUGUESE_CV
from tests.careers.submissions import submitted
from tests.uploads import cv_text, send

RITA = "Rita <rita.valente@example.com>"


def application(cv=None, **mail):
    return mail_with({"cv.txt": cv or cv_text()}, **{"subject": "Java Developer"} | mail)


def test_the_sender_is_answered_once_a_week_in_the_language_of_the_cv(inbox, smtp, offer):
    first = application(PORTUGUESE_CV, sender="J <joao@example.org>", Reply_To="x@example.org")
    inbox.deliver(first, application(PORTUGUESE_CV + "Java", sender="J <joao@example.org>"))
    read_mailbox()
    (mail,) = smtp.mails
    assert smtp.envelopes[0].rcpt_tos == ["joao@example.org"]
    assert (mail["Auto-Submitted"], mail["In-Reply-To"]) == ("auto-replied", first["Message-ID"])
    assert "Agradecemos" in body_of(mail) and "/jobs/application/" in body_of(mail)


@pytest.mark.parametrize(
    "headers",
    [
        {"Return_Path": "<>"},
        {"Return_Path": None},
        {"Auto_Submitted": "auto-generated"},
        {"Auto_Submitted": "auto-replied"},
        {"Precedence": "bulk"},
        {"List_Id": "<jobs.lists.example>"},
        {"Return_Path": "<victim@example.org>"},
        {"sender": "Ana Vale <apply@board.example>"},
        {"sender": "Agency <manager@agency.example>"},
        {"sender": "Ana Vale <noreply-ana.vale@board.example>"},
    ],
)
def test_machines_lists_and_third_parties_are_not_answered(inbox, smtp, offer, headers):
    inbox.deliver(application(**headers))
    read_mailbox()
    assert offer.applications.count() == 1 and not smtp.mails


def test_a_persons_own_address_serves_where_the_cv_has_none(staff, inbox, smtp, offer):
    inbox.deliver(application(cv_text(email=""), Auto_Submitted="no"))
    read_mailbox()
    write(staff, [offer.applications.get()])
    send_due()
    assert [mail["To"] for mail in smtp.mails] == ["ana.vale@example.org"] * 2


def test_old_mail_is_not_answered(inbox, smtp, offer):
    inbox.deliver(application(), at=timezone.now() - datetime.timedelta(days=4))
    read_mailbox()
    assert offer.applications.count() == 1 and not smtp.mails


@pytest.mark.parametrize("published", [False, True])
def test_a_guessed_number_does_not_draw_out_a_private_title(inbox, smtp, offer, published):
    offer.published = published
    offer.save()
    inbox.deliver(application(subject="CV", to=f"jobs+{offer.pk}@acme.example"))
    read_mailbox()
    assert offer.applications.count() == 1 and len(smtp.mails) == published


@pytest.fixture
def rita(staff, offer, smtp, inbox):
    """She has been invited."""
    one = applicant(offer)
    invite(staff, one, f"{timezone.now().year + 1}-01-20T10:00")
    send_due()
    return one


@pytest.mark.parametrize("threaded", [True, False])
def test_a_reply_joins_the_history_without_the_link_that_it_quotes(
    staff, inbox, smtp, rita, threaded
):
    Candidate.objects.update(last_contact=timezone.now() - datetime.timedelta(days=9))
    (sent,) = smtp.mails
    thread = {"In_Reply_To": sent["Message-ID"], "sender": "r@home.example"} if threaded else {}
    reply = {"subject": f"Re: {sent['Subject']}", "body": f"<b>Yes</b>\n\n{body_of(sent)}"}
    inbox.deliver(mail_with(**{"sender": RITA} | reply | thread))
    read_mailbox()
    assert (
        "<b>Yes</b>" in card(staff, rita) and "/jobs/application/" not in Reply.objects.get().text
    )
    assert ("Not the address on file" in card(staff, rita)) == threaded
    assert not Upload.objects.exists() and len(smtp.mails) == 1
    assert Candidate.objects.get().last_contact.date() == timezone.now().date()
    assert "1 reply is unread" in staff.get("/").text
    shown, later = Reply.objects.get(), rita.replies.create(text="One more thing")
    staff.post(f"/applications/{rita.pk}/replies/read/", {"reply": shown.pk})
    assert Reply.objects.get(unread=True) == later


@pytest.mark.parametrize("is_her_file", [True, False])
def test_a_strangers_reply_is_erased_with_their_form(inbox, smtp, offer, recruiter, is_her_file):
    send({"cv.txt": cv_text()}, offer=offer)
    form = submitted(offer, cv_text() + "Cobol" * (not is_her_file), "other@example.org")
    if not is_her_file:
        merging.merge(*Candidate.objects.order_by("pk"), "recruiter")
    acknowledge(form)
    send_due()
    inbox.deliver(mail_with(sender="other@example.org", In_Reply_To=smtp.mails[0]["Message-ID"]))
    read_mailbox()
    assert offer.applications.get().replies.exists()
    erasing.erase_submission(Submission.objects.get(), recruiter)
    assert offer.applications.exists() and not Reply.objects.exists()
    assert not Message.objects.exists() and len(restoring.erased_mail()) == 1


def test_a_cv_in_a_reply_goes_to_the_same_offer_and_replaces_nothing(inbox, smtp, offer, rita):
    newer = {"cv.txt": cv_text("Rita Valente", "rita.valente@example.com")}
    inbox.deliver(mail_with(newer, sender=RITA, In_Reply_To=smtp.mails[0]["Message-ID"]))
    read_mailbox()
    assert rita.replies.count() == rita.candidate.files.count() == 1
    assert offer.applications.count() == 2 and len(smtp.mails) == 1


@pytest.mark.parametrize("sender", [RITA, "nobody@example.com"])
def test_no_answer_tells_a_stranger_whether_an_address_is_on_file(inbox, smtp, rita, sender):
    headers = {"Return_Path": "<ana.vale@example.org>", "In_Reply_To": "<x@y.example>"}
    inbox.deliver(mail_with(sender=sender, subject="Java Developer", body=cv_text(), **headers))
    read_mailbox()
    assert [mail["To"] for mail in smtp.mails[1:]] == ["ana.vale@example.org"]
    assert not Reply.objects.exists()


def test_a_cv_in_the_body_is_read_though_its_sender_was_written_to(inbox, offer, rita):
    newer = cv_text("Rita Valente", "rita.valente@example.com")
    inbox.deliver(mail_with(sender=RITA, subject="Java Developer", body=newer))
    read_mailbox()
    assert Submission.objects.get(filed=True).offer == offer
    assert rita.replies.count() == 1 and not tray.waiting()


def test_a_fresh_mail_that_is_no_cv_leaves_only_a_reply(inbox, smtp, rita):
    files = StoredFile.objects.count()
    inbox.deliver(mail_with(sender=RITA, subject="Parking", body="Where can I park?"))
    read_mailbox()
    assert rita.replies.get().text == "Where can I park?" and len(smtp.mails) == 1
    assert StoredFile.objects.count() == files and not Upload.objects.exists()
    assert not tray.waiting() and not restoring.erased_mail()


def test_a_calendars_answer_is_shown(staff, inbox, rita):
    answer = mail_with(sender="calendar@example.com", subject="Accepted")
    uid = rita.messages.get().calendar_uid
    lines = [
        "BEGIN:VCALENDAR", "METHOD:REPLY", "BEGIN:VEVENT", f"UID:{uid}",
        "ATTENDEE;PARTSTAT=ACCEPTED:mailto:rita.valente@example.com", "END:VEVENT", "END:VCALENDAR",
    ]  # fmt: skip
    answer.add_alternative("\r\n".join(lines), "calendar", params={"method": "REPLY"})
    inbox.deliver(answer)
    read_mailbox()
    assert "Accepted the invitation" in card(staff, rita)


@pytest.mark.parametrize("action, shown", [("failed", "Not delivered"), ("delayed", "Sent")])
def test_a_bounce_shows_on_the_application(staff, inbox, smtp, rita, action, shown):
    report = (
        "Return-Path: <>\nFrom: Mail System <system@example.com>\nSubject: Report\n"
        "Content-Type: multipart/report; report-type=delivery-status; boundary=b\n\n"
        "--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; example.com\n\n"
        f"Action: {action}\nDiagnostic-Code: smtp; 552 Mailbox\n full\n\n"
        f"--b\nContent-Type: message/rfc822\n\n{smtp.mails[0]}\n--b--\n"
    )
    inbox.deliver(report.encode())
    read_mailbox()
    assert f"10:00 {shown}" in card(staff, rita) and not tray.waiting()
    assert ("552 Mailbox full" in card(staff, rita)) == (action == "failed")


def test_an_absence_notice_and_our_own_copy_are_set_aside(inbox, smtp, rita):
    inbox.deliver(mail_with(sender=RITA, Auto_Submitted="auto-replied"), smtp.envelopes[0].content)
    read_mailbox()
    assert not Reply.objects.exists() and not Upload.objects.exists()
