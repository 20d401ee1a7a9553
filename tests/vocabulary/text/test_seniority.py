import pytest

from vocabulary.text.seniority import Seniority, seniority_of

TITLES = {
    Seniority.JUNIOR: [
        "Student Nurse", "Graduate Project Manager", "Stage - Chef de projet", "Volunteer Tutor",
        "Intern, Office of the President", "Junior Developer",
    ],
    Seniority.PLAIN: [
        "Volunteer Coordinator", "Student Advisor", "Document Controller", "Air Traffic Controller",
        "Lead Generation Specialist", "Junior High School Teacher", "Senior Living Nurse",
    ],
    Seniority.SENIOR: ["Team Lead", "Senior Credit Controller"],
    Seniority.MANAGER: ["Stage Manager", "Financial Controller", "Assistant Director"],
    Seniority.DIRECTOR: ["Director of Volunteer Services", "Head of Graduate Programmes"],
}  # fmt: skip


@pytest.mark.parametrize("level", Seniority)
def test_the_level_of_a_title(level):
    assert [title for title in TITLES[level] if seniority_of(title) != level] == []


@pytest.mark.parametrize(
    ("title", "own"),
    [
        ("Executive Assistant to the CEO", "Executive Assistant"),
        ("Senior Advisor to the President", "Senior Advisor"),
        ("PA to Managing Director", "PA"),
        ("Director’s Secretary", "Secretary"),
        ("Assistente do Diretor", "Assistente"),
        ("Assistante de la directrice", "Assistante"),
    ],
)
def test_nobody_has_the_rank_of_the_person_whom_they_serve(title, own):
    assert seniority_of(title) == seniority_of(own)
