from playwright.sync_api import expect

from tests.journeys.browsing import check_page, click, sign_in
from tests.stack import Stack

FILL = """
    from django.contrib.auth.models import User
    from scoring.review import decisions
    from scoring.review.notes import add_note
    from tests.uploads import cv_text, letter, send
    from tests.world import make_offer

    offer, user = make_offer(), User.objects.get()
    papers = {"engineer.txt": cv_text(), "letter.txt": letter(email="ana.vale@example.org")}
    send(papers, offer=offer)
    send({"namesake.txt": cv_text(email="", seed=2, since=2022, stack="Excel")}, offer=offer)
    decisions.decide(offer, {1: 0}, decisions.move_to(3), user)
    add_note(offer.applications.get(pk=1), "Strong on billing", user)
    send({"work.txt": cv_text("Sofia Luz", "luz@work.example"), "Sofia Luz.pdf": b"%PDF-1.4 cut"})
    send({"home.txt": cv_text("Sofia Luz", "sofia@home.example", seed=3)})
"""


def test_merging_taking_it_back_and_erasing(page, tmp_path):
    def sees(text):
        expect(page.get_by_text(text).first).to_be_visible()
        check_page(page)

    with Stack(tmp_path) as stack:
        stack.start("web", "--web-processes", "1").add_user()
        stack.evaluate(FILL)
        page.on("dialog", lambda dialog: dialog.accept())
        sign_in(page, stack)
        page.goto(f"{stack.url}/duplicates/")
        click(page, "Compare", "link")
        click(page, "Two people")
        click(page, "Two people", "link")
        sees("They have the same name")
        click(page, "Undo")
        sees("up for review again")

        page.goto(f"{stack.url}/candidates/2/")
        click(page, "Compare them", "link")
        page.get_by_role("button", name="One person: merge").dblclick()
        sees("now one candidate")
        page.go_back()
        sees("one of them was merged")
        page.goto(f"{stack.url}/candidates/2/")
        click(page, "engineer.txt", "link")
        click(page, "It is someone else's")
        for text in ("two candidates", "Interviewed", "letter.txt"):
            sees(text)
        page.goto(f"{stack.url}/applications/1/")
        sees("Strong on billing")

        page.goto(f"{stack.url}/candidates/4/")
        click(page, "Merge with another candidate…", "link")
        sees("luz@work.example")
        click(page, "Compare", "link")
        click(page, "One person: merge")
        sees("Merged with Sofia Luz")
        page.go_back()
        sees("one candidate already")
        page.set_viewport_size({"width": 380, "height": 800})
        click(page, "Undo merge")
        sees("two candidates again")

        page.goto(f"{stack.url}/admin/")
        click(page, "Find a person", "link")
        page.get_by_label("Name or e-mail address").fill("sofia@home.example")
        click(page, "Find")
        click(page, "Erase…", "link")
        page.get_by_label("Sofia Luz.pdf").check()
        sees("bear this person's name")
        click(page, "Erase for good")
        page.goto(f"{stack.url}/files/")
        sees("Every file has an owner")
