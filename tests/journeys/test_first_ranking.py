"""From sign-in to an explained table, and a weight in admin that changes its order."""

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


def test_from_sign_in_to_a_changed_order(stack, page):
    stack.add_user()
    sign_in(page, stack)
    check_page(page)

    click(page, "Create an offer", "link")
    page.fill("[name=title]", "Backend developer")
    page.fill("[name=roles-0-name]", "Java Developer")
    page.fill("[name=roles-0-years]", "3")
    page.fill("[name=technologies-0-name]", "Java")
    click(page, "Add a technology")
    page.fill("[name=technologies-1-name]", "PostgreSQL")
    page.fill("[name=education-0-name]", "Computer Science")
    page.select_option("[name=education-0-level]", label="Bachelor")
    check_page(page)
    click(page, "Save the offer")

    upload(
        page,
        [
            cv_file("Carla Xisto", "Receptionist", "Excel", "Master in Computer Science"),
            cv_file("Bruno Quaresma", "Java Developer", "Java, PostgreSQL"),
        ],
    )
    expect(ranked_names(page)).to_have_text(["Bruno Quaresma", "Carla Xisto"], timeout=PARSING_MS)
    page.reload()
    ranking = page.url

    click(page, "Explain the score of Bruno Quaresma")
    postgres = page.locator(".explained", has=page.locator(".asked", has_text="PostgreSQL"))
    expect(postgres.locator(".status")).to_have_text("Met")
    check_page(page)
    postgres.locator("a.quote").first.click()
    expect(page.locator("#cv .pointed", has_text="PostgreSQL")).to_be_in_viewport()
    check_page(page)

    click(page, "Admin", "link")
    click(page, "Weight profiles", "link")
    page.locator("#result_list a", has_text="Default").first.click()
    page.fill("[name=education]", "1000")
    click(page, "Save")
    expect(page.locator(".messagelist .success")).to_be_visible()

    page.goto(ranking)
    expect(ranked_names(page)).to_have_text(["Carla Xisto", "Bruno Quaresma"])
    expect(page.locator("#table-news")).to_contain_text("because the weights were changed")
    check_page(page)

    page.goto(f"{stack.url}/admin/vocabulary/skill/")
    page.get_by_label("Find").fill("payroll")
    click(page, "Search")
    expect(page.locator("#result_list")).to_contain_text("Payroll")
    check_page(page)
