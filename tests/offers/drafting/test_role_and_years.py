"""The role and its years, where an advert gives them in no plain title or sentence."""

import pytest

from offers.drafting.advert import draft_offer
from offers.spec import RoleRequirement
from vocabulary.lexicon.builtin import builtin_lexicon


def drafted(text):
    return draft_offer(text, builtin_lexicon())


def others(offer):
    return [
        (one.name, one.required)
        for one in offer.requirements
        if not isinstance(one, RoleRequirement)
    ]


@pytest.mark.parametrize(
    ("text", "years"),
    [
        ("Glazier\nTotal exp: 6+ yrs\nRequirements\n- 2 years with AutoCAD", 6),
        ("Vitrier\nLieu : Brest\nNiveau d'expérience : 2-4 ans", 2),
        ("Glazier\nRequirements\n- 2 years of glazing\n- Must pass a 7 year background check", 2),
        ("Glazier\nRequirements\n- A decade of experience", 10),
        ("Glazier\nRequirements\n- Half a decade of experience", 5),
        ("Glazier\nYou must have a couple of years' experience.", 2),
        ("Glazier\nOur firm has a decade of experience.", None),
        ("Vitrier\nProfil\nVous avez une quinzaine d'années d'expérience.", 15),
        ("Vitrier\nProfil\nUne expérience de 3 ans serait idéale mais n'est pas exigée.", None),
        ("Glazier\nRequirements\n- 3 years of experience would help but is not required", None),
        ("Vidreiro\nRequisitos\n- Formado há 5 anos e com 3 anos de experiência", 3),
    ],
)
def test_years(text, years):
    assert drafted(text).roles[0].years == years


@pytest.mark.parametrize(
    ("text", "role"),
    [
        (
            "Stockperson wanted for a 200 sow outdoor unit near the coast\nHouse provided.",
            "Stockperson",
        ),
        (
            "ESTAMOS CONTRATANDO\nOperador(a) de Guilhotina – 8h às 17h – Zona Sul\nVenha!",
            "Operador de Guilhotina",
        ),
        (
            "Quem somos\nUma fábrica.\nSobre a vaga\n"
            "Buscamos uma pessoa Analista de Crédito Rural para a equipe.",
            "Analista de Crédito Rural",
        ),
        (
            "Aviso n.º 3/2031\nA Junta torna público que está aberto concurso "
            "para um/a Assistente Social, a termo.",
            "Assistente Social",
        ),
        ("Doula\nYou will work beside a Midwife.", "Doula"),
    ],
)
def test_role(text, role):
    offer = drafted(text)
    assert offer.roles[0].name.split(" or ")[0] == role
    assert role.split()[0] in offer.title


def test_a_notice_that_names_no_job_is_no_role():
    assert not drafted("Job announcement\nRequirements\n- Excel").roles


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Vidreiro\nRequisitos\n- 6 anos de experiência, dos quais 2 em AutoCAD",
            [("AutoCAD", True)],
        ),
        ("Glazier\nRequirements\n- Several years of kiln casting", [("Kiln casting", True)]),
        ("Vidreiro\nA vaga é para uma loja. Serigrafia conta pontos.", [("Serigrafia", False)]),
        (
            "Vidreiro\nA vaga é para uma das nossas lojas.\nRequisitos\n"
            "a) Cédula profissional emitida pela DGVX;\nb) Excel.",
            [("Excel", True), ("Cédula profissional", True)],
        ),
    ],
)
def test_time_emphasis_and_issuers_are_no_requirements(text, expected):
    assert others(drafted(text)) == expected
