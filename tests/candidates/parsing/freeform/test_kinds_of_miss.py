"""Kinds of misreading that real CVs showed. The model is not trained on these examples."""

import pytest

from candidates.features.timeline import months_of
from candidates.parsing.added_terms import added_terms
from candidates.parsing.pipeline import parse_document
from tests.candidates.parsing.freeform.typed import (
    RECEIVED,
    degrees,
    document,
    jobs,
    period,
    plain,
    styled,
    wording,
)
from vocabulary.lexicon.builtin import builtin_lexicon, builtin_terms
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.lexicon.terms import Term

TOP = "Marta Quintela\ninbox77@example.org\n\n"
JOB = "# Experience\nBackend Developer, Lumora Lda, Jan 2021 - Dec 2025\n- Built billing services\n"
DEGREE = "# Education\nBSc in History, University of Aveiro, 2014 - 2017\n"


@pytest.mark.parametrize(
    ("opening", "name"),
    [
        ("QUINTELA, Marta S.", "QUINTELA, Marta S."),
        ("Quintela, Marta", "Quintela, Marta"),
        ("Pieter van den Berg", "Pieter van den Berg"),
        ("Resume of Joris van der Meulen", "Joris van der Meulen"),
        ("O D E T E    V I L A R I N H O", "ODETE VILARINHO"),
        ("J E A N - L U C   M O R E L", "JEAN-LUC MOREL"),
        ("D A N A  W H I T L O C K", "DANA WHITLOCK"),
        ("T O M\nW R E N", "TOM WREN"),
        ("Hoja de vida\nNombre: Iñaki de la Fuente Roca", "Iñaki de la Fuente Roca"),
    ],
)
def test_names_in_any_order_and_spacing(opening, name):
    assert wording(plain(f"{opening}\ninbox77@example.org\n{JOB}{DEGREE}").person.name) == name


@pytest.mark.parametrize(
    "heading", ["Hospitality Experience", "Customer Service Experience", "Career so far"]
)
def test_a_heading_with_words_of_its_own_still_opens_jobs(heading):
    earlier = "Receptionist, Hotel Miramar, Jun 2017 - Dec 2020\n- Ran the front desk"
    cv = plain(f"{TOP}{JOB}{DEGREE}# {heading}\n{earlier}")
    assert jobs(cv)[1:] == ["Receptionist @ Hotel Miramar @ 2017-06..2020-12"]
    assert degrees(cv) == ["BSc in History @ University of Aveiro"]


@pytest.mark.parametrize(
    ("head", "job"),
    [
        (
            "**Night Auditor**\nNorvia – Hotels & Leisure",
            "Night Auditor @ Norvia – Hotels & Leisure",
        ),
        ("**Cartographer**\nMaps for Towns", "Cartographer @ Maps for Towns"),
        ("**Brimco / Digital Developer**", "Digital Developer @ Brimco"),
        (
            "**Desarrolladora web** en Tejar Sistemas S.L.",
            "Desarrolladora web @ Tejar Sistemas S.L.",
        ),
    ],
)
def test_names_keep_their_own_punctuation_and_small_words(head, job):
    cv = styled(f"{TOP}# Experience\n{head}\n2019 - 2021\n- Kept the records\n{DEGREE}")
    assert jobs(cv) == [f"{job} @ 2019..2021"]


def test_dates_that_wrap_beside_the_title_and_the_employer_are_one_range():
    cv = styled(f"{TOP}# Experience\nJan 2018 – >> **Tester**\nDec 2019 >> Beta Ltd\n{DEGREE}")
    assert jobs(cv) == ["Tester @ Beta Ltd @ 2018-01..2019-12"]


def test_dates_that_wrap_with_no_gap_before_the_title_are_one_range():
    cv = styled(f"{TOP}# Experience\n06/2018 – **Tester**, Beta Ltd\n11/2019 >> Tested\n{DEGREE}")
    assert jobs(cv) == ["Tester @ Beta Ltd @ 2018-06..2019-11"]


def test_years_before_a_dash_on_successive_lines_are_no_range():
    cv = styled(f"{TOP}# Experience\n2018 – **Tester**, Beta Ltd\n2019 – **Analyst**, Orlo Ltd")
    assert jobs(cv) == ["Tester @ Beta Ltd @ 2018..2018", "Analyst @ Orlo Ltd @ 2019..2019"]


def test_months_under_the_years_are_preferred():
    cv = styled(f"{TOP}# Experience\n**Tester** >> 2010-2011\nBeta Ltd\n(June 2010 - August 2011)")
    assert jobs(cv) == ["Tester @ Beta Ltd @ 2010-06..2011-08"]
    assert not cv.flags


@pytest.mark.parametrize(
    ("head", "unsure"),
    [("Tester, Beta Ltd >> 02/2019 –", False), ("02/2019 – Beta Ltd, Tester", True)],
)
def test_the_newest_job_goes_on_if_a_dash_follows_its_start(head, unsure):
    earlier = "10/2017 – 01/2019 – Orlo Ltd, Clerk\n\n06/2016 – 05/2017 – Tarn Ltd, Cashier"
    newest = plain(f"{TOP}# Experience\n{head}\n\n{earlier}").jobs[0]
    assert (period(newest.dates), newest.dates.unsure) == ("2019-02..now", unsure)


def test_a_title_in_the_plural_is_that_of_each_job_under_it():
    posts = "- Tarn University (2015-2016)\n- Brede College (2012-2013)"
    cv = styled(f"{TOP}# Experience\n**Research Fellowships:**\n{posts}\n{DEGREE}")
    assert [wording(job.title) for job in cv.jobs] == ["Research Fellow"] * 2


def test_text_that_has_lost_its_line_breaks_is_read_and_flagged():
    duties = "Built billing services and kept them running through the year. " * 5
    cv = plain(
        f"Marta Quintela inbox77@example.org Work Experience Backend Developer, Lumora Lda, "
        f"Jan 2021 - Dec 2025 {duties}Tester, Beta Ltd, Mar 2018 - Nov 2020 {duties}"
        "Education BSc in History, University of Aveiro, 2014 - 2017"
    )
    assert jobs(cv) == [
        "Backend Developer @ Lumora Lda @ 2021-01..2025-12",
        "Tester @ Beta Ltd @ 2018-03..2020-11",
    ]
    assert degrees(cv) == ["BSc in History @ University of Aveiro"]
    assert "unbroken_text" in [flag.code for flag in cv.flags]


@pytest.mark.parametrize(
    ("head", "job"),
    [
        ("**Built a web shop for a florist**\nPetalia", "Built a web shop for a florist @ Petalia"),
        ("**Payroll Clerk**\na recruitment agency", "Payroll Clerk @ a recruitment agency"),
        ("**Quenmor (Java, Oracle)**", " @ Quenmor"),
        ("**Motorista**, Orla S/A Transportes", "Motorista @ Orla S/A Transportes"),
    ],
)
def test_titles_and_employers_that_are_described_or_missing(head, job):
    cv = styled(f"{TOP}# Experience\n{head}\n2019 - 2021\n- Kept the records\n{DEGREE}")
    assert jobs(cv) == [f"{job} @ 2019..2021"]


def test_projects_within_a_job_are_not_jobs():
    projects = "Harbour Portal >> 2021 - 2023\n- Built it\nStock Tracker >> 2019 - 2021\n- Ran it"
    cv = styled(f"{TOP}# Experience\n**Consultant, Orlo Ltd** >> 2019 - 2023\n{projects}\n{DEGREE}")
    assert jobs(cv) == ["Consultant @ Orlo Ltd @ 2019..2023"]


def test_a_team_is_not_the_employer():
    cv = plain(f"{TOP}# Experience\nData Analyst | Risk Division | Pellmore\n03/2019 – 08/2023")
    assert [wording(job.employer) for job in cv.jobs] == ["Pellmore"]


def test_each_degree_keeps_its_school_wherever_its_dates_stand():
    cv = plain(
        f"{TOP}{JOB}# Education\nMS Statistics\nHarwick University   2021\nBS Biology\n"
        "Dunmore College   2015 - 2019\nCertificate in Bookkeeping   2022\nOakfield Institute"
    )
    assert degrees(cv) == [
        "MS Statistics @ Harwick University",
        "BS Biology @ Dunmore College",
        "Certificate in Bookkeeping @ Oakfield Institute",
    ]
    assert [period(one.dates) for one in cv.education] == ["2021..2021", "2015..2019", "2022..2022"]


@pytest.mark.parametrize(
    "remark",
    [
        " (did not graduate)",
        " (parte curricular)",
        "\nLeft before the dissertation; no degree awarded",
    ],
)
def test_a_remark_can_say_that_a_degree_is_not_held(remark):
    cv = plain(f"{TOP}{JOB}# Education\nMSc in Physics, University of Aveiro, 2018 - 2020{remark}")
    assert [course.unfinished for course in cv.education] == [True]


@pytest.mark.parametrize(
    "dates",
    [
        "Mar 2019 - Jun 2202",
        "Mar 2019 - Jun 2032",
        "Mar 2029 - Present",
        "Mar 20l9 - Jun 2020",
        "Mar 2019 - Presnt",
        "Maz 2018 - Jun 2020",
    ],
)
def test_a_mistyped_date_is_flagged(dates):
    cv = plain(f"{TOP}{JOB}Tester, Kwanto Ltd, {dates}\n- Tested the shop\n{DEGREE}")
    assert "unreadable_dates" in [flag.code for flag in cv.flags]


@pytest.mark.parametrize(
    ("line", "phones"),
    [
        ("+ 351 912 345 678", ["+ 351 912 345 678"]),
        ("Managed a budget of 1 + 2 500 000", []),
        ("NIF 245 000 111", []),
        ("Student no. 2016 2019 04", []),
        ("Mobile:+919800012345/+919800054321", ["+919800012345", "+919800054321"]),
        ("Título de eleitor: 0441 2278 0191", []),
        ("NHS number 485 777 3456", []),
        ("Numéro de sécurité sociale : 2 85 07 75 114 022 61", []),
        ("Contact number 0917 123 4567", ["0917 123 4567"]),
        ("Tlm: 912 000 111", ["912 000 111"]),
        ("06 12 34 56 78/01 23 45 67 89", ["06 12 34 56 78", "01 23 45 67 89"]),
        ("+44 7700 900123/900124", ["+44 7700 900123"]),
        ("0471/23.45.67", ["0471/23.45.67"]),
        ("Computer Science Student | 912 000 111", ["912 000 111"]),
    ],
)
def test_only_phone_numbers_are_phones(line, phones):
    assert [one.text for one in plain(f"Marta Quintela\n{line}\n{JOB}").person.phones] == phones


@pytest.mark.parametrize("level", ["not fluent", "a few words", "none", "●●●○○"])
def test_a_language_keeps_its_level_as_written(level):
    (german,) = plain(f"{TOP}{JOB}# Languages\nGerman: {level}").languages
    assert german.level.text == level


def test_roles_stacked_over_one_description_share_it():
    cv = plain(
        f"{TOP}# Experience\nPellmore Ltd, Jan 2020 - Dec 2025\nDeveloper, Jan 2020 - Jun 2025\n"
        f"Senior Developer, Jul 2025 - Dec 2025\n- Built all services in Java\n{DEGREE}"
    )
    assert [wording(job.description) for job in cv.jobs] == ["Built all services in Java"] * 2


def test_a_spanish_cv():
    cv = styled(
        "**Lucía Ferrer Soto**\nFecha de nacimiento: 03/04/1990\n# Experiencia laboral\n"
        "**Auxiliar de enfermería** >> Ene. 2020 – Actualidad\nClínica del Valle\n"
        "- Atención a los pacientes de la planta\n# Formación académica\n"
        "**Grado en Enfermería** >> 2015 – 2019\nUniversidad de Murcia\n# Idiomas\nInglés: B2"
    )
    assert jobs(cv) == ["Auxiliar de enfermería @ Clínica del Valle @ 2020-01..now"]
    assert degrees(cv) == ["Grado en Enfermería @ Universidad de Murcia"]
    assert (cv.language, cv.person.birth_date.text) == ("es", "03/04/1990")
    assert [wording(skill.level) for skill in cv.languages] == ["B2"]


def test_terms_that_an_admin_added_help_to_read():
    added = [Term("role", "Zorblat"), Term("language", "Mirandese")]
    terms = added_terms(Lexicon([*builtin_terms(), *added]))
    assert added_terms(builtin_lexicon()) == b""
    for head in ("Zorblat\nQuenmor", "Quenmor\nZorblat"):
        source = document(f"{TOP}# Experience\n{head}\n2019 - 2021\n# Languages\nMirandese")
        cv = parse_document(source, received=RECEIVED, terms=terms).cv
        assert jobs(cv) == ["Zorblat @ Quenmor @ 2019..2021"]
        assert [skill.name.text for skill in cv.languages] == ["Mirandese"]


def test_a_season_counts_as_its_months():
    (job,) = plain(f"{TOP}# Experience\nLifeguard, Seaview Lido, Summer 2019\n{DEGREE}").jobs
    assert months_of(job.dates, RECEIVED) == [(2019 * 12 + 5, 2019 * 12 + 8)]
