import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from candidates.parsing.document import Value
from candidates.parsing.masking import MASK, mask_text, masked
from candidates.parsing.values import wordings
from tests.candidates.parsing.parsed import parse


def cv_of(name, summary="", **sections):
    return parse(json.dumps({"basics": {"name": name, "summary": summary}, **sections}))


@pytest.mark.parametrize(
    ("summary", "secrets"),
    [
        ("JOAO likes Java. Ask conceição, or Sá.", ["JOAO", "conceição", "Sá"]),
        ("Java. Mr. João da Conceição", ["Mr", " da "]),
        ("Java, see @joaoconceicao99", ["joao"]),
        ("Java. Write to jc77@mail.example.", ["jc77", "mail"]),
        ("Java (linkedin.com/in/jc-77), https://jc77.dev, jc77.github.io", ["77"]),
        ("Java. Call +351 912 345 678 or (11) 98765-4321 or 06.12.34.56.78", ["912", "43", "56"]),
        ("Java, as joaosa", ["joaosa"]),
        ("Java. Téléphone: 06 39 98\n26 54", ["39", "54"]),
        ("Java developer, 34 years old", ["34"]),
        ("Java. Idade: 34\nSexo: Masculino", ["34", "Masculino"]),
        ("Java. Born on 3 March 1990", ["March", "1990"]),
        ("Java. Née le 03/04/1990", ["Née", "1990"]),
        ("Java. Data de nascimento: 1990-04-03", ["1990", "04"]),
        ("Java. Nationality: Angolan\nEstado civil: Casado", ["Angolan", "Casado"]),
        ("Java (she/her). Her team grew.", ["she", "Her"]),
    ],
)
def test_identity_is_masked_wherever_it_stands(summary, secrets):
    cv = cv_of("João da Conceição Sá", summary)
    blind = masked(cv)
    assert len(blind.text) == len(cv.text)
    assert blind.person.name is None
    for shown in (blind.text, blind.summary.text):
        assert "Java" in shown
        assert [secret for secret in secrets if secret in shown] == []
    assert cv.summary.text == summary


def test_facts_are_left_alone():
    summary = (
        "20 anos de experiência, 2015-2018 2019-2021, ASP.NET/C#, Node.js/React, Socket.io, "
        "1 200 000 000 rows, TCP/IP, the sales of Sapporo"
    )
    assert masked(cv_of("Ana Sá", summary)).summary.text == summary


def test_a_ruby_keeps_the_skill_and_loses_the_name():
    cv = cv_of(
        "Ruby Baker",
        "Ruby is a developer. Ruby Baker has five years of Ruby.",
        work=[{"position": "Baker", "summary": "Wrote Ruby on Rails apps."}],
        skills=[{"name": "Ruby"}],
    )
    blind = masked(cv)
    assert blind.summary.text == f"{MASK * 4} is a developer. {MASK * 10} has five years of Ruby."
    assert blind.jobs[0].description.text == "Wrote Ruby on Rails apps."
    assert (blind.skills[0].name.text, blind.jobs[0].title.text) == ("Ruby", "Baker")


@pytest.mark.parametrize("first", ["Ben", "Van", "Al"])
def test_a_first_name_that_looks_like_a_particle_is_masked(first):
    assert first not in masked(cv_of(f"{first} Carter", f"Ask {first} about Java.")).text


def test_a_name_inside_a_skill_is_masked():
    assert "Todd" not in masked(cv_of("Todd Gale", skills=[{"name": "Todd Note Keeper"}])).text


def test_a_file_name_is_masked_too():
    assert mask_text("CV_ines_sa.pdf", cv_of("Inês Sá")) == f"CV_{MASK * 4}_{MASK * 2}.pdf"


@given(st.text(min_size=1, max_size=20), st.text(max_size=80))
def test_spans_hold_after_masking(name, summary):
    cv = cv_of(f"Ana {name}", f"{summary} {name}")
    blind = masked(cv)
    assert len(blind.text) == len(cv.text)
    for wording in wordings(blind):
        assert blind.text[slice(*wording.span)] == wording.text


def test_no_sample_cv_shows_its_name_or_address(sample):
    truth = json.loads((sample / "truth.json").read_text(encoding="utf-8"))
    for name, fields in truth.items():
        if not fields["layout"].startswith("scan"):
            blind = masked(parse((sample / "cvs" / name).read_bytes()))
            shown = " ".join([blind.text, *(wording.text for wording in wordings(blind))]).lower()
            parts = {part for part in fields["name"].lower().split() if len(part) > 3}
            assert not parts & set(shown.split()), name
            assert "@example" not in shown, name


BODY = """
EXPERIENCE
Java Developer, Alfa Systems
01/2019 - 12/2024
- Built billing services with Java for a senior citizen services agency.

EDUCATION
MSc in Computer Science, University of Examples
2009 - 2011
"""


@pytest.mark.parametrize(
    ("lines", "secrets"),
    [
        ("GitHub: zqm88", ["zqm88"]),
        ("zqm88 | Torvale | 03/04/1990 | 9123 4567", ["zqm88", "Torvale", "1990", "4567"]),
        ("Flat 2, Quarry House\nLittle Marsh\nLE9 4QD", ["Quarry", "Marsh", "4QD"]),
        ("Address: 12 Elm Street\nApartment B, Torvale", ["Elm", "Torvale"]),
        ("Dirección: Oceanía 18\nFecha de nacimiento: 21/08/1995", ["Oceanía", "1995"]),
        ("US Citizen", ["US", "Citizen"]),
    ],
)
def test_the_contact_block_keeps_only_what_is_about_work(lines, secrets):
    blind = masked(parse(f"Ana Vale\nJava Developer\nana@example.org\n{lines}\n{BODY}"))
    assert [secret for secret in secrets if secret in blind.text] == []
    assert blind.text.count("Java Developer") == 2 and "senior citizen services" in blind.text


@pytest.mark.parametrize(
    ("line", "secret"),
    [
        ("GitHub: zqm88", "zqm88"),
        ("U.S. Citizen", "U.S."),
        ("Cidadania portuguesa", "portuguesa"),
        ("Quarry House, Little Marsh, LE9 4QD", "Quarry"),
        ("Rua das Flores 12, 4050-262 Porto", "Flores"),
        ("anavale.example.com", "vale"),
        ("Running. Married, two children.", "children"),
        pytest.param("Long walks. " * 40 + "Casada", "Casada", id="far from the head"),
        ("Mère de 2 enfants", "enfants"),
    ],
)
def test_details_are_masked_at_the_foot_too(line, secret):
    blind = masked(parse(f"Ana Vale\nana@example.org\n{BODY}\nINTERESTS\nChess\n{line}\n"))
    assert secret not in blind.text and "Chess" in blind.text


@pytest.mark.parametrize("guess", [None, Value("Curriculum Europeu", (0, 18), unsure=True)])
def test_where_the_name_is_unsure_the_head_is_masked(guess):
    cv = parse(f"Curriculum Europeu\nQuennell Ozu\nq.ozu@example.org\n{BODY}\nSigned, Ozu")
    cv.person.name, cv.person.headline = guess, Value("Quennell Ozu", (19, 31))
    blind = masked(cv)
    shown = " ".join([blind.text, *(wording.text for wording in wordings(blind))])
    assert "Quennell" not in shown and "Ozu" not in shown and "Java Developer" in shown


def test_families_that_someone_worked_for_are_not_masked():
    line = "Advised tenants. " * 30 + "Married couples came too. Cared for two children."
    assert line in masked(parse(f"Ana Vale\nana@example.org\n{BODY}\nVOLUNTEERING\n{line}\n")).text
