"""The pages in a browser, with a real worker behind them."""

from playwright.sync_api import expect

from tests.stack import PASSWORD

SET_UP = """
    from candidates.models import Phase
    from offers.models import Offer
    from tests.people import add_person
    from tests.scoring.engine.text.people import DESCRIPTION, cv_text

    offer = Offer.objects.create(title="Developer", description=DESCRIPTION, method="bm25")
    for number in range(5):
        add_person(cv_text("java", number), offer, phase=Phase.CONTACTED * (number < 3))
        add_person(cv_text("pastry", number), offer, phase=Phase.ANALYZED)
    result = offer.pk
"""


def test_second_opinion_and_second_look_fill_in_by_themselves(either_stack, page):
    stack = either_stack.start()
    stack.add_user()
    offer = stack.evaluate(SET_UP)
    page.goto(f"{stack.url}/offers/{offer}/second-opinion/")
    page.fill("[name=username]", "admin")
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_text("Choose methods").click()
    page.get_by_label("all-MiniLM-L6-v2", exact=True).check()
    page.get_by_role("button", name="Compare").click()
    for method in ("BM25", "Doc2Vec", "all-MiniLM-L6-v2"):
        top_five = page.get_by_role("table", name=f"Top five by {method}")
        expect(top_five).to_contain_text("Quillfeather", timeout=120_000)

    page.get_by_role("link", name="Like your shortlist").click()
    expect(page.get_by_text("Your choices show a pattern")).to_be_visible(timeout=60_000)
    page.get_by_role("button", name="Add Kafka to the offer").click()
    expect(page.get_by_role("row", name="Kafka")).to_contain_text("In the offer")
    assert page.errors == []
