"""LinkedIn's PDF and the printed Europass."""

from datetime import date

import pytest

from candidates.parsing.pipeline import parse_bytes, parse_document
from candidates.reading.document import Document, Fragment, Line
from tests.candidates.parsing.freeform.typed import RECEIVED, degrees, jobs, wording


def export(*lines):
    """Each line is its left edge, its type size and its text."""
    return Document(
        "pdf",
        [
            Line(text, [Fragment(text, left, left + 100, size)], column=int(left > 200), gap=5)
            for left, size, text in lines
        ],
        metadata={"author": "LinkedIn"},
        printed=True,
    )


def test_linkedin_roles_under_one_employer(sample):
    cv = parse_bytes((sample / "cvs" / "cv01.pdf").read_bytes(), received=RECEIVED).cv
    assert cv.format == "linkedin"
    assert jobs(cv)[:2] == [
        "Senior Tech Recruiter @ Caravel Talent Partners @ 2024-01..now",
        "IT Recruiter @ Caravel Talent Partners @ 2021-03..2023-12",
    ]
    assert wording(cv.jobs[0].location) == "Lisbon, Portugal"
    assert cv.person.headline.text.endswith("DevOps engineers")
    assert cv.flags == []


@pytest.mark.parametrize(
    ("headings", "dates"),
    [
        (("Berufserfahrung", "Ausbildung"), "März 2022 - Present (2 Jahre 9 Monate)"),
        (("Опыт работы", "Образование"), "март 2022 - Present (2 года 9 месяцев)"),
        (("Experiencia", "Educación"), "marzo\xa0de\xa02022\xa0-\xa0Present\xa0(2 años 9 meses)"),
    ],
)
def test_linkedin_in_any_language_and_its_own_date(headings, dates):
    source = export(
        (22, 13, "Kontakt"),
        (22, 10.5, "ida@example.com"),
        (224, 26, "Ida Brandt"),
        (224, 12, "Hamburg"),
        (224, 15.8, headings[0]),
        (224, 12, "Nordlicht"),
        (224, 11.5, "Leiterin Einkauf und"),
        (224, 11.5, "Logistik"),
        (224, 10.5, dates),
        (224, 15.8, headings[1]),
        (224, 12, "Hochschule Nord"),
        (224, 10.5, "Bachelor, Logistik · (2017 - 2019)"),
        (224, 12, "Gymnasium Elbe"),
    )
    cv = parse_document(source, received=RECEIVED).cv
    assert jobs(cv) == ["Leiterin Einkauf und Logistik @ Nordlicht @ 2022-03..now"]
    assert degrees(cv) == ["Bachelor, Logistik @ Hochschule Nord", " @ Gymnasium Elbe"]
    assert (cv.person.name.text, cv.person.emails[0].text) == ("Ida Brandt", "ida@example.com")
    assert cv.dated == date(2024, 11, 30)


@pytest.mark.parametrize("file", ["cv11.pdf", "cv13.pdf", "cv20.pdf"])
def test_europass_grids_give_a_level_for_each_ability(sample, file):
    cv = parse_bytes((sample / "cvs" / file).read_bytes(), received=RECEIVED).cv
    assert cv.format == "europass_print"
    mother_tongue, english = cv.languages[:2]
    assert "materna" in mother_tongue.level.text
    assert all((english.listening, english.reading, english.speaking, english.writing))
    assert not any("Utilizador" in skill.name.text for skill in cv.skills)
