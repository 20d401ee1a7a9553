import pytest
from msgspec.structs import replace

from scoring.engine.search import with_facts, with_words
from scoring.engine.search_query import SearchTerm
from tests.scoring.engine.cases import job, pool_of, worker
from training.generator.career import DATED, Career, Degree, Job
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.levels import DegreeLevel

PEOPLE = [
    Career(
        name="Zulmira Quintal",
        jobs=[job("Engenheira de Dados", "Fraud alerts in PySpark.", employer="Voltamar")],
        degrees=[Degree("MSc in Physics")],
        languages={"Francês": "B2"},
        personal={"nationality": "Cabo-verdiana"},
    ),
    replace(worker("Alerts about fraud, in Python.", months=10), degrees=[Degree("BA in History")]),
    Career(summary="6 years of Python.", jobs=[Job("Baker")], degrees=[Degree("PhD", (2025, 1))]),
]


@pytest.mark.parametrize(
    ("term", "found"),
    [
        (SearchTerm("ALERT"), [0, 1]),
        (SearchTerm("fraud alerts", quoted=True), [0]),
        (SearchTerm("data engineer"), [0]),
        (SearchTerm("voltamar"), [0]),
        (SearchTerm("Zulmira"), []),
        (SearchTerm("verdiana"), []),
        (SearchTerm("?!"), []),
    ],
)
def test_words(term, found):
    assert with_words(pool_of(PEOPLE), builtin_lexicon(), term).tolist() == found


@pytest.mark.parametrize(
    ("asked", "found"),
    [
        ({}, [0, 1, 2]),
        ({"technology": "python"}, [0, 1, 2]),
        ({"technology": "Python", "years": 3}, [0, 2]),
        ({"years": 2}, [0]),
        ({"language": "French"}, [0]),
        ({"degree": DegreeLevel.MASTER}, [0]),
        ({"degree": DegreeLevel.BACHELOR, "ids": [1, 2]}, [1]),
    ],
)
def test_facts(asked, found):
    assert with_facts(pool_of(PEOPLE), builtin_lexicon(), on=DATED, **asked).tolist() == found


def test_a_name_of_one_letter_is_not_found_in_abbreviations():
    texts = ["Reconciled A/R and A/P.", "Led the R&D team.", "Built models in Python, R and SQL."]
    pool, lexicon = pool_of([worker(text) for text in texts]), builtin_lexicon()
    assert with_words(pool, lexicon, SearchTerm("r")).tolist() == [2]
    assert 0 in with_words(pool, lexicon, SearchTerm("R", quoted=True))


def test_the_end_of_a_certificate_is_no_length_of_use():
    holder = Career(summary="Kubernetes certification, valid until 2028.", jobs=[Job("Baker")])
    pool, asked = pool_of([holder]), {"technology": "Kubernetes", "on": DATED}
    assert with_facts(pool, builtin_lexicon(), **asked).tolist() == [0]
    assert with_facts(pool, builtin_lexicon(), years=10, **asked).tolist() == []
