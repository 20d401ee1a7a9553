import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.engine.search_query import InvalidSearch, describe, evaluate, parse

# Every combination of having or lacking three words.
HAS = dict(zip("xyz", np.indices((2, 2, 2)).reshape(3, -1).astype(bool), strict=True))


def read(text):
    return parse(text, {"data engineer"}.__contains__)


@pytest.mark.parametrize(
    ("typed", "as_read"),
    [
        ("nurse OR forklift", "“nurse” OR “forklift”"),
        ("nurse or forklift", "“nurse” OR “forklift”"),
        ("Java, Kafka", "“Java” AND “Kafka”"),
        ("x y OR z", "(“x” AND “y”) OR “z”"),
        ("x AND (y OR z) NOT w", "“x” AND (“y” OR “z”) AND NOT “w”"),
        ("x -y -(z w)", "“x” AND NOT “y” AND NOT (“z” AND “w”)"),
        ("month-end C++ R&D", "“month-end” AND “C++” AND “R&D”"),
        ('“this or that” "open  end', "“this or that” AND “open end”"),
        ("java NOT data engineer", "“java” AND NOT “data engineer”"),
        ("data, engineer", "“data” AND “engineer”"),
        ("head of sales", "“head” AND “sales”"),
        ("OR x OR", "“x”"),
        ("x) (y OR z", "“x” AND (“y” OR “z”)"),
        ("NOT NOT x NOT", "“x”"),
    ],
)
def test_how_a_query_is_read(typed, as_read):
    assert describe(read(typed)) == as_read


@pytest.mark.parametrize("typed", ["", " , ", '""', "()", "NOT AND OR"])
def test_nothing_is_asked(typed):
    assert read(typed) is None


@pytest.mark.parametrize("typed", ["(" * 11 + "x", "x " * 41])
def test_limits(typed):
    with pytest.raises(InvalidSearch):
        read(typed)


@given(st.lists(st.sampled_from(["x", "y", "z", "AND", "OR", "NOT", "(", ")", ","]), max_size=10))
def test_what_is_shown_as_read_means_the_same(tokens):
    if expression := read(" ".join(tokens)):
        shown = describe(expression)
        in_python = shown.replace("“", "").replace("”", "")
        for word, sign in {"AND": "&", "OR": "|", "NOT ": "~"}.items():
            in_python = in_python.replace(word, sign)
        found = evaluate(expression, lambda term: HAS[term.text])
        assert found.tolist() == eval(in_python, dict(HAS)).tolist()
        assert evaluate(read(shown), lambda term: HAS[term.text]).tolist() == found.tolist()
