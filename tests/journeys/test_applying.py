"""From publishing an offer to a declined applicant's mail, and applying when things go wrong."""

import functools
import re

import pytest
from playwright.sync_api import expect

from careers.guards import QUICKEST_SECONDS
from tests.careers.mail_fixtures import body_of
from tests.journeys.browsing import PARSING_MS, check_page, click, cv_file, ranked_names, sign_in
from tests.mail_servers import Smtp
from tests.services import wait_for
from tests.stack import Stack

ADVERT = """Java Developer

You will build our payment services.

Requirements
- 3 years of experience with Java
- Available to be on call
"""
LOSE_ONE_ANSWER = """() => {
  const real = fetch;
  window.fetch = async (...request) => {
    window.fetch = real;
    await real(...request);
    throw "lost";
  };
}"""
ON_CALL = "Can you take turns on call?"


@pytest.fixture
def phone(page):
    def open_one(**options):
        screen = {"viewport": {"width": 360, "height": 740}, "is_mobile": True}
        tab = page.context.browser.new_page(**screen, **options)
        tab.errors = []
        tab.on("pageerror", lambda error: tab.errors.append(str(error)))
        return tab

    return open_one


@functools.cache
def cv_of(name):
    return cv_file(name, "Java Developer", "Java, Spring")


def fill_in(tab, name):
    tab.locator("[name=cv]").set_input_files(cv_of(name))
    tab.locator("[name=name]").fill(name)
    tab.locator("[name=email]").fill(f"{name.split()[0]}@example.com")


def mail_number(smtp, number):
    wait_for(lambda: len(smtp.mails) >= number, 120, "a mail")
    return smtp.mails[number - 1]


def test_from_publishing_to_a_declined_applicants_mail(tmp_path, page, phone):
    with Smtp() as smtp, Stack(tmp_path / "stack", **smtp.environment) as stack:
        stack.environment["RECRUIT_URL"] = stack.url
        stack.start().add_user()
        stack.evaluate("""
            from careers.messages.models import SendingRules
            SendingRules(pk=1, decline_delay_hours=0).save()
        """)
        sign_in(page, stack)
        page.goto(f"{stack.url}/offers/draft/")
        page.get_by_label("Paste the advert").fill(ADVERT)
        page.locator("main form button").last.click()
        page.get_by_label("Publish this offer").check()
        page.get_by_label("Place", exact=True).fill("Braga")
        page.get_by_label(ON_CALL).check()
        click(page, "Save the offer")
        click(page, "Careers page", "link")
        check_page(page)
        click(page, f"Edit : {ON_CALL}", "link")
        page.get_by_label("Knock-out", exact=True).select_option("no")
        check_page(page)
        click(page, "Save the question")
        expect(page.get_by_text("“No” sets apart")).to_be_visible()

        applicant = phone(locale="pt-PT")
        applicant.goto(f"{stack.url}/jobs/")
        check_page(applicant)
        click(applicant, "Java Developer", "link")
        check_page(applicant)
        expect(applicant.locator("[name=pool_consent]")).not_to_be_checked()
        fill_in(applicant, "Rita Valente")
        applicant.get_by_label("Não", exact=True).check()
        click(applicant, "Enviar candidatura")
        expect(applicant.locator("h1")).to_contain_text("Recebemos a sua candidatura")
        check_page(applicant)

        link = re.search(r"http\S+/jobs/application/\S+", body_of(mail_number(smtp, 1)))[0]
        applicant.goto(link)
        click(applicant, "Sim, fui eu")
        expect(applicant.get_by_text("Endereço confirmado")).to_be_visible()
        click(applicant, "Ver o que foi lido", "link")
        check_page(applicant)
        applicant.get_by_role("link", name="Corrigir : Java Developer").click()
        applicant.get_by_label("Empregador").fill("Alfa Pagamentos")
        check_page(applicant)
        click(applicant, "Enviar a correção")
        expect(applicant.get_by_text("A aguardar um recrutador")).to_be_visible()

        page.goto(stack.url)
        click(page, "Corrections", "link")
        check_page(page)
        click(page, "Rita Valente", "link")
        expect(page.locator("#checks")).to_contain_text(f"{ON_CALL} No")
        check_page(page)
        click(page, "Accept")
        click(page, "← Java Developer", "link")
        expect(ranked_names(page)).to_have_text(["Rita Valente"], timeout=PARSING_MS)
        page.locator("tr.applicant input[type=checkbox]").check()
        page.locator("#bulk").get_by_role("button", name="Decline").click()
        page.locator("#decline [name=reason]").fill("Not available on call")
        page.locator("#decline").get_by_role("button", name="Decline").click()
        click(page, "Tell them", "link")
        page.get_by_role("button", name="Send").first.click()

        declined = mail_number(smtp, 2)
        assert "rita@example.com" in declined["To"]
        assert "candidatura" in body_of(declined) and "on call" not in body_of(declined)
        applicant.goto(re.search(r"http\S+/jobs/application/\S+", body_of(declined))[0])
        expect(applicant.locator("h1")).to_have_text("A sua candidatura")


def test_a_cut_connection_a_mistake_back_and_no_script_lose_and_double_nothing(stack, phone):
    offer = stack.evaluate("""
        from tests.world import make_offer
        offer = make_offer(published=True)
        offer.questions.create(text="Weeks of notice?", kind="number")
        result = offer.pk
    """)
    address = f"{stack.url}/jobs/{offer}/"
    tab = phone(locale="fr")
    tab.goto(address)
    fill_in(tab, "Ana Lopes")
    tab.get_by_label("Weeks of notice?").fill("deux")
    click(tab, "Envoyer ma candidature")
    expect(tab.locator(".error")).to_have_text("Saisissez un nombre.")
    check_page(tab)
    tab.get_by_label("Weeks of notice?").fill("2")

    tab.context.set_offline(True)
    click(tab, "Envoyer ma candidature")
    expect(tab.get_by_role("alert")).to_contain_text("La connexion a été perdue")
    tab.context.set_offline(False)
    tab.evaluate(LOSE_ONE_ANSWER)
    with tab.expect_response("**/jobs/application/**"):
        click(tab, "Envoyer ma candidature")
    click(tab, "Envoyer ma candidature")
    expect(tab.locator("h1")).to_contain_text("Merci")

    plain = phone(java_script_enabled=False)
    plain.goto(address)
    for _ in range(2):
        fill_in(plain, "Rui Sousa")
        plain.get_by_label("Weeks of notice?").fill("4")
        plain.wait_for_timeout(1000 * QUICKEST_SECONDS)
        click(plain, "Send application")
        expect(plain.locator("h1")).to_contain_text("Thank you")
        plain.go_back()

    count = "from careers.models import Arrival; result = Arrival.objects.count()"
    assert stack.evaluate(count) == 2
