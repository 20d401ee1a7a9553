"""Reports in Portuguese and French."""

import pytest

from candidates.models import Phase
from candidates.models.applications import WITHDRAWN
from reports.counts_by_sex import count_and_store
from scoring.review.decisions import decline, move_to
from tests.reports.hiring import apply, decide, sheets
from tests.world import make_offer


@pytest.mark.parametrize(
    ("language", "funnel", "applications"),
    [("pt", "Funil", "c) Candidaturas"), ("fr", "Entonnoir", "c) Candidatures")],
)
def test_pages_and_sheets_are_translated_whoever_counted(
    staff, admin, monkeypatch, language, funnel, applications
):
    offer = make_offer()
    decide(apply(offer, "Ana Lopes"), move_to(Phase.HIRED), admin)
    decide(apply(offer, "Rui Sousa"), decline(WITHDRAWN), admin)
    monkeypatch.setattr("reports.counts_by_sex.MOST_APPLICATIONS", 0)
    count_and_store()
    staff.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    assert funnel in staff.get("/reports/").text and funnel in sheets(
        staff.get("/reports/report.xlsx")
    )
    assert applications in staff.get("/reports/register/").text
    for name in ("impact", "register"):  # Excel refuses a long title for a sheet
        assert len(sheets(staff.get(f"/reports/{name}.xlsx"))) == 1
