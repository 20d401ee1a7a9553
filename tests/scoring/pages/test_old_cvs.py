from datetime import date

import pytest
from django.utils import timezone

from candidates.parsing.pipeline import parse_bytes
from tests.people import add_person
from tests.scoring.pages.conftest import url
from tests.world import cv_text, make_offer

LONG_AGO = date(2021, 8, 8)


@pytest.mark.parametrize(
    ("is_old", "end", "is_explained"),
    [(True, "Present", True), (True, "06/2021", False), (False, "Present", False)],
)
def test_the_page_says_why_current_work_ended_years_ago(
    client, recruiter, is_old, end, is_explained
):
    dated = LONG_AGO if is_old else timezone.localdate()
    cv = parse_bytes(cv_text().replace("11/2026", end).encode(), received=dated, as_of=dated).cv
    application = add_person(cv, make_offer()).applications.get()
    client.force_login(recruiter)
    page = client.get(url("application", application)).text
    assert (f"This CV is dated {dated:%B %Y}" in page) == is_explained
