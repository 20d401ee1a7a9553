"""From a figure to its people, and every report at desk and phone width."""

from playwright.sync_api import expect

from tests.journeys.browsing import check_page, click, sign_in
from tests.stack import Stack


def test_reports_open_their_people_on_a_desk_and_a_phone(page, tmp_path):
    with Stack(tmp_path) as stack:
        stack.start("web").add_user()
        stack.evaluate("""
            from django.contrib.auth.models import User
            from candidates.models import Phase
            from scoring.review.decisions import decline, move_to
            from tests.reports.hiring import apply, decide
            from tests.world import make_offer

            offer, admin = make_offer(), User.objects.get()
            for number, letter in enumerate("abcdefghijkl"):
                one = apply(offer, f"Ana Lopes{letter}", ["female", "male"][number % 2])
                decide(one, move_to(Phase.HIRED) if number > 5 else decline("No Java"), admin)
        """)
        sign_in(page, stack)
        for width, scheme in ((1360, "light"), (360, "dark")):
            page.set_viewport_size({"width": width, "height": 800})
            page.emulate_media(color_scheme=scheme)
            click(page, "Reports", "link")
            check_page(page)
            click(page, "6, Declined: No Java", "link")
            expect(page.locator(".report-people li")).to_have_count(6)
            check_page(page)
            for tab, shown in (
                ("Is the ranking working here?", "Where they stood"),
                ("Impact ratios", "3 of 6"),
                ("Register", "c) Applications"),
            ):
                click(page, tab, "link")
                expect(page.get_by_text(shown).first).to_be_visible()
                check_page(page)
