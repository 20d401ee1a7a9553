import pytest

from vocabulary.lexicon.builtin import builtin_lexicon
from vocabulary.text.word_hashes import stems


@pytest.mark.parametrize(
    "forms",
    [
        "chargé chargée chargées", "technicien technicienne", "administratif administrative",
        "chef cheffe", "vendeur vendeuses", "professionnel professionnelle professionnelles",
        "operação operações", "enfermeiro enfermeiras", "company companies", "cookie cookies",
        "trainee trainees",
    ],
)  # fmt: skip
def test_a_word_is_found_in_any_number_and_gender(forms):
    assert len(set(stems(forms))) == 1


def test_a_train_is_no_trainee():
    assert stems("train") != stems("trainee")
    assert builtin_lexicon().lookup("role", "Trainee Mechanic").name == "Mechanic"
    assert builtin_lexicon().lookup("role", "Train Engineer") != builtin_lexicon().lookup(
        "role", "Engineer"
    )
