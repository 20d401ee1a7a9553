"""Anonymous, badly laid-out IT CVs, and the kinds of misreading that they bring."""

from datetime import date
from pathlib import Path

import pytest
from msgspec.structs import replace

from candidates.parsing.pipeline import parse_bytes
from offers.spec import EducationRequirement, OfferSpec, RoleRequirement, TechnologyRequirement
from scoring.engine.evaluation import KEYWORDS, evaluate
from scoring.engine.labelled import read_trial
from scoring.engine.results import Status
from tests.scoring.engine.cases import job, result, total, wants, worker
from training.generator.career import DATED, Career
from vocabulary.lexicon.builtin import builtin_lexicon

UNTIDY = Path(__file__).parents[2] / "fixtures" / "untidy"
JUNIOR = OfferSpec(
    title="Junior Software Developer",
    roles=(RoleRequirement("Software Developer"),),
    education=(EducationRequirement("Computer Science"),),
    technologies=(TechnologyRequirement("Java"),),
)


def written(text):
    return parse_bytes(text.encode(), received=DATED, as_of=DATED).cv


@pytest.mark.parametrize(("name", "floor"), [("first", 0.87), ("second", 0.85)])
def test_the_ranking_keeps_its_quality(name, floor):
    trial = read_trial(UNTIDY / name, builtin_lexicon(), date(2027, 1, 1), pytest.fail)
    ours, keywords = (
        evaluate(method, [trial], builtin_lexicon())[:, 0].mean()
        for method in ("evidence", KEYWORDS)
    )
    assert ours >= max(floor, keywords + 0.05)


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ("Web API", "WebAPI"),
        ("ASP.NET Web API", "Web API 2"),
        ("Entity Framework", "C#, EF, LINQ"),
        ("MVC", "ASP.NET MVC"),
        ("OOP", "Java"),
        ("Relational databases", "SQL"),
        ("Version control", "SVN"),
        ("Java Spring", "Spring Boot"),
        ("RESTful web services", "REST APIs"),
    ],
)
def test_a_technology_is_met_by_another_wording(asked, said):
    assert result(worker(f"Built the portal with {said}."), wants(asked)).status is Status.MET


def test_another_teams_technology_is_not_ones_own():
    assert total(worker("Worked closely with the Java backend team."), wants("Java")) == 0


def test_a_course_among_the_jobs_is_no_job():
    offer = wants(role="Java Developer", years=1)
    assert result(worker(title="Java Developer course"), offer).status is not Status.MET


def test_years_that_a_summary_states_for_a_role_are_for_a_reader_to_check():
    cv = written("Summary\nJava developer with 8 years of experience in sales.")
    assert result(cv, wants(role="Java Developer", years=3)).status is Status.UNCLEAR


def test_a_degree_has_only_the_area_that_follows_it():
    cv = written("Ann Roe\nPh.D. in Physics moving to software development\nSkills\nPython")
    offer = OfferSpec(education=(EducationRequirement("Computer Science"),))
    assert result(cv, offer).status is Status.NOT_FOUND


def test_a_junior_leads_on_an_offer_for_beginners_and_only_there():
    junior = worker("Java.", title="Junior Software Developer", months=14)
    senior = Career(jobs=[job("Software Developer", "Java.", months=120)])
    assert total(junior, JUNIOR) > total(senior, JUNIOR)
    ordinary = replace(JUNIOR, title="Software Developer")
    assert total(junior, ordinary) < total(senior, ordinary)
