"""A recruiter's day, from an advert to a printed shortlist."""

from playwright.sync_api import expect

from tests.journeys.browsing import (
    PARSING_MS,
    check_page,
    click,
    cv_file,
    ranked_names,
    sign_in,
    upload,
)

ADVERT = """Java Developer

Requirements
- At least 3 years of experience as a Java Developer
- Degree in Computer Science
- Java and PostgreSQL
- Fluent English

Nice to have
- Kafka
"""
PEOPLE = [
    ("Inês Zambujal", "Java Developer", "Java, PostgreSQL, Kafka", "Master in Computer Science"),
    ("Bruno Quaresma", "Java Developer", "Java"),
    ("Carla Xisto", "Receptionist", "Excel", "Bachelor in Computer Science"),
    ("Duarte Vilarinho", "Gardener", "Spade"),
]
NAMES = [person[0] for person in PEOPLE]


def test_a_working_day(stack, page):
    stack.add_user("rita", "RECRUITER")
    sign_in(page, stack, "rita")
    draft_an_offer(page)
    upload(page, [cv_file(*person) for person in PEOPLE])
    expect(ranked_names(page)).to_have_text(NAMES, timeout=PARSING_MS)
    page.reload()
    for step in (
        review_by_keyboard,
        meet_a_colleagues_decision,
        filter_and_decide_in_bulk,
        try_other_weights,
        lose_the_connection,
        decline_ahead_of_a_slow_server,
        compare_and_take_notes,
        export_and_print,
        look_around_on_a_phone,
    ):
        ranking = page.url
        step(page)
        page.goto(ranking)
    fill_a_blind_offer_from_the_pool(page)


def phases(page):
    return page.locator("tr.applicant .phase")


def draft_an_offer(page):
    click(page, "Create an offer", "link")
    click(page, "Start from an advert or a file", "link")
    page.locator("textarea").fill(ADVERT)
    check_page(page)
    click(page, "Draft the offer")
    page.fill("[name=limit]", "2")
    click(page, "Save the offer")


def review_by_keyboard(page):
    page.keyboard.type("jaaja")  # faster than the server answers
    expect(phases(page)).to_have_text(["Contacted", "Analyzed", "New", "New"])
    page.keyboard.type("jd")
    page.get_by_label("Reason").fill("Lacks a must-have")
    check_page(page)
    page.keyboard.press("Enter")
    expect(phases(page)).to_have_text(["Contacted", "Analyzed", "Declined", "New"])
    check_page(page)
    page.keyboard.type("uu")
    expect(phases(page)).to_have_text(["Contacted", "New", "New", "New"])
    page.keyboard.type("ko")
    expect(page.locator(".opened .explanation")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Bruno Quaresma")
    page.wait_for_load_state()
    page.keyboard.type("j")
    expect(page.locator("h1")).to_have_text("Carla Xisto")


def meet_a_colleagues_decision(page):
    with page.context.expect_page() as opened:
        page.evaluate("open(location.href)")
    other = opened.value
    other.wait_for_load_state()
    other.keyboard.type("jja")
    expect(phases(other).nth(1)).to_have_text("Analyzed")
    other.close()
    page.keyboard.type("jja")
    expect(page.locator("#toast")).to_contain_text("rita changed it meanwhile")
    expect(phases(page).nth(1)).to_have_text("Analyzed")


def filter_and_decide_in_bulk(page):
    click(page, "Filters")
    page.get_by_label("Java", exact=True).select_option("not_found")
    expect(ranked_names(page)).to_have_text(NAMES[2:])
    check_page(page)
    page.keyboard.press("Escape")
    page.get_by_label("Select everyone on this page").check()
    click(page, "Decline")
    page.get_by_label("Reason").fill("No Java")
    page.keyboard.press("Enter")
    expect(phases(page)).to_have_text(["Declined", "Declined"])
    click(page, "Undo")
    expect(phases(page)).to_have_text(["New", "New"])
    click(page, "Clear filters", "link")
    page.get_by_role("searchbox").fill("ines")
    expect(ranked_names(page)).to_have_text(NAMES[:1])


def try_other_weights(page):
    click(page, "What if…")
    for name, weight in {"Experience": "0", "Skills": "0", "Education": "100"}.items():
        page.get_by_role("slider", name=name, exact=True).fill(weight)
    expect(ranked_names(page).nth(1)).to_have_text("Carla Xisto")
    expect(page.get_by_role("img", name="up 1").first).to_be_visible()
    check_page(page)
    click(page, "Save for this offer")
    expect(page.locator("#table-news")).to_contain_text("because the weights were changed")
    click(page, "What if…")
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Return to").click()
    expect(ranked_names(page)).to_have_text(NAMES)


def lose_the_connection(page):
    page.route("**/decide/", lambda route: route.abort(), times=1)
    page.keyboard.type("jjjja")
    expect(page.get_by_role("alert")).to_contain_text("could not be reached")
    expect(phases(page).nth(3)).to_have_text("New")
    page.keyboard.type("a")
    expect(phases(page).nth(3)).to_have_text("Analyzed")
    expect(page.get_by_role("alert")).to_be_hidden()
    page.errors.clear()  # the browser has logged the failure


def decline_ahead_of_a_slow_server(page):
    before = phases(page).all_inner_texts()
    held = []
    page.route("**/decide/", lambda route: held.append(route), times=1)
    with page.expect_request("**/decide/"):
        page.keyboard.type("jjjja")
    page.keyboard.type("kdLacks a must-have\n")  # "a", "k" and "u" are also shortcuts
    held[0].continue_()
    expect(phases(page)).to_have_text([*before[:2], "Declined", "Contacted"])
    page.keyboard.type("uu")
    expect(phases(page)).to_have_text(before)


def compare_and_take_notes(page):
    page.keyboard.type("jxjx")
    click(page, "Compare")
    expect(page.get_by_text("points above")).to_contain_text("PostgreSQL")
    check_page(page)
    click(page, "Bruno Quaresma", "link")
    page.get_by_label("Note", exact=True).fill("Ask about databases")
    click(page, "Add note")
    expect(page.locator(".entry").first).to_contain_text("Ask about databases")
    page.locator(".entry summary").first.click()
    expect(page.locator(".entry .explanation")).to_be_visible()
    page.locator("a.quote").first.click()
    expect(page.locator("#cv .pointed").first).to_be_in_viewport()
    check_page(page)


def export_and_print(page):
    click(page, "Export")
    with page.expect_download() as download:
        click(page, "Ranking as CSV", "link")
    assert "Inês Zambujal" in download.value.path().read_text("utf-8-sig")
    click(page, "Export")
    click(page, "Shortlist to print", "link")
    expect(page.locator(".sheet h2")).to_have_text(["1. Inês Zambujal"])
    click(page, "Anonymous", "link")
    expect(page.locator("main")).not_to_contain_text("Zambujal")
    check_page(page)


def look_around_on_a_phone(page):
    wide = page.viewport_size
    page.set_viewport_size({"width": 375, "height": 750})
    for link in (
        "Pool picture",
        "Anyone missed?",
        "Ranking",
        "Bruno Quaresma",
        "Offers",
        "Talent pool",
    ):
        click(page, link, "link")
        check_page(page)
    page.get_by_label("Skill").fill("Kafka")
    click(page, "Search")
    click(page, "Best offers", "link")
    expect(page.locator("h1")).to_contain_text("Inês Zambujal")
    check_page(page)
    page.set_viewport_size(wide)


def fill_a_blind_offer_from_the_pool(page):
    click(page, "More")
    click(page, "Copy offer", "link")
    page.check("[name=blind]")
    click(page, "Save the offer")
    page.get_by_label("This offer").get_by_role("link", name="Talent pool").click()
    click(page, "Add to offer")
    expect(page.get_by_text("Added", exact=True)).to_be_visible()
    check_page(page)
    click(page, "Ranking", "link")
    ranked_names(page).click()
    expect(page.locator("#cv")).to_contain_text("PostgreSQL")
    assert "Zambujal" not in page.content()
    check_page(page)
    click(page, "Contacted")
    expect(page.locator("h1")).to_have_text("Inês Zambujal")
