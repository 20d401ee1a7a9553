import json
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given

from candidates.parsing.pipeline import parse_bytes
from offers.spec import EducationRequirement, LanguageRequirement, OfferSpec
from offers.syone import read_offer
from offers.weights import Weights
from scoring.engine.methods import order, score
from tests.scoring.engine.cases import explained, fitting, pool_of, query, results, wants
from training.generator.career import Career, Degree, Job, Row
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.levels import DegreeLevel, Proficiency

FIXTURES = Path(__file__).parents[2] / "fixtures" / "thesis"
RANKED_ON = date(2022, 9, 30)


def f(years):
    return 25 * (1 - 1 / (years + 1))


def ratio(career, offer):
    no_lists = builtin_lexicon().with_related({}, {})
    return explained(career, offer, method="thesis", lexicon=no_lists).sections[0].percent / 100


@pytest.mark.parametrize("name", ["cv.docx", "cv.json", "cv.pdf"])
def test_the_worked_example(outside_data, name):
    data = (outside_data / "thesis" / name).read_bytes()
    cv = parse_bytes(data, received=RANKED_ON, as_of=RANKED_ON).cv
    lexicon = builtin_lexicon().with_related(**json.loads((FIXTURES / "related.json").read_text()))
    offer = read_offer((FIXTURES / "offer.json").read_bytes())
    found = explained(cv, offer, method="thesis", on=RANKED_ON, lexicon=lexicon)
    assert round(found.total, 2) == 71.71
    assert [round(one.percent, 2) for one in found.sections] == [189.16, 50, 50, -2.33]


@pytest.mark.parametrize(
    ("jobs", "years", "points"),
    [
        ([Job("Chief NURSE", (2020, 1), (2022, 1))], None, f(2)),
        ([Job("Nurse", (2020, 1), (2022, 1))] * 2, None, 2 * f(2)),
        ([Job("Nurse", (2015, 1), (2020, 1))], 5, 12.5),
        ([Job("Nurse", (2015, 1), (2019, 12))], 5, -f(1 / 12)),
        ([Job("Nurse", (2024, 12))], 1, f(2)),
        ([Job("Nurse")], None, 0),
        ([Job("Nurses' aide", (2020, 1), (2022, 1))], None, -10),
        ([], 3, -f(3)),
    ],
)
def test_experience(jobs, years, points):
    assert ratio(Career(jobs=jobs), wants(role="Nurse", years=years)) == pytest.approx(points / 25)


@pytest.mark.parametrize(
    ("degrees", "points"),
    [
        ([Degree("MSc in Physics")], 1),
        ([Degree("BSc in Physics"), Degree("PhD in Physics", (2024, 1))], 4),
        ([Degree("MSc in Physics", (2024, 1)), Degree("MSc in Physics")], 1),
        ([Degree("BSc in Physics")], -3),
        ([Degree("PhD in History")], -7),
    ],
)
def test_education(degrees, points):
    offer = OfferSpec(education=(EducationRequirement("Physics", DegreeLevel.MASTER),))
    assert ratio(Career(degrees=degrees), offer) == pytest.approx(points / 5)


@pytest.mark.parametrize(
    ("stated", "required", "expected"),
    [("Native", True, 1), ("Basic", True, -2 / 3), (None, True, -1), ("Basic", False, 0.3 / 0.7),
     (None, False, 0)],
)  # fmt: skip
def test_languages(stated, required, expected):
    career = Career(languages={"French": stated} if stated else {})
    offer = OfferSpec(languages=(LanguageRequirement("French", required=required),))
    assert ratio(career, offer) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("group", "years", "required", "expected"),
    [
        ("tools", None, True, (2 + f(3)) / 28),
        ("tools", 5, True, (2 - f(2)) / 28),
        ("databases", None, True, -3 / 28),
        ("databases", 1, True, (-3 - f(1)) / 28),
        ("tools", None, False, (0.6 + f(3) / 2) / 25.7),
        ("tools", 2, False, (0.6 + f(1.5)) / 25.7),
        ("tools", 5, False, 0.6 / 25.7),
        ("databases", 5, False, 0),
    ],
)
def test_technologies(group, years, required, expected):
    career = Career(rows=[Row("Kafka", "Very Good", "", (2020, 1), (2023, 1), group)])
    assert ratio(career, wants("kafka", years=years, required=required)) == pytest.approx(expected)


def test_an_empty_section_keeps_its_share_and_the_total_stops_at_0():
    offer = OfferSpec(languages=(LanguageRequirement("French"),))
    assert explained(Career(languages={"French": "Native"}), offer, method="thesis").total == 25
    assert explained(Career(), offer, method="thesis").total == 0


def test_ties_at_the_floor_go_by_the_points_below_it():
    offer = OfferSpec(languages=(LanguageRequirement("French", Proficiency.TOP),))
    people = [Career(languages={"French": level}) for level in ("Average", "Basic", "Good")]
    scores = score(pool_of(people), query(offer, "thesis"))
    assert (set(scores.total), order(scores).tolist()) == ({0}, [2, 0, 1])


def test_a_group_without_weight_has_a_ratio_of_0():
    weights = Weights((1, 1, 1, 1), (1, 0, 0, 0))
    assert explained(Career(), wants("Kafka"), method="thesis", weights=weights).total == 0


@given(fitting())
def test_the_explanation_has_the_numbers_of_the_ranking(case):
    career, offer = case
    scores = score(pool_of([Career(), career]), query(offer, "thesis"))
    points = [one.points for one in results(career, offer, method="thesis")]
    assert points == scores.points[1].tolist()
    assert max(sum(points), 0) == pytest.approx(scores.total[1])
