"""A recruiter at a desk and a hiring manager on a phone, on dark screens."""

import datetime

from playwright.sync_api import expect

from tests.journeys.browsing import PARSING_MS, check_page, click, ranked_names, sign_in, upload
from tests.scoring.pages.test_original import pdf
from tests.world import cv_text

PEOPLE = {"Rita Valente": 2015, "Rui Sousa": 2024, "Ana Lopes": 2026}
PHONE = {"width": 375, "height": 700}


def test_deciding_together(stack, page):
    stack.add_user("eva", "RECRUITER")
    stack.add_user("marta", "HIRING_MANAGER")
    offer = stack.evaluate("from tests.world import make_offer; result = make_offer().pk")
    page.emulate_media(color_scheme="dark")
    sign_in(page, stack, "eva")
    page.goto(f"{stack.url}/offers/{offer}/")
    files = [
        {
            "name": f"{name}.pdf",
            "mimeType": "application/pdf",
            "buffer": pdf(cv_text(name, since=y)),
        }
        for name, y in PEOPLE.items()
    ]
    upload(page, files)
    expect(ranked_names(page)).to_have_text(list(PEOPLE), timeout=PARSING_MS)
    sort_and_ask(page)
    move_cards(page)
    read_the_original(page)
    desk = page.viewport_size
    switch_to(page, stack, "marta", PHONE)
    give_verdicts(page)
    switch_to(page, stack, "eva", desk)
    read_the_news(page)


def switch_to(page, stack, name, screen):
    page.context.clear_cookies()
    page.set_viewport_size(screen)
    sign_in(page, stack, name)


def sort_and_ask(page):
    page.get_by_label("Select Rita Valente").check()
    for way in ("descending", "ascending"):
        page.locator("#sort-experience").click()
        expect(page.locator("th:has(#sort-experience)")).to_have_attribute("aria-sort", way)
    expect(ranked_names(page)).to_have_text(list(PEOPLE)[::-1])
    page.get_by_label("Select Rui Sousa").check()
    click(page, "Ask a manager")
    page.get_by_label("marta").uncheck()
    click(page, "Send")
    expect(page.get_by_label("marta")).to_be_focused()
    page.get_by_label("marta").check()
    page.get_by_label("A word for them").fill("Senior enough?")
    check_page(page)
    click(page, "Send")
    expect(page.get_by_text("1 awaited")).to_have_count(2)


def move_cards(page):
    def column(stage):
        return page.locator(f"[data-stage={stage}]")

    click(page, "Board", "link")
    check_page(page)
    page.locator(".board-card", has_text="Rita").drag_to(column("interviewed"))
    expect(column("interviewed")).to_contain_text("Rita")

    column("new").get_by_role("link", name="Rui Sousa").focus()
    for key in ("ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight", "u"):
        page.keyboard.press(key)
    expect(page.locator("#toast")).to_contain_text("Undone: Moved to Contacted")
    expect(column("analyzed").get_by_role("link", name="Ana Lopes")).to_be_focused()

    page.context.set_offline(True)
    page.keyboard.press("a")
    expect(page.get_by_role("alert")).to_contain_text("could not be reached")
    page.context.set_offline(False)
    page.errors.clear()
    expect(column("analyzed")).to_contain_text("Ana Lopes")

    click(page, "Move Ana Lopes")
    click(page, "Declined")
    page.get_by_label("Reason").fill("Too junior")
    page.keyboard.press("Enter")
    expect(column("declined")).to_contain_text("Ana Lopes")


def read_the_original(page):
    click(page, "Rita Valente", "link")
    picture = page.get_by_alt_text("Page 1 of the CV")
    expect(picture).not_to_have_js_property("naturalWidth", 0, timeout=PARSING_MS)
    page.locator("a.quote", has_text="English").click()
    expect(page.locator("#pages .pointed")).to_be_in_viewport()
    check_page(page)
    page.get_by_label("Text", exact=True).check()
    expect(page.locator("#cv .pointed").first).to_contain_text("English")

    click(page, "Set an interview date")
    page.get_by_label("Date and time").fill(f"{datetime.date.today()}T23:59")
    click(page, "Save")
    expect(page.get_by_text("The interview is set for")).to_be_visible()
    expect(page.locator("#cv")).to_be_visible()  # the choice of view is kept
    page.keyboard.press("r")
    expect(page.locator(".board").get_by_role("link", name="Rita Valente")).to_be_focused()


def give_verdicts(page):
    check_page(page)
    click(page, "Give your verdicts", "link")
    for name, answer in (("Rita Valente", "Yes"), ("Rui Sousa", "No")):
        expect(page.get_by_role("heading", name=name)).to_be_visible()
        expect(page.get_by_role("button", name=answer, exact=True)).to_be_in_viewport()
        check_page(page)
        page.get_by_label("Your reason").fill(f"{answer}, on balance")
        page.get_by_role("button", name=answer, exact=True).dblclick()
    expect(page.get_by_text("Nobody is waiting for you")).to_be_visible()
    check_page(page)


def read_the_news(page):
    expect(page.locator(".today")).to_contain_text("marta: No, on balance")
    expect(page.locator(".today")).to_contain_text("23:59")
    check_page(page)
