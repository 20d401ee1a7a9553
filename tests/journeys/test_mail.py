"""From a mail in the mailbox to an invitation, a reply and a decline, in a real browser."""

import datetime
import uuid

from playwright.sync_api import expect

from tests.careers.mail_fixtures import body_of, dovecot, mail_with  # noqa: F401
from tests.journeys.browsing import check_page, click, sign_in
from tests.mail_servers import Inbox, Smtp
from tests.services import wait_for
from tests.stack import Stack
from tests.uploads import cv_text

READ_NOW = """
    from careers.mailbox.models import TakenMail
    from careers.mailbox.tasks import read_mailbox
    from tests.services import wait_for
    read_mailbox()
    wait_for(lambda: TakenMail.objects.exclude(stage="reading").count() == %d, 120)
"""


def test_mail_comes_in_and_applicants_hear_back(page, tmp_path, dovecot):  # noqa: F811
    inbox = Inbox(dovecot, f"{uuid.uuid4().hex}@acme.example")
    with Smtp() as smtp, Stack(tmp_path, **smtp.environment, **inbox.environment) as stack:
        stack.environment["RECRUIT_URL"] = stack.url
        stack.start().add_user()
        stack.evaluate("from tests.world import make_offer; make_offer()")
        rui = {"cv.txt": cv_text("Rui Sousa", "rui@example.org")}
        inbox.deliver(
            mail_with({"cv.txt": cv_text()}, subject="Java Developer"),
            mail_with(rui, subject="A new applicant", sender="Board <noreply@board.example>"),
        )
        stack.evaluate(READ_NOW % 2)
        wait_for(lambda: smtp.mails, what="the acknowledgement")

        sign_in(page, stack)
        click(page, "1 mail waits to be sorted", "link")
        check_page(page)
        page.get_by_label("Offer", exact=True).select_option(index=1)
        page.get_by_role("button", name="File", exact=True).dblclick()
        click(page, "Java Developer", "link")

        click(page, "Ana Vale", "link")
        click(page, "Invite", "link")
        day = datetime.date.today() + datetime.timedelta(days=7)
        page.get_by_label("Time for Ana Vale").fill(f"{day}T10:00")
        page.get_by_label("Address, or link to the call").fill("Rua Nova 1, Braga")
        expect(page.locator(".letter")).to_contain_text("Where: Rua Nova 1, Braga")
        check_page(page)
        page.context.set_offline(True)
        click(page, "Send")
        expect(page.get_by_role("alert")).to_contain_text("nothing was sent")
        page.context.set_offline(False)
        page.errors.clear()
        expect(page.locator(".letter")).to_contain_text("Where: Rua Nova 1, Braga")
        page.get_by_role("button", name="Send", exact=True).dblclick()
        expect(page.locator("#mail .entry").first).to_contain_text("10:00 Sent")
        check_page(page)

        inbox.deliver(mail_with(body="I will be there.", In_Reply_To=smtp.mails[1]["Message-ID"]))
        stack.evaluate(READ_NOW % 3)
        page.reload()
        expect(page.locator("#mail")).to_contain_text("I will be there.")

        page.goto(f"{stack.url}/offers/1/")
        page.locator("tr.applicant", has_text="Rui Sousa").get_by_role("checkbox").check()
        page.locator("#bulk").get_by_role("button", name="Decline").click()
        page.get_by_label("Reason").fill("Too junior")
        page.keyboard.press("Enter")
        click(page, "Tell them", "link")
        page.set_viewport_size({"width": 360, "height": 740})
        check_page(page)
        click(page, "Send")
        expect(page.locator("#mail")).to_contain_text("It goes out on")
        click(page, "Undo")
        expect(page.locator("#mail")).to_contain_text("The decision was undone.")
        page.goto(f"{stack.url}/messages/")
        check_page(page)
        assert [mail["To"] for mail in smtp.mails] == ["ana.vale@example.org"] * 2

        page.goto(body_of(smtp.mails[1]).split()[-1])
        expect(page.locator("main")).to_contain_text("Java Developer")
