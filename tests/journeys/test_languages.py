"""A recruiter who chooses French before signing in, and Portuguese afterwards."""

from playwright.sync_api import expect

from tests.journeys.browsing import PARSING_MS, check_page, click, cv_file, ranked_names
from tests.stack import PASSWORD


def test_working_in_french_then_portuguese(stack, page):
    stack.add_user("eva", "RECRUITER")
    offer = stack.evaluate("from tests.world import make_offer; result = make_offer().pk")
    page.goto(f"{stack.url}/offers/{offer}/")
    click(page, "Language")
    click(page, "Français")
    page.locator("[name=username]").fill("eva")
    page.get_by_label("Mot de passe").fill(PASSWORD)
    check_page(page)
    click(page, "Se connecter")

    click(page, "Déposer des CV", "link")
    files = [cv_file("Rita Valente", "Java Developer", "Java"), cv_file("Rui Sousa", "Cook", "")]
    page.locator("input[type=file]:not([webkitdirectory])").set_input_files(files)
    expect(page.locator("#report")).not_to_be_empty()
    expect(page.locator("#sending")).to_be_hidden()
    click(page, "Classement", "link")
    expect(ranked_names(page)).to_have_text(["Rita Valente", "Rui Sousa"], timeout=PARSING_MS)
    click(page, "Expliquer le score de Rita Valente")
    expect(page.locator(".explanation")).to_contain_text("dans ce métier")
    page.get_by_label("Sélectionner Rui Sousa").check()
    expect(page.locator("#bulk-count")).to_have_text("1 sélectionnée")
    check_page(page)
    click(page, "Déplacer vers")
    click(page, "Contactée")
    expect(page.locator("#toast")).to_contain_text("Passée à l’étape Contactée")

    page.set_viewport_size({"width": 375, "height": 700})
    click(page, "Compte")
    click(page, "Português")
    click(page, "Rui Sousa", "link")
    expect(page.locator("#notes")).to_contain_text("Passou à fase Contactada")
    click(page, "Entrevista")
    expect(page.locator("[aria-current=step]")).to_have_text("Entrevista")
    check_page(page)
