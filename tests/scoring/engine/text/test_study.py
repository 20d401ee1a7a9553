import numpy as np
import pytest
from scipy import stats

from scoring.engine.text import study

PAPER = [
    (164, 1, 58, 1, 0.899),
    (164, 2, 56, 2, 0.898),
    (164, 7, 50, 3, 0.896),
    (163, 11, 44, 6, 0.890),
    (158, 10, 55, 1, 0.888),
    (124, 30, 62, 8, 0.810),
    (69, 83, 58, 14, 0.660),
    (69, 78, 61, 16, 0.658),
    (59, 86, 62, 17, 0.623),
    (53, 90, 63, 18, 0.600),
]


def bell(size, mean=0.0, spread=1.0):
    return stats.norm.ppf(np.linspace(0.02, 0.98, size), mean, spread)


@pytest.mark.parametrize(("more", "less", "same", "na", "rs"), PAPER)
def test_the_papers_counts_give_its_ranking_scores(more, less, same, na, rs):
    outcomes = ["more alike"] * more + ["less alike"] * less + ["not significant"] * same
    assert study.rates([*outcomes, *["NA"] * na]).rs == pytest.approx(rs, abs=0.002)


def test_an_offer_needs_three_pairs_in_each_group():
    assert study.is_analysable(3, 1)
    assert not study.is_analysable(2, 50)
    assert not study.is_analysable(50, 0)


def test_the_anova_runs_without_outliers_and_knows_distances():
    selected, others = bell(15, 1), bell(40)
    result = study.compare_groups(np.append(selected, 99), others, is_distance=False)
    assert result.outcome == "more alike"
    assert result.anova_p == pytest.approx(stats.ttest_ind(selected, others).pvalue)
    assert study.compare_groups(selected, others, is_distance=True).outcome == "less alike"
    assert study.compare_groups(bell(15, 0.1), others, False).outcome == "not significant"


@pytest.mark.parametrize(
    ("others", "failed"),
    [
        (np.linspace(-2, 2, 500), "normality"),
        (np.linspace(-2, 2, 5001), ""),
        (np.zeros(10), "normality"),
        (bell(60, spread=3), "equal variances"),
        (bell(60, spread=1.9), ""),  # Bartlett's test fails, but the ratio is below 4
    ],
)
def test_the_checks_before_the_anova(others, failed):
    result = study.compare_groups(bell(60), others, is_distance=False)
    assert (result.failed_check, result.outcome == "NA") == (failed, bool(failed))


def random_similarity(size, seed):
    points = np.random.default_rng(seed).normal(size=(size, 4))
    return points @ points.T


@pytest.mark.parametrize(("size", "tolerance"), [(9, 1e-9), (18, 0.03)])
def test_the_permutation_test_agrees_with_scipy(size, tolerance):
    similarity = random_similarity(size, 1)
    expected = stats.permutation_test(
        (np.arange(4), np.arange(4, size)),
        lambda group, _: np.triu(similarity[np.ix_(group, group)], 1).sum(),
        alternative="greater",
        vectorized=False,
    ).pvalue
    found = study.permutation_p(similarity, np.arange(size) < 4)
    assert found == pytest.approx(expected, abs=tolerance)


def test_choices_made_by_lot_rarely_show_a_pattern():
    found = [study.permutation_p(random_similarity(30, n), np.arange(30) < 5) for n in range(200)]
    assert [study.verdict(p) for p in found].count("pattern") <= 20


def test_too_few_decisions_give_no_verdict():
    p = study.permutation_p(random_similarity(5, 0), np.arange(5) < 3)
    assert study.verdict(p) == "too few to tell"


def test_a_large_offer_is_sampled_and_keeps_its_few_selected():
    rows = study.sampled([row % 1000 == 0 for row in range(5000)])
    assert len(rows) == study.MOST_CVS
    assert set(range(0, 5000, 1000)) <= set(rows)
