"""The funnel, sources, time to hire, reasons, and where those interviewed were ranked."""

import datetime
import html
import importlib
import re

import pytest
from django.apps import apps
from django.utils import timezone

from candidates.models import Candidate, Phase, Source
from privacy.erasure import erase
from reports.figures import figures_of
from scoring.models import Decision
from scoring.review.decisions import decline, move_to, undo
from tests.reports.hiring import apply, decide, sheets, values
from tests.world import make_offer


def days_ago(days):
    return timezone.now() - datetime.timedelta(days=days)


def counts(page):
    return {
        chart.title: {row.label: [one.count for one in row.figures] for row in chart.rows}
        for chart in page.context["charts"]
    }


@pytest.fixture
def offer(admin):
    offer = make_offer()
    ana = apply(offer, "Ana Lopes", source=Source.FORM, created_at=days_ago(20))
    decide(ana, move_to(Phase.HIRED), admin)
    rui = apply(offer, "Rui Sousa", source=Source.FORM)
    decide(rui, move_to(Phase.HIRED), admin)
    decide(rui, decline("Took another job"), admin)
    eva = apply(offer, "Eva Matos", created_at=days_ago(100))
    undo(offer, decide(eva, move_to(Phase.INTERVIEWED), admin).batch, admin)
    decide(eva, decline("No Java"), admin)
    decide(apply(offer, "Leo Pinto"), decline("no  java."), admin)
    apply(make_offer(), "Ivo Nunes", source=Source.MAIL)
    return offer


def test_an_offers_figures(staff, offer):
    page = staff.get(f"/reports/?offer={offer.pk}")
    found = counts(page)
    assert [count for (count,) in found["Funnel"].values()] == [4, 2, 2, 2, 2, 1]
    assert found["Sources"] == {"Careers page": [2, 2, 1], "Uploaded to the offer": [2, 0, 0]}
    assert found["Reasons for declining"] == {"No Java": [2], "Took another job": [1]}
    assert found["Time to hire"]["15 to 30 days"] == [1] and "20 days" in page.text


def test_a_period_takes_whole_days_of_every_offer(staff, offer):
    def applied(**period):
        return counts(staff.get("/reports/", period))["Funnel"]["Applied"][0]

    day = timezone.localdate(days_ago(20))
    assert (applied(), applied(start=day), applied(start=day, end=day)) == (5, 4, 1)
    for bad in ({"start": "soon"}, {"start": day, "end": "2001-01-01"}, {"end": "9999-12-31"}):
        assert "All applications are shown" in staff.get("/reports/", bad).text


def test_every_figure_opens_as_many_people_as_it_counts(staff, offer, monkeypatch):
    monkeypatch.setattr("reports.reasons.LISTED", 1)
    for address in ("/reports/", f"/reports/?offer={offer.pk}", "/reports/ranking/"):
        page = staff.get(address)
        charts = page.context.get("charts") or [page.context["check"].chart]
        links = dict(re.findall(r'href="(/reports/people/[^"]*figure=([^"]*))"', page.text))
        counted = {one.key: one.count for one in figures_of(charts)}
        assert set(links.values()) >= {key for key, count in counted.items() if count}
        for link, key in links.items():
            assert len(staff.get(html.unescape(link)).context["people"]) == counted[key], key
    assert "Ana Lopes" in staff.get("/reports/people/?figure=funnel-hired").text
    assert "no longer in the report" in staff.get("/reports/people/?figure=reason-0").text


def test_the_spreadsheet_has_the_same_figures_and_runs_no_formula(staff, offer, admin):
    decide(apply(offer, "Gil Rosa"), decline("=1+1"), admin)
    book = sheets(staff.get(f"/reports/report.xlsx?offer={offer.pk}"))
    assert values(book["Funnel"])[0] == ("Applied", 5) and len(book) == 5
    (cell,) = (row[0] for row in book["Reasons for declining"] if row[0].value == "=1+1")
    assert cell.data_type == "s"


def test_a_reason_names_nobody_who_is_hidden_or_erased(staff, admin):
    application = apply(make_offer(blind=True), "Rita Valente")
    decide(application, decline("Rita Valente is too junior"), admin)
    for address in ("/reports/", f"/reports/people/?figure=reason-{application.pk}"):
        page = staff.get(address).text
        assert "too junior" in page and "Valente" not in page
    cells = values(sheets(staff.get("/reports/report.xlsx"))["Reasons for declining"])
    assert "too junior" in str(cells) and "Valente" not in str(cells)
    erase([application.candidate_id], admin, "asked")
    assert "too junior" not in staff.get("/reports/").text


@pytest.mark.parametrize("agrees", [True, False])
def test_the_ranking_is_judged_by_where_people_stood_when_they_were_moved(staff, admin, agrees):
    offer = make_offer()
    strong = [apply(offer, f"Ana Forte{letter}") for letter in "abcde"]
    weak = [apply(offer, f"Rui Fraco{letter}", weak=True) for letter in "abcdefghijklmno"]
    for application in strong if agrees else weak[:5]:
        decide(application, move_to(Phase.INTERVIEWED), admin)
    decide(last := weak[-1], move_to(Phase.HIRED), admin)
    rank = Decision.objects.get(application=last).rank
    erase([one.candidate_id for one in weak[5:-1]], admin, "later changes do not count")

    page = staff.get("/reports/ranking/")
    assert ("The ranking agrees" in page.text) == agrees
    assert [str(one.application.candidate) for one in page.context["people"]] == ["Rui Fracoo"]
    assert f"Ranked {rank} of 20" in page.text


def test_stored_cvs_and_decisions_are_filled_in_by_the_upgrade(admin):
    offer = make_offer()
    decide(apply(offer, "Ana Lopes", stated="Feminino"), move_to(Phase.INTERVIEWED), admin)
    apply(offer, "Rui Sousa")
    Decision.objects.update(out_of=None)
    Candidate.objects.update(stated_sex="")
    migration = importlib.import_module("reports.migrations.0002_fill_from_stored_data")
    for step in migration.Migration.operations:
        step.code(apps, None)
    assert Decision.objects.get().out_of == 1
    assert [one.stated_sex for one in Candidate.objects.order_by("pk")] == ["female", ""]
