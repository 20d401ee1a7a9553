"""A doubtful job is flagged, a sound one is not, and a failed one costs nothing else."""

import pytest

from candidates.parsing.builder import Context
from candidates.parsing.freeform import parser
from candidates.parsing.masking import identity_spans
from candidates.parsing.pipeline import parse_document
from tests.candidates.parsing.freeform.typed import RECEIVED, document, jobs, styled
from tests.scoring.engine.cases import total, wants

TOP = "**Alex Marlowe**\nalex@example.com\n# Experience\n"


def codes(markup):
    return [flag.code for flag in styled(TOP + markup).flags if flag.code != "kind_unsure"]


def printed(markup, *, wrapped):
    """Every line is a paragraph of its own, except those after the `wrapped` ones."""
    source = document(TOP + markup)
    source.printed = True
    for above, line in zip(source.lines, source.lines[1:], strict=False):
        above.wrapped = above.text.endswith(wrapped)
        line.gap = 0 if above.wrapped else max(line.gap, 1.5)
    return parser.parse(source, Context(RECEIVED))


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("**Vrelkin** | Orlo Ltd >> 2019 - 2021", ["unsure_title"]),
        ("**Buyer** | Orlo Ltd", ["no_dates"]),
        ("**Orlo Ltd** >> 2019 - 2021\n- Kept the ledgers", ["no_title"]),
        ("**Buyer** | Orlo | Leeds >> 2019 - 2021", []),
        ("**Buyer**, Orlo >> 2019 - 2021\n- Replaced the ledgers kept by hand since 2004", []),
    ],
)
def test_only_doubtful_jobs_are_flagged(markup, expected):
    assert codes(markup) == expected


def test_a_wrapped_sentence_that_ends_in_a_year_opens_no_job():
    markup = "**Buyer**, Orlo >> 2019 - 2021\n- Replaced the ledgers kept by hand\nsince 2004"
    source = document(TOP + markup)
    source.printed = source.lines[-2].wrapped = True
    source.lines[-1].fragments[0].left = source.lines[-2].fragments[0].left
    assert jobs(parser.parse(source, Context(RECEIVED))) == ["Buyer @ Orlo @ 2019..2021"]


def test_spacing_shows_that_a_title_wrapped():
    cv = printed(
        "**Gestor das Unidades**\n**Industriais da Beira Alta**\nOrlo | Maio 2019 - Junho\n2021\n\n"
        "**Comprador**\nPemble | 2017 - 2019\n\n**Motorista**\nTarvel | 2015 - 2017",
        wrapped=("Unidades", "Junho"),
    )
    assert jobs(cv)[0] == "Gestor das Unidades Industriais da Beira Alta @ Orlo @ 2019-05..2021-06"


def test_skills_listed_after_the_last_job_are_not_part_of_it():
    cv = styled(
        f"{TOP}Clerk, Orlo, 2019 - 2021\nFiled the post.\n\nProgramming languages: Java, C#"
    )
    assert cv.jobs[0].description.text == "Filed the post."
    assert [skill.name.text for skill in cv.skills] == ["Java", "C#"]


def test_every_employer_under_one_title_earns_its_years():
    listed = styled(f"{TOP}**Data Analyst**\nOrlo, 2019 - 2021\nPemble, 2016 - 2018")
    apart = styled(f"{TOP}Data Analyst, Orlo, 2019 - 2021\nData Analyst, Pemble, 2016 - 2018")
    offer = wants(role="Data Analyst", years=8)
    assert total(listed, offer) == total(apart, offer) > 0


def test_a_fault_in_reading_jobs_leaves_the_rest_to_be_scored(monkeypatch):
    def fail(*_):
        raise IndexError

    monkeypatch.setattr(parser, "read_entries", fail)
    cv = styled(f"{TOP}Clerk, Orlo, 2019 - 2021\n- Wrote Kotlin apps\n# Skills\nJava, SQL")
    assert "no_jobs" in [flag.code for flag in cv.flags]
    assert [section.kind for section in cv.sections] == ["personal", "experience", "skills"]
    assert [skill.name.text for skill in cv.skills] == ["Java", "SQL"]
    assert min(total(cv, wants("Kotlin")), total(cv, wants("Java"))) > total(cv, wants("Rust"))


def test_jobs_lost_under_another_heading_are_flagged():
    cv = styled("Alex Marlowe\n# References\nBuyer, Orlo, 2019 - 2021\n# Education\nBSc Physics")
    assert "unplaced_dates" in [flag.code for flag in cv.flags]


def test_a_job_with_no_employer_among_jobs_that_have_one_is_flagged():
    named = "**Buyer**, Orlo Ltd >> 2019 - 2021\n**Clerk**, Tarvel Ltd >> 2017 - 2019\n"
    assert codes(named + "**Cashier** >> 2015 - 2017") == ["no_employer"]


def test_an_end_date_set_over_its_start_is_one_period():
    cv = styled(
        f"{TOP}June 2021 >> **Buyer**\nMarch 2019 >> Orlo Ltd\n\n"
        "May 2018 >> **Clerk**\nApril 2016 >> Tarvel Ltd"
    )
    assert jobs(cv) == [
        "Buyer @ Orlo Ltd @ 2019-03..2021-06",
        "Clerk @ Tarvel Ltd @ 2016-04..2018-05",
    ]


def test_a_heading_in_the_margin_does_not_cut_the_job_beside_it():
    source = document(
        "**Alex Marlowe**\nalex@example.com\n\n**Buyer**, Orlo Ltd\n"
        "**Experience** >> March 2019 - June 2021\n- Kept the ledgers"
    )
    source.lines[2].fragments[0].left = source.lines[3].fragments[1].left
    assert jobs(parser.parse(source, Context(RECEIVED))) == ["Buyer @ Orlo Ltd @ 2019-03..2021-06"]


def test_a_cv_with_no_name_or_headings_keeps_its_titles_whole():
    cv = styled(
        "Technical Recruiter\n2021 – Present Talent Acquisition Specialist, staffing agency\n"
        "Screening junior developers.\n2018 – 2021 HR coordinator"
    )
    assert [job.title.text for job in cv.jobs] == [
        "Talent Acquisition Specialist",
        "HR coordinator",
    ]


def test_skills_in_the_letterhead_are_skills():
    cv = styled("DevOps Engineer\nSkills: AWS, Docker\n# Experience\nClerk, Orlo, 2019 - 2021")
    assert [skill.name.text for skill in cv.skills] == ["AWS", "Docker"]


@pytest.mark.parametrize(
    "parts",
    [
        ["January 2019–", "November", "2021"],
        ["January", "2019–November", "2021"],
        ["January", "2019 –", "November", "2021"],
    ],
)
def test_a_range_wrapped_over_several_lines_of_a_margin_keeps_its_end(parts):
    beside = ["**Buyer**, Orlo Ltd", "Ran the tenders for parts", "and met suppliers", "each week"]
    lines = "\n".join(f"{part} >> {text}" for part, text in zip(parts, beside, strict=False))
    cv = styled(f"# Experience\n{lines}\n\n2015 – 2018 >> **Clerk**, Tarvel Ltd")
    assert jobs(cv) == ["Buyer @ Orlo Ltd @ 2019-01..2021-11", "Clerk @ Tarvel Ltd @ 2015..2018"]
    assert "met suppliers" in cv.jobs[0].description.text


def test_years_one_under_the_other_stay_with_their_own_jobs():
    heads = ["2021 >> **Buyer**, Orlo Ltd", "2019 - 2020 >> **Clerk**, Tarvel Ltd"]
    cv = styled("\n".join(["# Experience", *heads, "2018 >> **Cashier**, Brimco Ltd"]))
    assert [job.dates.text for job in cv.jobs] == ["2021", "2019 - 2020", "2018"]


def test_an_employer_with_its_address_is_no_personal_detail():
    cv = styled(
        "**Mia Chen**\nAddress: 4 Mill Lane, Leeds\n\n# Experience\nDates >> 2019 - 2021\n"
        "Position >> Buyer\nEmployer / Address >> Orlo Ltd / Leeds"
    )
    assert jobs(cv) == ["Buyer @ Orlo Ltd @ 2019..2021"]
    hidden = [cv.text[start:end] for start, end in identity_spans(cv)]
    assert any("Mill Lane" in one for one in hidden)
    assert not any("Orlo" in one for one in hidden)


@pytest.mark.parametrize(
    ("printed", "address"),
    [
        ("mia-\nchen@example.com", "miachen@example.com"),
        ("mia- >> Buyer\nchen@example.com", "miachen@example.com"),
        ("chen@example.com", "chen@example.com"),
    ],
)
def test_a_hyphenated_address_is_taken_whole_from_its_link(printed, address):
    page = document(f"**Mia Chen**\n{printed}\n\n# Experience\n**Buyer**, Orlo Ltd >> 2019 - 2021")
    page.links = ["mailto:miachen@example.com"]
    assert parse_document(page, received=RECEIVED).cv.person.emails[0].text == address


@pytest.mark.parametrize("dates", ["June\n2019 – August 2019", "June\n- August 2019"])
def test_a_range_that_runs_over_the_right_edge_keeps_its_start(dates):
    cv = styled(f"{TOP}**Orlo Ltd** >> {dates}\n__Buyer__\n- Ran the tenders")
    assert jobs(cv) == ["Buyer @ Orlo Ltd @ 2019-06..2019-08"]


def test_an_address_in_capitals_is_joined_where_it_wraps():
    cv = styled("**Mia Chen**\nMIA.CHEN@EXAMPLE.C\nOM\n# Experience\nBuyer, Orlo >> 2019 - 2021")
    assert [email.text for email in cv.person.emails] == ["MIA.CHEN@EXAMPLE.COM"]


def test_a_referees_address_under_a_job_is_not_the_applicants():
    job = "**Buyer**, Orlo Ltd >> 2019 - 2021\n- Ran the tenders\n- Reference: r.katz@example.com"
    assert styled(f"**Mia Chen**\n# Experience\n{job}").person.emails == []


def test_a_name_that_wraps_beside_the_contacts_is_whole():
    source = document(
        "MIN JUN >> Port Tarn, NY\nHA >> minjun.ha@example.com\n932.555.0100\n# Experience\n"
        "**Buyer**, Orlo Ltd >> 2019 - 2021"
    )
    for line in source.lines[:2]:
        line.fragments[0].size = 22
    assert parser.parse(source, Context(RECEIVED)).person.name.text == "MIN JUN HA"
