import pytest

from vocabulary.text.completion import says_unfinished
from vocabulary.text.durations import find_lengths
from vocabulary.text.folding import fold
from vocabulary.text.negation import disclaimed, waived


def covered(text, spans, word="Kafka"):
    return any(start <= text.index(word) < end for start, end in spans)


@pytest.mark.parametrize(
    "text",
    [
        "I have not yet had the chance to work with Kafka",
        "No real hands-on production experience with Kafka",
        "No Kafka experience",
        "Kafka is not something I have worked with",
        "Never got around to learning Kafka",
        "No professional use of Kafka",
        "- Did not get to work on Kafka",
        "I was not involved in the Kafka work",
        "I know nothing about Kafka",
        "I have no real-world, production experience with Kafka",
        "Je n'ai jamais eu l'opportunité de travailler avec Kafka",
        "Little to no practical exposure to Kafka",
        "I haven’t had an opportunity to use Kafka in production",
        "I have yet to work with Kafka",
        "I don't have any significant experience of Kafka",
        "Not familiar with Kafka",
        "Kafka: none",
        "Java, Kafka (never used)",
        "Kafka, which I have never used.",
        "Kafka is something I have not worked with yet",
        "Used RabbitMQ, not Kafka",
        "No experience with Kafka, but built the platform in Java.",
        "No prior experience with Kafka, but built the platform in Java.",
        "No prior experience with Kafka, but eager to learn it",
        "Without prior experience of Kafka, I used RabbitMQ instead",
        "Without previous experience of Kafka, motivated to learn",
        "Ainda não tive oportunidade de trabalhar com Kafka",
        "Sem experiência prévia em Kafka, mas trabalhei com filas",
        "Je n'ai pas encore eu l'occasion d'utiliser Kafka",
        "Pas d'expérience avec Kafka",
        "No tengo experiencia con Kafka",
        "Nunca he trabajado con Kafka",
        "Would like to learn Kafka",
    ],
)
def test_what_is_denied_or_wished_for(text):
    assert covered(text, disclaimed(text, fold(text)))


@pytest.mark.parametrize(
    "text",
    [
        "Without prior experience of Kafka, I built the whole order pipeline on it",
        "With no previous Kafka experience, delivered the event bus in a month",
        "Despite having no prior experience with Kafka, led the migration",
        "Built the event bus despite having no prior Kafka experience",
        "Had never used Kafka before, but migrated every service",
        "Joined with no Kafka experience and became the team's expert",
        "No experience with Kafka at first; learned it in a month",
        "Sem experiência prévia em Kafka, migrei todos os serviços",
        "Sans expérience préalable de Kafka, j'ai migré tous les services",
        "Sin experiencia previa en Kafka, migré todos los servicios",
        "Having never touched Kafka, I delivered the platform in six weeks",
        "Came in with no experience of Kafka and now run the cluster",
        "I did not know Kafka before this job, and went on to build the pipeline",
        "Never missed a release of the Kafka cluster",
        "Never had an outage on Kafka",
        "I am not afraid of Kafka",
        "Fixed the services that were\nnot reading from Kafka",
        "Trained colleagues with no prior experience in Kafka",
        "Mentored juniors who had never used Kafka",
        "Zero downtime deployment experience with Kafka",
        "No downtime while improving user experience with Kafka",
        "Trabalhei no Adobe Experience Manager com Kafka",
        "Forte no conhecimento de Kafka",
        "Tools including, but not limited to, Kafka",
        "Not only used Kafka but taught it",
        "No experience with Go, but strong in Kafka",
    ],
)
def test_what_only_looks_denied(text):
    assert not covered(text, disclaimed(text, fold(text)))


@pytest.mark.parametrize(
    ("text", "is_waived"),
    [
        ("No PhD required", True),
        ("No Master's degree or PhD is necessary", True),
        ("A PhD is not required", True),
        ("You don't need a PhD", True),
        ("Não é necessário PhD", True),
        ("Aucun PhD requis", True),
        ("No se requiere PhD", True),
        ("PhD required", False),
        ("No agencies, PhD required", False),
        ("PhD required, Java is not needed", False),
        ("No less than a PhD is required", False),
    ],
)
def test_what_an_advert_waives(text, is_waived):
    assert covered(text, waived(fold(text)), "PhD") == is_waived


@pytest.mark.parametrize(
    "remark",
    [
        "(did not graduate)", "Left before the dissertation; no degree awarded", "didn't finish",
        "Coursework only, thesis not submitted", "(parte curricular)", "ABD", "90 of 120 ECTS",
        "completed 2 of 4 years", "withdrew", "não concluído", "sem tese", "non validé",
        "yet to graduate", "first year only", "falta a tese", "didn't receive the degree",
        "sans diplôme", "sin terminar", "en curso", "expected 2028", "60 credits toward the degree",
        "(two of four semesters)", "(partial)", "Faltam 3 cadeiras", "12 credits short",
        "(sin titular)",
    ],
)  # fmt: skip
def test_unfinished_degrees(remark):
    assert says_unfinished(f"MSc in Physics, Harwick University {remark}")


@pytest.mark.parametrize(
    "remark",
    [
        "", "graduated with honours", "120 of 120 ECTS", "Relevant coursework: optics",
        "Thesis on partial differential equations", "President of the student union",
        "concluído no ano de 2019", "Thesis: dropout in neural networks", "non-thesis option",
        "Tese sobre o abandono escolar", "Thesis: Inference from incomplete data",
        "Dean's List (7 of 8 semesters)", "(8 of 8 semesters)", "partial scholarship",
        "three short courses",
    ],
)  # fmt: skip
def test_finished_degrees(remark):
    assert not says_unfinished(f"MSc in Physics, Harwick University {remark}")


@pytest.mark.parametrize(
    ("text", "months"),
    [
        ("3+ years of Java and six months of Go", [36, 6]), ("3 a 5 anos", [36]), ("1 an", [12]),
        ("two (2) years", [24]), ("2,5 anos", [30]), ("twenty-five years", [300]), ("5yrs", [60]),
        ("2 years and 3 months", [27]), ("dos años", [24]), ("deux ans et demi", [30]),
        ("30 years old", []), ("two years ago", []), ("a 4-year degree", []), ("2019 year", []),
        ("12 month contract", []), ("Age: 31 years", []), ("5 years project management", [60]),
    ],
)  # fmt: skip
def test_lengths_of_time(text, months):
    assert [length.months for length in find_lengths(fold(text))] == months
