import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from candidates.reading.document import UnreadableFile
from tests.candidates.parsing.parsed import courses, jobs, languages, parse

RESUME = {
    "basics": {"name": "Sam Example", "label": "Developer", "email": "sam@example.org"},
    "work": [
        {"name": "Alfa", "position": "Lead", "startDate": "2020-03", "highlights": ["List<T>"]},
        {"company": "Beta", "position": "Dev", "startDate": "2008-09", "endDate": "June 2019"},
        {"name": "Gama", "position": "Intern", "startDate": "2007", "endDate": "218"},
        {"name": "Delta", "position": "Tester"},
    ],
    "education": [{"institution": "Uni", "studyType": "Master", "area": "Law", "endDate": 2006}],
    "skills": [{"name": "Web", "level": "Advanced", "keywords": ["React"]}],
    "languages": [{"language": "French", "fluency": "B2"}, {"language": "Urdu", "level": "Native"}],
    "volunteer": [{"organization": "Food Bank", "position": "Driver"}],
}


def test_current_and_old_keys():
    cv = parse(json.dumps(RESUME))
    assert jobs(cv) == [
        ("Lead", "Alfa", "2020-03..now"),
        ("Dev", "Beta", "2008-09..2019-06"),
        ("Intern", "Gama", "2007..?"),
        ("Tester", "Delta", ""),
    ]
    assert cv.jobs[0].description.text == "List<T>"
    assert [flag.code for flag in cv.flags] == ["no_dates", "unreadable_dates"]
    assert courses(cv) == [("Master, Law", "Uni", "..2006", False)]
    assert [skill.name.text for skill in cv.skills] == ["Web", "React"]
    assert [language[:2] for language in languages(cv)] == [("French", "B2"), ("Urdu", "Native")]
    assert "Food Bank" in cv.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"basics": {"name": "Sam",}}', "not valid JSON"),
        ('{"colour": "red"}', "JSON Resume"),
        (f"```json\n{json.dumps(RESUME, indent=2)[:-3]}\n```", "not valid JSON"),
    ],
)
def test_other_json_is_refused_with_its_cause(content, cause):
    with pytest.raises(UnreadableFile, match=cause):
        parse(content)


@pytest.mark.parametrize(
    ("end", "dates"), [("09/30/2024", "2024-06-01..2024-09-30"), ("2025", "2024-01-06..2025?")]
)
def test_a_date_of_unknown_order_is_settled_by_another_or_flagged(end, dates):
    job = {"position": "Dev", "startDate": "06/01/2024", "endDate": end}
    assert jobs(parse(json.dumps({"work": [job]}))) == [("Dev", "", dates)]


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(0, 3000) | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("name"), inner),
    max_leaves=3,
)
KEYS = ["name", "position", "startDate", "endDate", "summary", "keywords", "language", "level"]
ENTRIES = st.lists(st.dictionaries(st.sampled_from(KEYS), ANYTHING), max_size=2) | ANYTHING
SECTIONS = ["work", "education", "skills", "languages", "projects", "interests"]


@given(st.dictionaries(st.sampled_from(SECTIONS), ENTRIES))
def test_any_values_parse_and_keep_their_place(sections):
    cv = parse(json.dumps({"basics": {"name": "Sam"}, **sections}))
    assert cv.format == "jsonresume"
    assert "\0" not in cv.text


def test_values_as_other_tools_save_them():
    resume = {
        "basics": {"name": "Jose\u0301 Vale"},
        "education": [
            {"institution": "Alfa", "studyType": "MSc (did not graduate)", "endDate": 2002.0},
            {"institution": "Beta", "studyType": "BSc", "endDate": "2000"},
        ],
    }
    cv = parse(json.dumps(resume).encode())
    assert cv.person.name.text == "José Vale"
    assert [(one.dates.text, one.unfinished) for one in cv.education] == [
        ("2002", True),
        ("2000", False),
    ]
