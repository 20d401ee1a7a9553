import csv
import datetime
import io

import openpyxl
import pytest

from audit.models import Event
from candidates.models import Candidate, Source
from tests.people import add_person
from tests.scoring.pages.conftest import decide, url
from tests.world import cv_text

FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@A1", " =1+1", "＝1+1"]


def read_csv(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def test_csv_holds_the_filtered_ranking_and_logs_each_person(client, offer, applicants):
    shown = client.get(url("ranking", offer), {"r3": "met"}).context["rows"]
    rows = read_csv(client.get(url("export", offer, "csv"), {"r3": "met"}))
    assert [row["Name"] for row in rows] == ["Inês Zambujal", "Bruno Quaresma"]
    assert [float(row["Score (%)"]) for row in rows] == [round(r.summary.total, 2) for r in shown]
    assert [row["PostgreSQL"] for row in rows] == ["met", "not found"]
    logged = Event.objects.filter(action="exported").values_list("candidate_id", flat=True)
    assert set(logged) == {one.candidate_id for one in applicants[:2]}


@pytest.mark.parametrize("formula", FORMULAS)
def test_text_never_becomes_a_formula(client, offer, applicants, formula):
    Candidate.objects.update(name=formula)
    assert read_csv(client.get(url("export", offer, "csv")))[0]["Name"] == f"'{formula}"
    book = openpyxl.load_workbook(io.BytesIO(client.get(url("export", offer, "xlsx")).content))
    name, score = book.active["B2"], book.active["D2"]
    assert (name.value, name.data_type, score.data_type) == (formula, "s", "n")


def test_the_shortlist_is_the_top_until_someone_is_contacted(client, offer, applicants):
    def listed(**query):
        entries = client.get(url("shortlist", offer), query).context["entries"]
        return [entry.name.split()[0] for entry in entries]

    decide(client, applicants[1:2], "decline", reason="Withdrew")
    assert listed() == ["Inês", "Carla"]
    decide(client, applicants[3:], "contacted")
    assert listed() == ["Duarte"]
    assert listed(ids=applicants[2].pk) == ["Carla"]


def test_an_anonymous_shortlist_explains_without_names(client, offer, applicants):
    text = client.get(url("shortlist", offer), {"anonymous": 1}).text
    assert "Kafka" in text
    assert "Zambujal" not in text
    assert Event.objects.filter(detail="anonymous shortlist").count() == 2


def test_an_export_says_how_to_reach_people_and_where_and_when_they_came_from(
    client, offer, settings
):
    settings.TIME_ZONE = "Europe/Paris"
    came = datetime.datetime(2026, 7, 1, 22, 30, tzinfo=datetime.UTC)
    text = cv_text().replace("\n", "\n+351 912 345 678\n", 1)
    add_person(text, offer, source=Source.MAIL, created_at=came)
    (row,) = read_csv(client.get(url("export", offer, "csv")))
    assert [row[name] for name in ("Phone", "Source", "Applied", "Interview")] == [
        "'+351 912 345 678", "E-mail", "2026-07-02 00:30:00", "",
    ]  # fmt: skip
    book = openpyxl.load_workbook(io.BytesIO(client.get(url("export", offer, "xlsx")).content))
    cells = dict(zip(*book.active.values, strict=True))
    assert (cells["Phone"], cells["Applied"].day) == ("+351 912 345 678", 2)

    offer.blind = True
    offer.save()
    assert read_csv(client.get(url("export", offer, "csv")))[0]["Phone"] == ""
