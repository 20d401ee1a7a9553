from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from candidates.features.extract import extract, is_current
from candidates.features.timeline import months_of
from candidates.parsing.builder import new_cv
from scoring.engine.methods import METHODS
from tests.scoring.engine.cases import OFFERS, explained
from training.generator import invented
from training.generator.career import DATED, as_cv
from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.dates import read_dates
from vocabulary.text.word_hashes import stems

PIECES = "Java|5 years|(|)|no experience|Data Engineer|2019 - 2021|MSc|English|\n|, | |hired|İ|\0|:"


@given(st.integers(0, 1000))
def test_features_are_repeatable_and_hold_no_readable_text(number):
    career = invented.career(number)
    blob = extract(as_cv(career), builtin_lexicon())
    assert is_current(blob)
    assert blob == extract(as_cv(career), builtin_lexicon())
    words = [word for word in as_cv(career).text.split() if len(word) > 4]
    assert not any(word.encode() in blob or word.lower().encode() in blob for word in words)


@given(st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=5), max_size=40))
def test_any_text_can_be_scored(pieces):
    cv = new_cv("freeform", " ".join(pieces), dated=DATED)
    assert all(explained(cv, OFFERS[0], method=method).total >= 0 for method in METHODS)


@pytest.mark.parametrize("blob", [b"", b"\xc1", b"\x91\x00"])
def test_other_bytes_are_not_current(blob):
    assert not is_current(blob)


@pytest.mark.parametrize(
    ("written", "months"),
    [
        ("01/2018 - 12/2020", 36),
        ("2016 - 2019", 36),
        ("2016", 6),
        ("2021", 3),
        ("03/2019", 1),
        ("15/03/2019", 0),
        ("2010; 2012-2014", 30),
        ("2019 - present", 21),
        ("01/2021 - 12/2024", 3),
        ("2025 - 2027", 0),
    ],
)
def test_months_in_a_cv_of_march_2021(written, months):
    periods = months_of(read_dates(written), date(2021, 3, 10))
    assert sum(end - start for start, end in periods) == months


def test_words_match_across_number_gender_and_accents():
    assert stems("Enfermeiras de Saúde") == stems("enfermeiro saude")
    assert stems("Infirmière") == stems("infirmiers")
    assert len({stems(name) for name in ("C", "C++", "C#", ".NET", "net")}) == 5
