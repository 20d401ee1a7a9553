"""Messages under blind review, and in merges, the archive and a restored backup."""

import io
import json
import zipfile

import pytest
from django.utils import timezone

from candidates.people.duplicates import merging
from careers.messages import states
from careers.messages.models import Message, Reply
from privacy.erasure import erase
from privacy.subject_access import write_archive
from tests.careers.mail_fixtures import (
    applicant,
    body_of,
    card,
    invite,
    preview,
    send_all,
    write,
    write_url,
)
from tests.world import make_offer

AT = f"{timezone.now().year + 1}-01-20T10:00"


@pytest.fixture
def hidden(db):
    return applicant(make_offer(blind=True))


def test_a_hidden_applicant_is_written_to_by_name_and_stays_hidden(staff, smtp, hidden):
    url = write_url([hidden], "free")
    pages = [staff.get(url), preview(staff, url, body_en="Hello {name}")[0]]
    write(staff, [hidden], subject_en="For {name}")
    smtp.answers["RCPT"] = "550 <rita.valente@example.com> is unknown"
    send_all()
    hidden.replies.create(sender="rv@example.com", subject="Valente", text="R. Valente")
    message = hidden.messages.get()
    addresses = [f"/applications/{hidden.pk}/", "/messages/", f"/messages/?batch={message.batch}"]
    for page in [*pages, *map(staff.get, addresses)]:
        assert "valente" not in page.text.lower() and "rv@" not in page.text
    assert f"Hello Applicant {hidden.pk}," in card(staff, hidden)
    for address in (f"/messages/{message.pk}.eml", f"/messages/drafts.zip?ids={message.pk}"):
        assert staff.get(address).status_code == 404

    smtp.answers.clear()
    staff.post("/messages/change/", {"action": "again", "ids": message.pk})
    send_all()
    assert body_of(smtp.mails[0]).startswith("Hello Rita Valente,")


def test_without_a_server_only_an_invitation_reaches_a_hidden_applicant(staff, hidden):
    assert "Blind review hides the address" in write(staff, [hidden]).text
    page, _ = preview(
        staff, write_url([hidden], "invitation"), place="x", **{f"at_{hidden.pk}": AT}
    )
    assert "ends their blind review" in page.text and "Valente" not in page.text
    invite(staff, hidden, AT)
    assert "rita.valente@example.com" in card(staff, hidden)


def test_a_hiring_manager_sees_no_messages(client, staff, manager, offer):
    rita = applicant(offer)
    write(staff, [rita])
    manager.shared_offers.add(offer)
    client.force_login(manager)
    assert "a reference" not in client.get(f"/applications/{rita.pk}/").text


def test_messages_follow_a_merge_and_its_undo(staff, offer, smtp):
    rita, eva = applicant(offer), applicant(offer, "Eva Matos")
    write(staff, [rita, eva])
    eva.replies.create(text="Yes")
    record = merging.merge(rita.candidate, eva.candidate, "recruiter")
    merged = offer.applications.get()
    assert (merged.messages.count(), merged.replies.count()) == (2, 1)
    write(staff, [merged], body_en="Since the merge")
    merging.undo(record)
    for message in Message.objects.all():
        assert message.recipient == message.application.candidate.email
    assert Reply.objects.get().application == eva


def test_the_archive_holds_the_correspondence_and_erasure_ends_it(staff, offer, smtp):
    rita = applicant(offer)
    write(staff, [rita])
    send_all()
    rita.replies.create(subject="Re", text="Here it is")
    write(staff, [rita], body_en="Still waiting")
    packed = io.BytesIO()
    write_archive(rita.candidate, packed)
    archive = zipfile.ZipFile(packed)
    records = json.loads(archive.read("records.json"))
    assert len(records["messages"]) == 2 and records["replies"][0]["text"] == "Here it is"
    readable = archive.read(f"messages/{offer.pk}-java-developer.txt").decode()
    assert "Hello Rita Valente," in readable and "Here it is" in readable
    assert "Still waiting" not in readable

    erase([rita.candidate_id], None, "asked")
    send_all()
    assert len(smtp.mails) == 1 and not Message.objects.exists() and not Reply.objects.exists()


def test_after_a_restore_nothing_goes_out_by_itself(staff, offer, smtp):
    rita = applicant(offer)
    write(staff, [rita])
    states.after_restore()
    send_all()
    assert not smtp.mails and "May not have been sent" in card(staff, rita)


def test_the_preview_confirms_no_guess_at_a_hidden_name(staff, smtp, hidden):
    guesses = "Lopes Valente Sousa"
    assert guesses in preview(staff, write_url([hidden], "free"), body_en=guesses)[0].text
