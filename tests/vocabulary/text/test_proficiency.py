import pytest

from vocabulary.text.levels import Proficiency
from vocabulary.text.proficiency import read_proficiency


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("materna", 5), ("non-native", 4), ("C1", 4), ("Avançado", 4), ("Very Good", 4),
        ("Full professional proficiency", 4), ("Professional working proficiency", 3),
        ("Upper-intermediate", 3), ("B2 B2 C1", 3), ("IELTS 6.5", 3), ("Razoavelmente", 2),
        ("Limited working proficiency", 2), ("noções", 1), ("Elementary proficiency", 1),
        ("not fluent", 2), ("far from fluent", 2), ("não fluente", 2), ("pas courant", 2),
        ("no fluido", 2), ("not yet fully fluent", 2), ("not very good", 1), ("almost fluent", 3),
        ("not fluent, but good", 3), ("not native, basic", 1), ("near-native", 4),
        ("business fluent", 4), ("business level", 3), ("advanced beginner", 1),
        ("very limited", 1),
        ("none", 1), (": aucun", 1), ("a few words", 1), ("survival level", 1), ("a aprender", 1),
        ("currently learning", 1), ("quelques mots", 1), ("just started", 1), ("learning (B1)", 2),
        ("A2, working towards B2", 1), ("B1, not yet C1", 2), ("nivel alto", 4),
        ("●●●●●", 4), ("●●●○○", 3), ("★ ★ ☆ ☆ ☆", 2), ("■□□□□", 1), ("2 out of 5", 2), ("60%", 3),
        ("by no means fluent", 2), ("hardly fluent", 2), ("sem fluência", 2), ("native-like", 4),
        ("do not speak it", 1), ("formerly fluent, now basic", 1), ("▮▮▮▯▯", 3),
        ("N/A", None), ("learners in year 5", None), ("school teacher", None), ("•", None),
    ],
)  # fmt: skip
def test_language_levels(text, level):
    assert read_proficiency(text, spoken=True) == level


def test_advanced_is_the_top_step_of_a_technology():
    assert read_proficiency("Advanced") is Proficiency.TOP


@pytest.mark.parametrize(
    ("text", "level"), [("TOEFL 100", 4), ("TOEFL 480", None), ("TOEFL 5.5", None)]
)
def test_a_score_on_another_scale_gives_no_level(text, level):
    assert read_proficiency(text, spoken=True) == level
