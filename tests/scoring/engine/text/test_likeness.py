import json
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import distance

from recruit.cli import main
from scoring.engine.text import feedback
from scoring.engine.text.likeness import VARIANTS, likeness
from tests.scoring.engine.text.people import cv_text, parsed
from vocabulary.lexicon.builtin import builtin_lexicon

DOCUMENTS = st.lists(st.lists(st.integers(0, 9), min_size=2, max_size=14), min_size=2, max_size=5)


def grams(words, kind):
    reach = [0, 1, 5][kind]
    pairs = [(a, b) for at, a in enumerate(words) for b in words[at + 1 : at + 1 + reach]]
    return Counter(pairs if kind == 1 else [*words, *pairs])


def by_scipy(documents, variant, kind):
    counted = [grams(words, kind) for words in documents]
    counts = np.array([[one[term] for term in set().union(*counted)] for one in counted], float)
    vectors = {
        "binary": counts > 0,
        "absolute": counts,
        "relative": counts / counts.sum(axis=1, keepdims=True),
        "tfidf": counts * np.log(len(counts) / (counts > 0).sum(axis=0)),
    }[variant.weight]
    apart = distance.cdist(vectors, vectors, variant.measure.replace("manhattan", "cityblock"))
    return apart if variant.is_distance else np.nan_to_num(1 - apart)


@given(DOCUMENTS)
def test_every_variant_agrees_with_scipy(documents):
    influence = (0.5, 0.2, 0.3)
    cvs = [np.array(words, np.uint32) for words in documents]
    every_row = likeness(cvs, influence=influence)
    one_row = likeness(cvs, rows=[1], influence=influence)
    for name, variant in VARIANTS.items():
        expected = sum(f * by_scipy(documents, variant, kind) for kind, f in enumerate(influence))
        np.testing.assert_allclose(every_row[name], expected, atol=1e-6, err_msg=name)
        np.testing.assert_allclose(one_row[name], expected[[1]], atol=1e-6, err_msg=name)


@pytest.mark.parametrize("other", [[], [7], [7, 8]])
def test_a_cv_without_words_resembles_nothing(other):
    scores = likeness([np.array([], np.uint32), np.array(other, np.uint32)])
    assert all(np.isfinite(matrix).all() for matrix in scores.values())
    assert scores["jaccard"][0, 1] == 0


def test_influence_factors_add_up_to_one():
    with pytest.raises(ValueError, match="add up to 1"):
        likeness([np.array([1], np.uint32)], influence=(1, 1, 1))


def test_the_chosen_are_not_compared_with_themselves():
    cvs = [
        feedback.Traits(np.array([n, n + 1], np.uint32), [("technology", f"Tool {n}")])
        for n in (1, 3, 1, 5)
    ]
    assert feedback.like_the_chosen(cvs, [0, 1]).tolist() == [0, 0, 50, 0]


def test_terms_that_set_the_selected_apart():
    java, pastry = (
        [feedback.terms_of(parsed(cv_text(trade, n)), builtin_lexicon()) for n in range(3)]
        for trade in ("java", "pastry")
    )
    found = {term.name: term for term in feedback.distinguishing_terms(java, pastry)}
    assert (found["Kafka"].selected, found["Kafka"].others) == (3, 0)
    assert "English" not in found
    assert (
        feedback.distinguishing_terms(java, java) == feedback.distinguishing_terms(java, []) == []
    )
    assert "Laminating" in {term.name for term in feedback.distinguishing_terms(pastry, java)}


def test_three_selected_cvs_order_the_rest_better_than_wording_alone(sample, capsys):
    assert main(["evaluate", str(sample), "--after-three", "--json"]) == 0
    lines = map(json.loads, capsys.readouterr().out.splitlines())
    ndcg = {line["method"]: line["nDCG@10"]["mean"] for line in lines}
    assert ndcg["like the selected"] > max(0.7, *(ndcg[f"likeness {name}"] for name in VARIANTS))
