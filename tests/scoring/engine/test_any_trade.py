"""Skills in free words, licences, and statuses that a careful reader would agree with."""

import pytest

from candidates.parsing.pipeline import parse_bytes
from offers.spec import (
    EducationRequirement,
    LicenceRequirement,
    OfferSpec,
    SkillRequirement,
    TechnologyRequirement,
)
from scoring.engine.results import Status
from tests.scoring.engine.cases import result, total, wants, worker
from training.generator.career import DATED, Career, Degree
from vocabulary.text.levels import Proficiency


def skill(name, **fields):
    return OfferSpec(skills=(SkillRequirement(name, **fields),))


def licence(name):
    return OfferSpec(licences=(LicenceRequirement(name),))


def written(lines):
    text = f"Ana Exemplo\nana@example.org\n\n{lines}".replace(" / ", "\n")
    return parse_bytes(text.encode(), received=DATED, as_of=DATED).cv


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ("kiln calibration", "Calibrated the glass kilns every week"),
        ("loading and unloading", "Unloaded and loaded trucks"),
        ("hedge trimming skills", "Trimmed hedges"),
    ],
)
def test_a_skill_matches_across_word_forms_and_order_and_quotes_the_sentence(asked, said):
    found = result(worker(f"{said}."), skill(asked))
    assert (found.status, found.quotes[0].text) == (Status.MET, said)


def test_words_that_stand_far_apart_are_no_skill():
    career = worker(
        "Bought a kiln for the school and wrote yearly reports about scale calibration."
    )
    assert result(career, skill("kiln calibration")).status != Status.MET


def test_a_skills_years_are_those_of_the_jobs_that_describe_it():
    statuses = [
        result(worker("Trimmed hedges.", months=months), skill("hedge trimming", years=2)).status
        for months in (12, 24)
    ]
    assert statuses == [Status.PARTLY_MET, Status.MET]


@pytest.mark.parametrize(
    ("said", "status", "sentence"),
    [
        ("Certifications / CPA", Status.MET, "Held"),
        ("Summary / Certified Public Accountant with audit experience.", Status.MET, "Held"),
        ("Certifications / CPA, valid until 06/2028", Status.MET, "Held"),
        ("Certifications / CPA (expires 06/2024)", Status.PARTLY_MET, "Expired"),
        ("Certifications / CPA - inactive", Status.PARTLY_MET, "Expired"),
        ("Certifications / CPA (in progress)", Status.PARTLY_MET, "In progress"),
        (
            "Summary / Accountant, currently studying for the CPA exam.",
            Status.PARTLY_MET,
            "In progress",
        ),
        ("Summary / CPA licence pending.", Status.PARTLY_MET, "In progress"),
        (
            "Summary / CPA candidate with 15+ years of audit experience.",
            Status.PARTLY_MET,
            "In pro",
        ),
        ("Summary / Bookkeeper.", Status.NOT_FOUND, "Not named"),
    ],
)
def test_a_licence_is_held_expired_in_progress_or_not_found(said, status, sentence):
    found = result(written(said), licence("CPA license"))
    assert (found.status, found.sentence[: len(sentence)]) == (status, sentence)


def test_a_skill_among_the_certificates_is_the_certificate_of_that_name():
    assert result(written("Certifications / First aid"), licence("First aid")).status == Status.MET
    assert result(written("Skills / First aid"), licence("First aid")).status != Status.MET


def test_one_lapsed_licence_leaves_its_neighbours_alone():
    cv = written("Certifications / CPA (expired), Zorblax operator permit")
    assert result(cv, licence("Zorblax permit")).status == Status.MET


@pytest.mark.parametrize(
    ("task", "status"),
    [("Certified to run the zorblax.", Status.MET), ("Ran the zorblax.", Status.UNCLEAR)],
)
def test_a_licence_that_no_list_knows_needs_a_word_of_holding_it(task, status):
    assert result(worker(task), licence("Zorblax certification")).status == status


def test_a_job_that_needs_the_licence_makes_it_likely_and_an_assistants_does_not():
    nurse, aide = (
        result(worker(title=title), licence("RN license")).status
        for title in ("ICU Nurse", "Nursing Assistant")
    )
    assert nurse in (Status.UNCLEAR, Status.MET)
    assert aide == Status.NOT_FOUND


@pytest.mark.parametrize("name", ["CPA", "Zorblax certification", "hedge trimming"])
def test_what_was_entered_under_tools_matches_just_as_well(name):
    cv = written("Summary / Trimmed hedges. / Certifications / CPA / Zorblax certificate")
    as_tool = OfferSpec(technologies=(TechnologyRequirement(name, level=Proficiency.BASIC),))
    assert result(cv, as_tool).status == Status.MET
    assert total(cv, as_tool) == total(cv, skill(name))


@pytest.mark.parametrize(
    ("asked", "title", "task"),
    [
        ("Registered Nurse", "Certified Nursing Assistant", "Helped the registered nurse."),
        ("Warehouse Worker", "Finance Consultant", "Designed data warehouses."),
        ("Personal Banker", "Personal Chef", "Cooked for a banker."),
        ("Zorblax Fitter", "Assistant Zorblax Fitter", "Carried tools."),
    ],
)
def test_a_title_that_only_sounds_alike_does_not_meet_a_role(asked, title, task):
    assert result(worker(task, title=title), wants(role=asked)).status != Status.MET


@pytest.mark.parametrize(
    "degree", ["BA in History", "Some College (No Degree)", "High School Diploma"]
)
def test_other_studies_do_not_partly_meet_a_degree(degree):
    offer = OfferSpec(education=(EducationRequirement("Accounting"),))
    assert result(Career(degrees=[Degree(degree)]), offer).status == Status.NOT_FOUND


def test_one_mention_is_not_advanced():
    offer = wants("Excel", level=Proficiency.TOP)
    tasks = "Built models in Excel.", "Taught Excel to the team.", "Automated Excel reports."
    assert result(worker(tasks[0], months=96), offer).status == Status.UNCLEAR
    assert result(worker(*tasks, months=96), offer).status == Status.MET
