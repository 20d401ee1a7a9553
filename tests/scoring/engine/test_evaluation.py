import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import average_precision_score, ndcg_score

from benchmarks.graded_pools import KEPT_ASIDE, read_pools
from benchmarks.ranking_quality import copies
from scoring.engine.evaluation import KEYWORDS, evaluate, interval, measure
from vocabulary.lexicon.builtin import builtin_lexicon


@given(st.lists(st.integers(0, 3), min_size=6, max_size=30).filter(any), st.randoms())
def test_the_measures_agree_with_scikit_learn(grades, random):
    scores = np.array(random.sample(range(100), len(grades)), float)
    ndcg, average_precision, at_five = measure(scores, grades)
    relevant = np.array(grades) > 0
    assert ndcg == pytest.approx(ndcg_score([2 ** np.array(grades) - 1], [scores], k=10))
    assert average_precision == pytest.approx(average_precision_score(relevant, scores))
    assert at_five == pytest.approx(relevant[np.argsort(-scores)[:5]].mean())


def test_a_tie_is_not_lucky():
    assert measure(np.zeros(40), [3] + [0] * 39)[0] < 0.4


def test_the_interval_holds_the_mean():
    low, high = interval(np.array([0.5, 0.7, 0.9, 0.9]))
    assert 0.5 <= low < 0.75 < high <= 0.9


def test_the_sample_pool_and_its_degraded_copies():
    for name, trial in copies():
        ours, baseline = (
            evaluate(method, [trial], builtin_lexicon())[:, 0].mean()
            for method in ("evidence", KEYWORDS)
        )
        assert ours >= (0.95 if name in ("as it is", "offers in Portuguese") else 0.87), name
        assert ours > baseline, name


def test_real_cvs_rank_better_than_by_tfidf(outside_data):
    pools = {key: one for key, one in read_pools(outside_data).items() if KEPT_ASIDE not in key[1]}
    means = {
        method: [evaluate(method, [one], builtin_lexicon())[:, 0].mean() for one in pools.values()]
        for method in ("evidence", "tfidf")
    }
    assert np.greater(means["evidence"], means["tfidf"]).all()
    assert np.mean(means["evidence"]) >= 0.84
