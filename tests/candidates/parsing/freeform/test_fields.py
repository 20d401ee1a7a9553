import io

import pytest
from reportlab.pdfgen import canvas

from candidates.parsing.pipeline import parse_bytes
from tests.candidates.parsing.freeform.typed import (
    RECEIVED,
    degrees,
    jobs,
    period,
    plain,
    styled,
    wording,
)
from vocabulary.text.levels import Proficiency
from vocabulary.text.proficiency import read_proficiency

TOP = "Alex Marlowe\nalex@example.com\n"
JOB = "# Experience\nTester, Alfa Ltd, 2019 - 2021\n"


def codes(cv):
    return [flag.code for flag in cv.flags if flag.code != "kind_unsure"]


def languages(cv):
    return [(skill.name.text, wording(skill.level)) for skill in cv.languages]


@pytest.mark.parametrize(
    ("opening", "name"),
    [
        ("Curriculum Vitae\nInês d'Almeida Sá\nines@example.com", "Inês d'Almeida Sá"),
        ("CURRICULUM VITAE – RUI COSTA\nLisboa", "RUI COSTA"),
        ("Dr. Priya Raman, PhD\nData Scientist", "Priya Raman"),
        ("Sales Manager\nJames Baker\njbaker@example.com", "James Baker"),
        ("Anne LE GALL – Comptable\n06 39 98 00 01", "Anne LE GALL"),
        ("RESUME\nFather's Name: Ramesh Iyer\nName: Kavya Iyer\niyer@example.com", "Kavya Iyer"),
        ("Nom : DUPONT\nPrénom : Marie", "DUPONT Marie"),
        ("Nome completo >> João Pedro dos Santos", "João Pedro dos Santos"),
        ("**MiaChen**\nmia.chen@example.com", "Mia Chen"),
        ("**MIA CHEN 312.555.0100**\ninbox77@example.com", "MIA CHEN"),
        ("tom okafor\ntom.okafor@example.com", "tom okafor"),
        ("Mia Chen | mia@example.com | (312) 555-0100", "Mia Chen"),
        ("Rua das Flores 12\n4000-100 Porto\nSara Brito\nsara.brito@example.com", "Sara Brito"),
    ],
)
def test_name(opening, name):
    assert wording(styled(f"{opening}\n{JOB}").person.name) == name


def test_a_missing_name_is_flagged_and_not_invented():
    cv = styled(f"Curriculum Vitae\nSoftware Engineer\n{JOB}")
    assert cv.person.name is None
    assert codes(cv) == ["no_name"]


def test_contacts_and_personal_details():
    person = styled(
        "Rui Costa\nContabilista\nMorada: Rua do Sol 3, Faro\n"
        "Tel.: +351 900 000 001 | rui@example.com | linkedin.com/in/rui-example\n"
        f"Data de nascimento: 03/04/1990 | Nacionalidade: Portuguesa | Sexo: Masculino\n{JOB}"
    ).person
    assert wording(person.headline) == "Contabilista"
    assert wording(person.address) == "Rua do Sol 3, Faro"
    assert [value.text for value in person.emails + person.phones + person.links] == [
        "rui@example.com",
        "+351 900 000 001",
        "linkedin.com/in/rui-example",
    ]
    details = (person.birth_date, person.nationality, person.gender)
    assert list(map(wording, details)) == ["03/04/1990", "Portuguesa", "Masculino"]


def test_a_referee_is_not_the_applicant():
    cv = styled(
        f"Alex Marlowe\n{JOB}# References\nSam Holt, Manager\nsam@example.com\n+44 7700 900123"
    )
    assert (cv.person.emails, cv.person.phones, len(cv.jobs)) == ([], [], 1)


def test_an_icon_drawn_as_a_letter_is_not_part_of_the_address():
    assert styled(f"John Doe\nBjohn@doe.org\n{JOB}").person.emails[0].text == "john@doe.org"


def test_an_address_wrapped_in_mid_word_is_whole():
    cv = styled(f"Alex Marlowe\nalex.marlowe@example.co\nm\n{JOB}")
    assert cv.person.emails[0].text == "alex.marlowe@example.com"


def test_a_whole_address_takes_nothing_from_the_next_line():
    cv = styled(f"Alex Marlowe\nalex@example.ca\nmarlowe.dev\n{JOB}")
    assert cv.person.emails[0].text == "alex@example.ca"


def test_a_year_left_blank_in_a_template_keeps_its_wording():
    (job,) = styled(f"{TOP}# Experience\nTester, Alfa Ltd\nMay 20XX - June 20XX").jobs
    assert (job.dates.text, job.dates.periods) == ("May 20XX - June 20XX", [])
    assert job.dates.unsure


def test_a_heading_that_only_its_look_reveals_ends_the_section():
    cv = styled(f"{TOP}# Education\nBSc Art, Tarn College\n# Exhibitions\nTarn Institute, 2019")
    assert degrees(cv) == ["BSc Art @ Tarn College"]


def test_two_columns_do_not_mix():
    page = canvas.Canvas(pdf := io.BytesIO())
    columns = {
        60: ["Idiomas", "Inglês C1", "Francês A2"],
        260: [
            "Experiência",
            "Programador Java, 01/2020 - 12/2022",
            "Criação de APIs para pagamentos",
        ],
    }
    page.drawString(60, 800, "Rui Costa")
    for left, lines in columns.items():
        for number, line in enumerate(lines):
            page.setFont("Helvetica" if number else "Helvetica-Bold", 10 if number else 13)
            page.drawString(left, 750 - 16 * number, line)
    page.save()
    cv = parse_bytes(pdf.getvalue(), received=RECEIVED).cv
    assert jobs(cv) == ["Programador Java @  @ 2020-01..2022-12"]
    assert languages(cv) == [("Inglês", "C1"), ("Francês", "A2")]


def test_jobs_with_no_blank_line_between_them():
    cv = plain("QA, Alfa, 01/2018-12/2019\nDev, Beta, 01/2020-12/2021\nLead, Gama, 01/2022-12/2022")
    assert jobs(cv) == [
        "QA @ Alfa @ 2018-01..2019-12",
        "Dev @ Beta @ 2020-01..2021-12",
        "Lead @ Gama @ 2022-01..2022-12",
    ]


def test_years_are_not_a_phone_number():
    cv = plain(f"{TOP}Licenciatura 2011 2014")
    assert cv.person.phones == []
    assert (degrees(cv), cv.jobs) == (["Licenciatura @ "], [])


def test_a_degree_with_no_heading_is_not_work():
    cv = plain(f"{TOP}Mestrado em Estatística, Universidade Exemplo set 2019 – jul 2021")
    assert degrees(cv) == ["Mestrado em Estatística @ Universidade Exemplo"]
    assert (period(cv.education[0].dates), cv.jobs) == ("2019-09..2021-07", [])


def test_jobs_with_no_dates_are_kept_and_flagged():
    cv = styled(f"{TOP}# Experience\n**Cook**\nThe Anchor\n- Grill\n**Waiter**\nCafe Rio\n- Tables")
    assert jobs(cv) == ["Cook @ The Anchor @ ", "Waiter @ Cafe Rio @ "]
    assert codes(cv) == ["no_dates", "no_dates"]


def test_a_guess_between_title_and_employer_is_flagged():
    cv = styled(f"{TOP}# Experience\nQuenmor\nZorblat\n2019 - 2021")
    assert cv.jobs[0].title.unsure
    assert "unsure_title" in codes(cv)


def test_unreadable_dates_are_flagged():
    cv = styled(f"{TOP}# Experience\nTester, Alfa Ltd >> 2016 - 218")
    assert cv.jobs[0].dates.unsure
    assert codes(cv) == ["unreadable_dates"]


def test_a_period_that_is_in_no_job_is_flagged():
    cv = styled(f"{TOP}{JOB}- Before that I spent 2012 - 2018 in various kitchens around the coast")
    assert codes(cv) == ["unplaced_dates"]


def test_a_job_holds_its_description_and_technologies():
    cv = styled(f"{TOP}{JOB}- Wrote tests\nStack: C#, C++, .NET\n# Skills\nSQL")
    (job,) = cv.jobs
    assert job.description.text == "Wrote tests\nStack: C#, C++, .NET"
    assert job.technologies.text == "C#, C++, .NET"
    assert cv.text[slice(*job.span)].endswith(".NET")
    assert cv.flags == []


@pytest.mark.parametrize(
    "heading",
    ["E X P E R I Ê N C I A", "2. Work Experiance:", "EXPÉRIENCES PROFESSIONNELLES (suite)"],
)
def test_odd_headings(heading):
    cv = styled(f"{TOP}{heading}\nTester, Alfa Ltd, 2019 - 2021")
    assert cv.text[slice(*cv.sections[1].span)].startswith((heading, heading.replace(" ", "")))
    assert cv.sections[1].kind == "experience"


def test_levels_in_one_line():
    cv = plain(f"{TOP}Português (materna); Inglês: C1; Francês: noções")
    levels = [read_proficiency(skill.level.text, spoken=True) for skill in cv.languages]
    assert levels == [Proficiency.TOP, Proficiency.VERY_GOOD, Proficiency.BASIC]


@pytest.mark.parametrize(
    ("section", "expected"),
    [
        ("Native Portuguese, fluent English", [("Portuguese", "Native"), ("English", "fluent")]),
        ("Fluent in English and French", [("English", "Fluent"), ("French", "Fluent")]),
        ("Inglês e espanhol: avançado", [("Inglês", "avançado"), ("espanhol", "avançado")]),
        (
            "**Anglais**\nCourant\n**Italien**\nNotions",
            [("Anglais", "Courant"), ("Italien", "Notions")],
        ),
        ("English >> Hindi\nFluent >> Native", [("English", "Fluent"), ("Hindi", "Native")]),
        ("English, Hindi, Tamil", [("English", ""), ("Hindi", ""), ("Tamil", "")]),
        ("Python, Java", []),
    ],
)
def test_languages(section, expected):
    assert languages(styled(f"{TOP}{JOB}# Languages\n{section}")) == expected


@pytest.mark.parametrize(
    "section",
    [
        "Idioma >> Leitura >> Escrita >> Conversação\nInglês >> Avançado >> Bom >> Básico",
        "Inglês – leitura: Avançado, escrita: Bom, conversação: Básico",
        "Inglês\nLeitura Avançado\nEscrita Bom\nConversação Básico",
    ],
)
def test_a_level_for_each_ability(section):
    (english,) = styled(f"{TOP}{JOB}# Idiomas\n{section}").languages
    abilities = (english.reading, english.writing, english.speaking)
    assert list(map(wording, abilities)) == ["Avançado", "Bom", "Básico"]


def test_a_nationality_or_a_subject_is_not_a_language():
    cv = styled(
        f"{TOP}Nationality: French\nBusiness Analyst\n{JOB}"
        "# Skills\nGood knowledge of Portuguese tax law"
    )
    assert cv.languages == []


def test_skills_with_levels_and_durations():
    cv = styled(
        f"{TOP}{JOB}# Skills\nBack end: Java (5 years), .NET, Node.js.\nExcel – advanced\n"
        "SQL: intermediate\nLanguages: English (C1)"
    )
    assert [(s.name.text, wording(s.level or s.duration)) for s in cv.skills] == [
        ("Java", "5 years"),
        (".NET", ""),
        ("Node.js", ""),
        ("Excel", "advanced"),
        ("SQL", "intermediate"),
    ]
    assert languages(cv) == [("English", "C1")]


def test_certifications_projects_and_the_other_sections():
    cv = styled(
        f"{TOP}# Profile\nCareful tester.\n{JOB}"
        "# Certificações e Prémios\n- ISTQB Foundation (2020)\n- 2022 – AWS Developer – Associate\n"
        "# Projects\n**Tide alerts** >> 2021\n- Flask and Redis\n**Chess clock**\n- Arduino\n"
        "# Hobbies\nSailing"
    )
    assert cv.summary.text == "Careful tester."
    assert [(a.name.text, period(a.dates)) for a in cv.certifications] == [
        ("ISTQB Foundation", "2020..2020"),
        ("AWS Developer – Associate", "2022..2022"),
    ]
    assert [(a.name.text, a.description.text) for a in cv.projects] == [
        ("Tide alerts", "Flask and Redis"),
        ("Chess clock", "Arduino"),
    ]
    assert cv.sections[-1].kind == "interests"


@pytest.mark.parametrize(
    ("ending", "unfinished"),
    [("2019 - 2022", False), ("2024 - atual", True), ("2015 - 2017 (não concluído)", True)],
)
def test_unfinished_degrees(ending, unfinished):
    cv = styled(f"{TOP}# Formação\nLicenciatura em Direito, Universidade de Faro, {ending}")
    assert degrees(cv) == ["Licenciatura em Direito @ Universidade de Faro"]
    assert cv.education[0].unfinished is unfinished
