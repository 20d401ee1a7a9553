"""What a hurried recruiter does: twice, too fast, on a bad line, and with the Back button."""

import re

import pytest
from playwright.sync_api import expect

from tests.journeys.browsing import check_page, click, ranked_names, sign_in
from tests.stack import Stack

SCREENS = {"desktop": (1360, 900), "phone": (375, 750)}
# The last of them scores most and lacks the licence.
NEW_OFFER = """
    from msgspec.structs import replace
    from offers.spec import LicenceRequirement
    from tests.people import add_person
    from tests.world import JAVA_JOB, cv_text, make_offer
    licences = (LicenceRequirement("Forklift licence", knockout=True),)
    offer = make_offer(replace(JAVA_JOB, licences=licences))
    for n in range(60):
        text = cv_text(f"Ana {'BCDFGH'[n // 10]}a{'bcdfglmnpr'[n % 10]}eiro", "Waiter")
        add_person(text + "\\nCERTIFICATIONS\\nForklift licence\\n", offer)
    add_person(cv_text("Rui Sousa"), offer)
    result = offer.get_absolute_url()
"""
SMALL_OFFER = """
    from tests.people import add_person
    from tests.world import cv_text, make_offer
    offer = make_offer()
    for name in ("Eva Matos", "Ivo Neves", "Gil Prata"):
        add_person(cv_text(name), offer)
    result = offer.get_absolute_url()
"""


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("stack")) as installation:
        installation.start("web").add_user("rita", "RECRUITER")
        yield installation


@pytest.mark.parametrize("screen", SCREENS)
def test_a_hurried_recruiter(stack, page, screen):
    page.set_viewport_size(dict(zip(("width", "height"), SCREENS[screen], strict=True)))
    ranking = stack.url + stack.evaluate(NEW_OFFER)
    sign_in(page, stack, "rita")
    for step in (
        decide_from_an_open_row,
        undo_on_a_bad_line,
        keep_ticks,
        come_back_from_a_cv,
        keep_a_typed_note,
        keep_trial_weights,
        restore_and_verify,
        decline_twenty_at_speed,
        delete_the_offer,
    ):
        page.goto(ranking)
        step(page)
        page.errors.clear()  # the browser logs each request that was cut


def row(page, number):
    return page.locator("tr.applicant").nth(number)


def count_of(page, stage):
    return page.locator(f".stages label:has(#stage-{stage}) span")


def decide_from_an_open_row(page):
    row(page, 20).locator("[data-explains]").click()
    advance = page.locator(".opened").get_by_role("button", name="Advance")
    advance.scroll_into_view_if_needed()
    before = advance.bounding_box()["y"]
    advance.dblclick(delay=80)
    expect(row(page, 20).locator(".phase")).to_have_text("Analyzed")
    expect(page.locator("#toast")).to_contain_text("Moved to Analyzed")
    assert advance.bounding_box()["y"] == pytest.approx(before, abs=8)
    page.locator(".opened").get_by_role("button", name="Decline").click()
    page.keyboard.type("Withdrew\n")
    expect(row(page, 20).locator(".phase")).to_have_text("Declined")
    reinstate = page.locator(".opened").get_by_role("button", name="Reinstate")
    assert reinstate.bounding_box()["y"] == pytest.approx(before, abs=8)


def undo_on_a_bad_line(page):
    """After a new page load, and whether the request or only its answer is lost."""
    expect(page.locator(".last-action")).to_contain_text("Declined at Analyzed")
    # One route throughout: as a used-up one is taken down, a request can slip past the next.
    cuts = [lambda route: route.abort(), lambda route: (route.fetch(), route.abort())]
    page.route("**/undo/**", lambda route: cuts.pop(0)(route) if cuts else route.continue_())
    for _ in range(2):
        with page.expect_event("requestfailed"):
            page.keyboard.type("u")
        expect(page.get_by_role("alert")).to_contain_text("could not be reached")
    page.keyboard.type("u")
    expect(row(page, 20).locator(".phase")).to_have_text("Analyzed")
    page.locator(".last-action").click()
    expect(row(page, 20).locator(".phase")).to_have_text("New")
    page.unroute("**/undo/**")


def keep_ticks(page):
    row(page, 0).locator(".pick input").check()
    ranked_names(page).first.click()
    page.go_back()
    expect(row(page, 0).locator(".pick input")).to_be_checked()
    page.locator("[rel=next]").click()
    expect(page.locator("#bulk-count")).to_have_text("1 selected (1 not on this page)")
    row(page, 0).locator(".pick input").check()
    page.route("**/decide/", lambda route: route.abort(), times=1)
    click(page, "Advance")
    expect(page.get_by_role("alert")).to_contain_text("could not be reached")
    page.get_by_role("button", name="Advance").dblclick()
    expect(count_of(page, "analyzed")).to_have_text("2")
    expect(page.locator("#bulk")).to_be_hidden()
    click(page, "Undo")
    expect(count_of(page, "new")).to_have_text("61")


def come_back_from_a_cv(page):
    page.get_by_role("searchbox").fill("waiter OR gardener")
    expect(page.locator("#search-as-read")).to_contain_text("“waiter” OR “gardener”")
    click(page, "Export")
    expect(page.locator("#exported")).to_have_text("Only those who pass your filters: 60")
    check_page(page)
    page.keyboard.press("Escape")
    row(page, 49).locator("[data-explains]").click()
    click(page, "Read the CV", "link")
    click(page, "Next", "link")
    expect(page.locator(".page-header")).to_contain_text("Rank 51 ")
    page.wait_for_load_state()
    page.keyboard.type("r")
    expect(page.locator("tr.current .rank")).to_have_text("51")
    expect(page.get_by_role("searchbox")).to_have_value("waiter OR gardener")


def keep_a_typed_note(page):
    with page.expect_event("load"):
        ranked_names(page).first.click()
    note = page.get_by_label("Note", exact=True)
    note.fill("Call on Monday")
    page.route("**/notes/", lambda route: route.abort(), times=1)
    click(page, "Advance")
    expect(page.get_by_role("alert")).to_contain_text("could not be reached")
    expect(note).to_have_value("Call on Monday")
    click(page, "Advance")
    expect(page.locator("[aria-current=step]")).to_have_text("Analyzed")
    page.wait_for_load_state()
    entries = page.locator(".entry").count()
    note.fill("Or on Friday")
    with page.expect_event("load"):
        page.get_by_role("button", name="Add note").dblclick()
    expect(page.locator(".entry")).to_have_count(entries + 1)
    note.fill("Not before ten")
    click(page, "Next", "link")
    expect(page.get_by_text("Your note is saved.")).to_be_visible()
    click(page, "Previous", "link")
    expect(page.get_by_role("link", name="3 notes")).to_be_visible()


def keep_trial_weights(page):
    click(page, "What if…")
    page.get_by_role("slider", name="Languages", exact=True).fill("90")
    page.locator("#stage-analyzed").check()
    expect(ranked_names(page)).to_have_count(1)
    click(page, "Clear filters", "link")
    expect(ranked_names(page)).to_have_count(50)
    expect(page.locator("#table-news")).to_contain_text("Trial weights")
    expect(page.get_by_role("slider", name="Languages", exact=True)).to_have_value("90")


def restore_and_verify(page):
    page.locator("#stage-set-apart").check()
    expect(ranked_names(page)).to_have_text(["Rui Sousa"])
    check_page(page)
    page.get_by_role("checkbox", name="Restore Rui Sousa").click()
    expect(count_of(page, "set-apart")).to_have_text("0")
    page.locator("#stage-all").check()
    expect(ranked_names(page).first).to_have_text("Rui Sousa")
    page.get_by_role("checkbox", name="Restore Rui Sousa", checked=True).click()
    expect(count_of(page, "set-apart")).to_have_text("1")
    page.locator("#stage-set-apart").check()
    click(page, "Rui Sousa", "link")
    page.get_by_role("checkbox", name="Forklift licence is verified").click()
    expect(page.locator(".page-header")).to_contain_text("Rank 1 of 61")
    expect(page.locator("#checks")).to_contain_text("rita")
    check_page(page)


def decline_twenty_at_speed(page):
    page.locator("#stage-new").check()
    expect(page.locator("#table-news")).to_contain_text("60 of 61")
    page.keyboard.type("jdStronger candidates\n" + "d\n" * 19)
    expect(count_of(page, "declined")).to_have_text("20", timeout=60_000)


def delete_the_offer(page):
    click(page, "More")
    click(page, "Delete offer…", "link")
    expect(page.locator("main")).to_contain_text("61 applications")
    check_page(page)
    page.get_by_role("button", name="Delete the offer").dblclick()
    expect(page.get_by_text("Its applicants stay on file.")).to_be_visible()


def test_leaving_a_page_drops_nothing_unasked(stack, page):
    ranking = stack.url + stack.evaluate(SMALL_OFFER)
    sign_in(page, stack, "rita")
    page.on("dialog", lambda question: question.dismiss())

    def is_asked_on_following(name):
        with page.expect_event("dialog") as asked:
            page.get_by_role("link", name=name).first.click(no_wait_after=True)
        return asked.value.type == "beforeunload"

    page.goto(f"{ranking}?stage=new")
    held = []
    page.route("**/decide/", lambda route: held.append(route), times=1)
    page.keyboard.type("jaa")
    assert is_asked_on_following("Board")
    held[0].continue_()
    expect(count_of(page, "analyzed")).to_have_text("2")

    ranked_names(page).first.click()
    click(page, "Profile", "link")
    page.wait_for_load_state()
    page.locator(".crumb").click()
    expect(page).to_have_url(re.compile(r"/applications/\d+/\?stage=new"))

    click(page, "Write", "link")
    page.locator("textarea").first.fill("Could you come on Monday?")
    assert is_asked_on_following("Invitation")
    page.locator("textarea").first.evaluate("(field) => field.form.reset()")
    page.go_back()

    click(page, "Correct a misreading", "link")
    page.get_by_role("link", name="Edit job").click()
    page.get_by_label("Employer").fill("Beta")
    assert is_asked_on_following("Done")
    click(page, "Cancel", "link")
    expect(page.locator(".entry-form")).to_have_count(0)


def test_a_pasted_advert_is_not_cut_to_the_limit(stack, page):
    sign_in(page, stack, "rita")
    page.goto(f"{stack.url}/offers/draft/")
    advert = page.locator("textarea")
    advert.fill("We need a nurse. " * 2000)
    for key in "acvv":
        advert.press(f"ControlOrMeta+{key}")
    assert len(advert.input_value()) == 68_000
    page.wait_for_function("() => document.querySelector('textarea').validity.tooLong")


def test_an_open_ranking_notices_files_that_are_dropped_elsewhere(stack, page):
    pk = stack.evaluate("from tests.world import make_offer; result = make_offer().pk")
    sign_in(page, stack, "rita")
    page.goto(f"{stack.url}/offers/{pk}/")
    expect(page.get_by_text("No CVs yet")).to_be_visible()
    stack.session("rita").post(f"{stack.url}/offers/{pk}/upload/", files={"files": b"Ana Lopes"})
    expect(page.get_by_text("Reading 1 more file")).to_be_visible()


SEND_TWICE = """(form) => {
    const send = () => fetch(location.href, { method: "POST", body: new FormData(form) });
    return Promise.all([send(), send()].map(async (answer) => (await answer).url));
}"""


def test_forms_that_are_sent_twice_count_once(stack, page):
    pk = stack.evaluate("from tests.world import make_offer; result = make_offer().pk")
    sign_in(page, stack, "rita")
    for action, saved in {"copy": pk + 1, "edit": pk}.items():
        page.goto(f"{stack.url}/offers/{pk}/{action}/")
        landed = page.locator("#offer-form").evaluate(SEND_TWICE)
        assert landed == [f"{stack.url}/offers/{saved}/"] * 2

    page.goto(f"{stack.url}/tokens/")
    page.get_by_label("What is it for?").fill("Payroll")
    click(page, "Create a token")
    secret = page.locator("#new-token").inner_text()
    page.reload()
    expect(page.locator("#new-token")).to_have_text(secret)
    page.goto(f"{stack.url}/tokens/")
    expect(page.get_by_role("rowheader", name="Payroll")).to_have_count(1)
