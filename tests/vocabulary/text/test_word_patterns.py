import random
import re

import pytest

import candidates.features.extract  # noqa: F401  (for its patterns)
from vocabulary.text.word_patterns import WordPattern, _patterns


def test_a_pattern_is_found_inside_a_word_and_across_words():
    pattern = WordPattern(r"(?<![a-z])years? of \w+", opening=r"(?<![a-z])year")
    found = pattern.finditer("5years of sales, lightyears of travel, a year of years of rest")
    assert [one[0] for one in found] == ["years of sales", "year of years"]


@pytest.mark.parametrize("pattern", _patterns[:], ids=lambda one: one.pattern.pattern[:30])
def test_the_openings_leave_out_no_match(pattern):
    """On texts made of the pattern's own phrases, so that a new one needs its opening."""
    source = re.sub(r"\\[a-z]|\?P<\w+>", "", pattern.pattern.pattern)
    flat = re.sub(r"\[(\w)\w*\]", r"\1", source).replace("(?:", "")
    phrases = re.findall(r"[a-z]+(?: [a-z]+)*", f"{source}|{flat}")
    chance = random.Random(7)
    text = " ".join(chance.choices(phrases, k=20_000))
    everywhere = [one.span() for one in pattern.pattern.finditer(text)]
    assert everywhere
    assert [one.span() for one in pattern.finditer(text)] == everywhere
