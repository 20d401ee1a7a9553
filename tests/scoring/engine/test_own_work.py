"""What a CV's writer did is kept, and what others did is not."""

import pytest
from msgspec.structs import replace

from offers.spec import OfferSpec, RoleRequirement, SkillRequirement
from scoring.engine.results import Status
from tests.scoring.engine.cases import job, line, result, wants, worker
from training.generator.career import Career


def status(career, name):
    return result(career, OfferSpec(skills=(SkillRequirement(name),))).status


@pytest.mark.parametrize("name", ["ISO 9001", "ISO 14001", "OSHA 10", "OSHA 30"])
def test_names_that_differ_only_in_a_number_are_all_read(name):
    career = Career(skills=["ISO 9001", "ISO 14001", "OSHA 10", "OSHA 30"])
    assert status(career, name) == Status.MET


@pytest.mark.parametrize(
    ("sentence", "name", "expected"),
    [
        ("Built APIs with the Django framework for developers.", "Django", Status.MET),
        ("Sourced data from Oracle and Teradata for analysts.", "Teradata", Status.MET),
        ("Sourced five Java developers for the bank.", "Java", Status.NOT_FOUND),
        ("Trabalhei com a equipa de Kotlin.", "Kotlin", Status.NOT_FOUND),
        ("Travail avec l'équipe Java.", "Java", Status.NOT_FOUND),
    ],
)
def test_only_other_peoples_tools_are_left_out(sentence, name, expected):
    assert status(worker(sentence), name) == expected


def test_a_recruiter_keeps_the_recruiting_and_not_the_skills_of_those_hired():
    recruiter = worker(
        "Full-cycle recruitment, onboarding and employee relations.",
        "Screened candidates and conducted interviews.",
        "Sourcing Java candidates.",
        "Recruited nurses with wound care skills.",
        title="Recruiter",
    )
    for own in ("Recruiting", "Onboarding", "Employee relations", "Interviewing"):
        assert status(recruiter, own) == Status.MET
    assert status(recruiter, "Java") == status(recruiter, "Wound care") == Status.NOT_FOUND


@pytest.mark.parametrize(
    ("title", "role", "is_job"),
    [
        ("Instructor, Coding Bootcamp", "Instructor", True),
        ("Greenkeeper, Golf Course", "Greenkeeper", True),
        ("Personal Trainer Course", "Personal Trainer", False),
    ],
)
def test_working_at_a_course_is_a_job_and_taking_one_is_not(title, role, is_job):
    assert (result(worker(title=title), wants(role=role)).status == Status.MET) == is_job


@pytest.mark.parametrize("undated", [0, 1])
def test_leaving_out_a_jobs_dates_does_not_make_old_duties_recent(undated):
    offer = OfferSpec("Accountant", roles=(RoleRequirement("Accountant"),))
    jobs = [job("Waiter", "Served tables.", months=100), job("Accountant", "Kept books.", ago=100)]
    dated = line("Duties", Career(jobs=list(jobs)), offer).points
    jobs[undated] = replace(jobs[undated], start=None, end=None)
    assert 0 < line("Duties", Career(jobs=jobs), offer).points <= dated + 0.5


@pytest.mark.parametrize(
    ("career", "name", "expected"),
    [
        (worker("Booked rooms for the management team."), "Team management", Status.UNCLEAR),
        (worker("Met with project managers."), "Project management", Status.UNCLEAR),
        (worker("Joined the Association for Talent Development."), "Talent management", None),
        (worker("Managed a team of six."), "Team management", Status.MET),
        (worker(title="IT Project Manager"), "Project management", Status.MET),
    ],
)
def test_a_skills_words_in_another_sense_do_not_meet_it(career, name, expected):
    assert status(career, name) in ([expected] if expected else [Status.UNCLEAR, Status.NOT_FOUND])


def test_the_line_says_why_loose_words_are_unclear():
    offer = OfferSpec(skills=(SkillRequirement("Project management"),))
    assert "may mean something else" in result(worker("Met with project managers."), offer).sentence


def test_a_listed_spelling_is_quoted_before_loose_words():
    offer = OfferSpec(skills=(SkillRequirement("Project management"),))
    career = worker("Met with project managers.", "Took over the project management.")
    assert result(career, offer).quotes[0].text == "Took over the project management"


def test_an_employers_long_name_earns_nothing():
    employer = "Northern Regional Office of Payroll and Pension Services, Lakeside County"
    assert status(worker("Sold hats.", employer=employer), "Payroll") == Status.NOT_FOUND
