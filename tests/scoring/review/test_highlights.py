import random

import pytest

from candidates.reading.page_images import PageArea, PrintedWord
from scoring.review.highlights import Highlighter

JOBS = ["Java Developer at Alfa, in payments", "Java Developer at Beta, in insurance"]


def lines_marked(text, printed, passage, after=""):
    """Each printed line stands for a page here, so that a box tells which line it is on."""
    words = [
        PrintedWord(word, PageArea(number, at / 100, 0, (at + 1) / 100, 0.01))
        for number, line in enumerate(printed)
        for at, word in enumerate(line.replace(",", " ").split())
    ]
    start = text.index(passage, text.index(after))
    return [box.page for box in Highlighter(text, words).boxes((start, start + len(passage)))]


def test_of_equal_words_those_with_the_same_neighbours_are_marked():
    text = "\n".join(JOBS)
    assert lines_marked(text, JOBS[::-1], "Java Developer") == [1]
    assert lines_marked(text, JOBS[::-1], "Java Developer", after="payments") == [0]


def test_ligatures_spaced_letters_and_broken_words_are_found():
    printed = ["O F F I C E", "Certiﬁed in Kuber", "netes"]
    text = "Office\nCertified in Kubernetes"
    assert lines_marked(text, printed, "Office") == [0]
    assert lines_marked(text, printed, "Certified in Kubernetes") == [1, 2]


def test_a_sentence_is_followed_past_another_column_and_a_misread_word():
    text = "Built the services that settle card payments across Europe and Brazil"
    printed = [
        "Built the servlces that settle card",
        "Hobbies chess",
        "payments across Europe and Brazil",
    ]
    assert set(lines_marked(text, printed, text)) == {0, 2}


def test_nothing_is_marked_on_a_guess():
    assert lines_marked("Tools\nGit\nEnd", ["x Git y", "z Git w"], "Git") == []
    assert lines_marked("Tools\nJava\nEnd", ["JavaScript"], "Java") == []


@pytest.mark.parametrize("seed", range(20))
def test_lines_are_found_in_whatever_order_they_are_printed(seed):
    chance = random.Random(seed)
    stock = " ".join(JOBS).replace(",", "").split()
    lines = [" ".join(chance.choices(stock, k=7)) + f" n{number}x" for number in range(30)]
    printed = chance.sample(lines, len(lines))
    for line in lines:
        assert lines_marked("\n".join(lines), printed, line) == [printed.index(line)]
