"""Anonymous, badly laid-out IT CVs, and the kinds of misreading that they bring."""

from datetime import date
from pathlib import Path

import pytest
from msgspec.structs import replace

from benchmarks.invented.career import DATED, Career
from candidates.parsing.pipeline import parse_bytes
from offers.spec import EducationRequirement, OfferSpec, RoleRequirement, TechnologyRequirement
from scoring.engine.evaluation import KEYWORDS, evaluate
from scoring.engine.labelled import read_trial
from scoring.engine.results import Status
from tests.scoring.engine.cases import job, result, results, total, wants, worker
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


@pytest.mark.parametrize(("name", "floor"), [("first", 0.89), ("second", 0.93)])
def test_the_ranking_keeps_its_quality(name, floor):
    trial = read_trial(UNTIDY / name, builtin_lexicon(), date(2027, 1, 1), pytest.fail)
    ours, keywords = (
        evaluate(method, [trial], builtin_lexicon())[:, 0].mean()
        for method in ("evidence", KEYWORDS)
    )
    assert ours >= max(floor, keywords + 0.1)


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


@pytest.mark.parametrize(
    ("task", "status"),
    [
        ("Manual testing of web applications developed in Java.", Status.UNCLEAR),
        ("Worked closely with the Java backend team.", Status.UNCLEAR),
        ("Designed and tested services written in Java.", Status.MET),
    ],
)
def test_standing_beside_a_technology_earns_no_years(task, status):
    assert result(worker(task), wants("Java")).status is status


def test_years_in_another_kind_of_role_are_worth_less_and_say_so():
    offer = wants("Java", role="Backend Developer", years=3)
    own, other = (
        results(worker("Used Java.", title=title), offer)[1]
        for title in ("Backend Developer", "Technical Support Engineer")
    )
    assert own.status is other.status is Status.MET
    assert other.points < 0.9 * own.points
    assert "another kind of role" in other.sentence
    assert "another kind of role" not in own.sentence


def test_a_close_title_with_the_offers_stack_meets_the_role():
    offer = wants("C#", "SQL Server", role=".NET Developer", years=3)
    career = worker("Built APIs in C# on SQL Server.", title="Full Stack Developer")
    assert result(career, offer).status is Status.MET


def test_a_course_among_the_jobs_is_no_job():
    offer = wants(role="Java Developer", years=1)
    assert result(worker(title="Java Developer course"), offer).status is not Status.MET


@pytest.mark.parametrize(
    ("summary", "is_met"),
    [
        ("Java developer with 8 years of experience in sales.", False),
        ("After 8 years as a bookkeeper I retrained as a Java developer.", False),
        ("Java developer with 8 years of experience in marketing software.", True),
    ],
)
def test_the_years_of_a_former_trade_stay_with_it(summary, is_met):
    found = result(written(f"Summary\n{summary}"), wants(role="Java Developer", years=3))
    assert (found.status is Status.MET) is is_met


def test_a_degree_has_only_the_area_that_follows_it():
    cv = written("Ann Roe\nPh.D. in Physics moving to software development\nSkills\nPython")
    offer = OfferSpec(education=(EducationRequirement("Computer Science"),))
    assert result(cv, offer).status is Status.PARTLY_MET


def test_a_junior_leads_on_an_offer_for_beginners_and_only_there():
    junior = worker("Java.", title="Junior Software Developer", months=14)
    senior = Career(jobs=[job("Software Developer", "Java.", months=120)])
    assert total(junior, JUNIOR) > total(senior, JUNIOR)
    ordinary = replace(JUNIOR, title="Software Developer")
    assert total(junior, ordinary) < total(senior, ordinary)


def test_studies_count_for_a_role_that_asks_for_no_years():
    found = result(written("Ann Roe\nEducation\nBSc Computer Science, 2022 - 2025"), JUNIOR)
    assert found.status is Status.PARTLY_MET
    assert found.points > 0.7 * found.maximum
    assert [quote.text for quote in found.quotes] == ["BSc Computer Science"]


def test_an_everyday_tool_weighs_half():
    java, git = results(worker("Java."), wants("Java", "Git"))
    assert git.maximum == pytest.approx(java.maximum / 2)
