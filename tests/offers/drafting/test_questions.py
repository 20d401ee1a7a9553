import pytest

from offers.drafting.questions import propose_questions
from vocabulary.lexicon.builtin import builtin_lexicon

OPENINGS = {
    "en": "Warehouse Operative\n\nYou will pick and pack the orders.\n\nRequirements\n",
    "pt": "Operador de Armazém\n\nVai preparar as encomendas dos clientes.\n\nRequisitos\n",
    "fr": "Magasinier\n\nVous préparez les commandes des clients.\n\nProfil recherché\n",
}


def proposed(language, line):
    advert = f"{OPENINGS[language]}- {line}\n"
    return [one.text for one in propose_questions(advert, builtin_lexicon())]


@pytest.mark.parametrize(
    ("language", "line", "words"),
    [
        ("en", "Rotating shifts, including weekends", ["shifts", "weekends"]),
        ("en", "You must have the right to work in the UK", ["right to work"]),
        ("en", "Willing to travel up to 30%", ["travel"]),
        ("pt", "Trabalho no armazém por turnos", ["turnos"]),
        ("pt", "Viatura própria e disponibilidade para deslocações", ["deslocações", "transporte"]),
        ("fr", "Travail en 3x8 avec des astreintes", ["postés", "astreintes"]),
    ],
)
def test_a_condition_becomes_a_question_in_the_adverts_language(language, line, words):
    questions = proposed(language, line)
    assert len(questions) == len(words)
    assert all(word in question for word, question in zip(words, questions, strict=True))


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "No nights or weekends"),
        ("en", "Weekends off"),
        ("en", "Travel is not required"),
        ("en", "Experience as a shift leader in a travel agency"),
        ("pt", "Folgas ao sábado e domingo"),
        ("pt", "Sem turnos"),
        ("fr", "Pas de déplacements"),
    ],
)
def test_what_the_job_does_not_demand_is_not_asked(language, line):
    assert proposed(language, line) == []
