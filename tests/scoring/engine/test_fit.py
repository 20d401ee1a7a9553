"""The lines about the work itself: focus, duties and level."""

import pytest
from msgspec.structs import replace

from offers.spec import OfferSpec, RoleRequirement, SkillRequirement, TechnologyRequirement
from scoring.engine.evidence.core import core_of
from scoring.engine.evidence.level import is_for_beginners
from scoring.engine.results import Status
from tests.scoring.engine.cases import job, line, lines, total, worker
from training.generator.career import Career
from vocabulary.lexicon.builtin import builtin_lexicon

PYTHON = OfferSpec(
    title="Backend Developer (Python)",
    description="What you will do\n- Design REST APIs\n- Tune slow database queries",
    roles=(RoleRequirement("Backend Developer", 2),),
    technologies=tuple(map(TechnologyRequirement, ("Python", "SQL", "Docker", "Linux"))),
)
JAVA_DEVELOPER = worker(
    "Built services in Java with Spring and Hibernate.",
    "Ran Docker, Kafka, Jenkins and Oracle on Linux, with SQL reports.",
    "Wrote a script in Python.",
    title="Java Developer",
    months=96,
)


def core(offer):
    marked = zip(offer.requirements, core_of(offer, builtin_lexicon()), strict=True)
    return [one.name for one, is_core in marked if is_core]


def test_someone_who_works_in_the_stack_beats_someone_who_names_everything():
    specialist = worker("Built Python services in Django.", title="Backend Developer", months=48)
    assert total(specialist, PYTHON) > total(JAVA_DEVELOPER, PYTHON)


def test_words_that_no_work_bears_out_earn_little_however_often_they_are_claimed():
    def gain(career):
        claiming = replace(career, headline=PYTHON.title, skills=["Python", "REST", "Docker"])
        return line("Duties", claiming, PYTHON).points - line("Duties", career, PYTHON).points

    clerk = worker("Filed invoices and answered the phone.", title="Clerk")
    shown = worker("Filed invoices and answered the phone.", "Wrote Python, REST, Docker.")
    assert 0 < gain(clerk) < line("Duties", shown, PYTHON).points
    twice = replace(
        clerk, headline=PYTHON.title, summary=f"9 years of experience as {PYTHON.title}"
    )
    once = replace(clerk, headline=PYTHON.title)
    assert line("Duties", twice, PYTHON).points <= line("Duties", once, PYTHON).points


def test_a_title_with_all_the_roles_words_is_related_though_the_lists_know_it_as_another():
    offer = OfferSpec(roles=(RoleRequirement("Java Developer", 2),))
    found = line("Java Developer", worker(title="Java Front End Developer"), offer)
    assert found.status == Status.PARTLY_MET


def test_focus_says_why_it_is_only_partly_met_when_every_month_fits():
    mixed = worker("Wrote Python.", "Wrote Java.", "Ran Spring.", title="Java Developer")
    found = line("Focus", mixed, PYTHON)
    assert found.status == Status.PARTLY_MET
    assert "36 of the last 36 months worked; counted at" in found.sentence


def test_focus_tells_the_months_in_which_the_stack_was_the_main_one():
    jobs = [job("Backend Developer", "Built Python services.", months=40)]
    career = Career(jobs=[*jobs, job("Waiter", "Served tables.", months=8, ago=40)])
    found = line("Focus", career, PYTHON)
    assert found.sentence.startswith("Python was the main stack in 40 of the last 48 months worked")
    assert found.quotes[0].text == "Built Python services"


def test_each_duty_stands_beside_the_sentence_that_answers_it():
    career = worker(
        "Tuned the slowest queries of the database.", "Led stand-ups.", "Designed a REST API."
    )
    assert [(one.answers, one.text) for one in line("Duties", career, PYTHON).quotes] == [
        ("Design REST APIs", "Designed a REST API"),
        ("Tune slow database queries", "Tuned the slowest queries of the database"),
    ]


def test_an_offer_without_a_description_compares_its_title_and_skills():
    found = line("Duties", JAVA_DEVELOPER, replace(PYTHON, description=""))
    assert found.points > 0
    assert "Docker" in found.quotes[0].text


def test_the_core_is_the_role_and_what_the_title_names_or_else_what_has_years():
    assert core(PYTHON) == ["Backend Developer", "Python"]
    stack = TechnologyRequirement("Python"), TechnologyRequirement("SQL", years=3)
    assert core(replace(PYTHON, title="Developer", technologies=stack)) == [
        "Backend Developer",
        "SQL",
    ]


def test_under_a_general_title_the_language_that_the_advert_keeps_naming_is_core():
    stack = TechnologyRequirement("PHP"), TechnologyRequirement("MySQL")
    offer = replace(PYTHON, title="Developer", technologies=stack)
    about = "Our focus is on PHP. You will write clean PHP, so you need PHP and MySQL."
    assert core(replace(offer, description=about)) == ["Backend Developer", "PHP"]
    assert core(replace(offer, description=f"{about} MySQL matters.")) == ["Backend Developer"]


def test_a_recruiter_can_change_the_core():
    stack = TechnologyRequirement("Python", core=False), TechnologyRequirement("Java", core=True)
    offer = replace(PYTHON, technologies=stack, skills=(SkillRequirement("reports", core=True),))
    assert core(offer)[:2] == ["Backend Developer", "Java"]
    assert line("Focus", JAVA_DEVELOPER, offer).sentence.startswith("Java was the main stack")


@pytest.mark.parametrize(
    ("asked", "best", "side"),
    [
        ("Junior Accountant", "Junior Accountant", "above"),
        ("Finance Director", "Finance Director", "below"),
    ],
)
def test_level_goes_by_recent_titles(asked, best, side):
    offer = OfferSpec(title=asked, roles=(RoleRequirement("Accountant or Finance Director"),))
    at_level, senior = (
        line("Level", worker(title=one), offer) for one in (best, "Senior Accountant")
    )
    assert at_level.status == Status.MET
    assert at_level.points > senior.points
    assert f"{side} the offer's level" in senior.sentence
    assert senior.quotes[0].text == "Senior Accountant"


@pytest.mark.parametrize(
    ("title", "description", "years", "expected"),
    [
        ("Accountant", "An entry-level post: we will teach you.", None, True),
        ("Accountant", "Procuramos recém-licenciados.", None, True),
        ("Accountant", "Débutants acceptés.", 1, True),
        ("Associate Accountant", "", None, True),
        ("Accountant I", "", None, True),
        ("Accountant", "You will coach entry-level accountants.", None, False),
        ("Accountant", "You will train our recent graduates.", 5, False),
        ("Executive Assistant", "", 5, False),
        ("Sales Associate", "", None, False),
        ("Student Accounts Officer", "", None, False),
    ],
)
def test_an_offer_is_for_beginners_by_its_title_or_its_advert(title, description, years, expected):
    offer = OfferSpec(title, description, roles=(RoleRequirement(title, years),))
    assert is_for_beginners(offer) == expected


def test_a_plain_title_is_a_start_only_if_the_other_work_came_first():
    offer = OfferSpec("Junior Accountant", roles=(RoleRequirement("Accountant"),))

    def level(*titles):
        jobs = [job(title, months=30, ago=30 * n) for n, title in enumerate(titles)]
        return line("Level", Career(jobs=jobs), offer).status

    assert level("Accountant", "Waiter") == Status.MET
    assert level("Waiter", "Accountant") == level("Accountant") == Status.PARTLY_MET


def test_the_level_line_can_be_switched_off_and_the_others_take_its_points():
    shown = lines(JAVA_DEVELOPER, replace(PYTHON, judge_level=False))
    assert "Level" not in [one.name for one in shown]
    assert sum(one.maximum for one in shown) == pytest.approx(100)


def test_a_rare_skill_weighs_more_than_a_common_one():
    offer = replace(PYTHON, technologies=tuple(map(TechnologyRequirement, ("Airflow", "Excel"))))
    rare, common = (line(name, JAVA_DEVELOPER, offer) for name in ("Airflow", "Excel"))
    assert rare.maximum > common.maximum
    assert not common.rare


def test_a_headline_does_not_outweigh_the_jobs():
    offer = OfferSpec(title="Accountant", roles=(RoleRequirement("Accountant", 2),))
    boasting = replace(worker("Served tables.", title="Waiter"), headline="Senior Accountant")
    assert total(boasting, offer) < total(worker(title="Accountant", months=6), offer)


def test_duties_done_in_another_stack_count_for_less_and_say_so():
    assert "was not central to any job" in line("Duties", JAVA_DEVELOPER, PYTHON).sentence
    specialist = worker("Designed REST APIs in Python.", title="Backend Developer")
    assert "counted at" not in line("Duties", specialist, PYTHON).sentence


def test_a_long_past_adds_a_little_to_the_duties_and_takes_nothing_from_them():
    now = job("Backend Developer", "Designed REST APIs in Python for a bank.", months=70)
    duties = line("Duties", Career(jobs=[now]), PYTHON).points

    def with_earlier(task, ago):
        return line("Duties", Career(jobs=[now, job("Clerk", task, ago=ago)]), PYTHON).points

    fitting = "Tuned slow database queries in SQL."
    assert with_earlier("Served tables.", 80) == pytest.approx(duties)
    assert duties < with_earlier(fitting, 80) < with_earlier(fitting, 6)


@pytest.mark.parametrize(
    ("skill", "shown", "lookalike"),
    [
        ("1099 reporting", "Did the 1099 reporting.", "Helped with reporting."),
        ("Imaging", "Did the imaging of laptops.", "Chose images for the site."),
    ],
)
def test_a_skills_number_or_everyday_word_must_stand_as_written(skill, shown, lookalike):
    offer = OfferSpec(skills=(SkillRequirement(skill),))
    assert line(skill, worker(shown), offer).status == Status.MET
    assert line(skill, worker(lookalike), offer).status == Status.UNCLEAR
