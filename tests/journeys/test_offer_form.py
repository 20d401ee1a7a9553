"""From an advert outside IT to a saved offer, with every line accounted for."""

from playwright.sync_api import expect

from tests.journeys.browsing import PARSING_MS, check_page, click, ranked_names, sign_in, upload

ADVERT = """Warehouse Supervisor

Harbour Foods is a family-owned distributor with three depots.

Your duties
- Plan the week's rota and keep the cold store audit-ready

Requirements
- At least 2 years of experience in a similar role
- Valid forklift licence
- Experience in inventory management
- Excellent communication skills
- Able to work weekends

Nice to have
- Knowledge of customs paperwork
"""
CV = """Rui Torga
rui.torga@example.com

EXPERIENCE
Warehouse Supervisor, Alfa Logistics
March 2018 - Present
Responsible for inventory management in a depot of 4,000 pallets.

EDUCATION
Secondary school, Escola de Ovar, 2010
"""


def names(page, section):
    return page.locator(f"[data-rows={section}] [name$=-name]").evaluate_all(
        "inputs => inputs.map((one) => one.value)"
    )


def line(page, words):
    return page.locator(".advert-lines li", has_text=words)


def test_the_offer_form(stack, page):
    stack.add_user("rita", "RECRUITER")
    sign_in(page, stack, "rita")
    page.goto(f"{stack.url}/offers/draft/")
    page.locator("textarea").fill(ADVERT)
    click(page, "Draft the offer")
    for step in (read_the_marks, require_more, answer_a_list, leave_and_come_back, mend_pay):
        step(page)
    click(page, "Save the offer")
    upload(page, [{"name": "rui.txt", "mimeType": "text/plain", "buffer": CV.encode()}])
    expect(ranked_names(page)).to_have_count(1, timeout=PARSING_MS)
    page.goto(f"{stack.url}/offers/1/edit/")
    assert names(page, "technologies") == ["Java", "PostgreSQL"]
    expect(page.locator("[name=licences-0-knockout]")).to_be_checked()
    expect(page.locator("[data-row=skills-0]")).to_contain_text("1 of 1 on file meets it")
    expect(page.locator("[data-row=licences-0]")).to_contain_text("Nobody on file meets it")
    page.set_viewport_size({"width": 375, "height": 740})
    check_page(page)
    lose_the_connection(page)


def read_the_marks(page):
    expect(line(page, "Valid forklift")).to_contain_text("Licence: Forklift licence")
    expect(line(page, "family-owned")).to_contain_text("Ignored")
    expect(line(page, "rota")).to_contain_text("Duty")
    expect(line(page, "weekends")).to_contain_text("Condition")
    expect(line(page, "communication")).to_contain_text("Personal quality")
    expect(page.locator("[name=roles-0-core] option:checked")).to_have_text("Core (automatic)")
    expect(page.get_by_label("Group")).to_be_hidden()
    check_page(page)


def require_more(page):
    page.locator("[data-row=skills-1] [data-remove]").click()
    expect(line(page, "customs")).to_contain_text("Not used")
    line(page, "customs").get_by_role("button").click()
    expect(line(page, "customs")).to_contain_text("Skill: Customs paperwork (nice to have)")
    line(page, "customs").get_by_role("button").click()
    expect(page.locator("[data-status]")).to_have_text("Already in the offer: Customs paperwork.")
    line(page, "rota").locator("[data-passage]").evaluate(
        """({ firstChild: text }) => {
          const start = text.data.indexOf("cold store");
          getSelection().setBaseAndExtent(text, start, text, start + "cold store".length);
        }"""
    )
    click(page, "Require the selection")
    expect(line(page, "rota")).to_contain_text("Skill: Cold store")
    page.check("[name=licences-0-knockout]")


def answer_a_list(page):
    page.fill("[name=technologies-0-name]", "Java, PostgreSQL")
    expect(page.locator("[data-row=technologies-0] [data-question]")).to_be_visible()
    click(page, "Save the offer")
    expect(page.get_by_text("Say which is meant.")).to_be_in_viewport()
    page.locator("[data-row=technologies-0]").get_by_label("Each of them").check()


def leave_and_come_back(page):
    skills = names(page, "skills")
    assert {"Inventory management", "Customs paperwork", "Cold store"} <= set(skills)
    click(page, "Talent pool", "link")
    page.wait_for_url("**/pool/")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(line(page, "rota")).to_contain_text("Skill: Cold store")
        assert names(page, "skills") == skills


def mend_pay(page):
    page.get_by_label("Publish this offer").check()
    page.get_by_label("Pay from").fill("30000")
    page.get_by_label("Pay up to").fill("4500")
    click(page, "Save the offer")
    expect(page.get_by_text("The pay range ends below its start.")).to_be_in_viewport()
    page.get_by_label("Pay up to").fill("45000")


def lose_the_connection(page):
    page.context.set_offline(True)
    page.fill("[name=skills-0-name]", "Stock counts")
    expect(page.locator("[data-status]")).to_contain_text("could not be reached")
    expect(page.locator("[data-row=skills-0]")).not_to_contain_text("on file")
    click(page, "Save the offer")
    expect(page.locator("#request-failed")).to_contain_text("nothing was sent")
    expect(page.locator("[name=skills-0-name]")).to_have_value("Stock counts")
    page.context.set_offline(False)
    expect(page.locator("[data-row=skills-0]")).to_contain_text("on file")
    expect(page.locator("[data-status]")).to_be_empty()
