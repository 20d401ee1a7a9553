"""The study of Cabrera-Diego et al., and a permutation test that needs none of its assumptions."""

import itertools
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, Literal

import numpy as np
import scipy
from msgspec import Struct
from numpy.typing import NDArray

from localisation.sentences import gettext_noop
from scoring.engine.text.likeness import EQUAL_INFLUENCE, VARIANTS, Stems, Values, likeness

Outcome = Literal["more alike", "less alike", "not significant", "NA"]

# Outcomes and verdicts are shown as they are worded.
SHOWN = (
    gettext_noop("more alike"),
    gettext_noop("less alike"),
    gettext_noop("not significant"),
    gettext_noop("NA"),
    gettext_noop("pattern"),
    gettext_noop("no pattern"),
    gettext_noop("too few to tell"),
)

BEST_VARIANT = "jaccard"  # in the paper
ALPHA = 0.05
FEWEST_PAIRS = 3
LARGEST_SHAPIRO_GROUP = 5000
MOST_VARIANCE_RATIO = 4
PERMUTATIONS = 1999
MOST_CVS = 1000  # pairs grow with the square; beyond this an offer's CVs are sampled


class Result(Struct):
    """One variant on one offer."""

    outcome: Outcome
    selected_mean: float
    other_mean: float
    anova_p: float | None = None
    failed_check: str = ""
    permutation_p: float | None = None


class Rates(Struct):
    """One variant over all the analysable offers."""

    more_alike: int
    less_alike: int
    not_significant: int
    na: int
    sr: float
    tr: float
    ir: float
    rs: float


def rates(outcomes: Iterable[Outcome]) -> Rates:
    counts = Counter(outcomes)
    more, less, same = counts["more alike"], counts["less alike"], counts["not significant"]
    offers = max(counts.total(), 1)
    sr, tr, ir = (more + less) / offers, (more + less + same) / offers, more / max(more + less, 1)
    return Rates(more, less, same, counts["NA"], sr, tr, ir, math.cbrt(sr * tr * ir))


def is_analysable(selected: int, rejected: int) -> bool:
    among_selected = math.comb(selected, 2)
    return min(among_selected, math.comb(selected + rejected, 2) - among_selected) >= FEWEST_PAIRS


def sampled(selected: Sequence[bool]) -> list[int]:
    """At most MOST_CVS rows, the same every time, of which the smaller group gets up to half."""
    shuffled = np.random.default_rng(0).permutation(len(selected)).tolist()
    groups = ([row for row in shuffled if selected[row] == side] for side in (True, False))
    smaller, larger = sorted(groups, key=len)
    return sorted([*smaller[: MOST_CVS // 2], *larger][:MOST_CVS])


def study_offer(
    cvs: Sequence[Stems], selected: Sequence[bool], influence: Sequence[float] = EQUAL_INFLUENCE
) -> dict[str, Result]:
    """Every variant on the selected and the rejected CVs of one analysable offer."""
    chosen = np.array(selected)
    first, second = np.triu_indices(len(cvs), 1)
    both_selected = chosen[first] & chosen[second]
    results = {}
    for name, scores in likeness(cvs, influence=influence).items():
        pairs, is_distance = scores[first, second], VARIANTS[name].is_distance
        results[name] = compare_groups(pairs[both_selected], pairs[~both_selected], is_distance)
        results[name].permutation_p = permutation_p(-scores if is_distance else scores, chosen)
    return results


def without_outliers(scores: Values) -> Values:
    low, high = np.percentile(scores, [25, 75])
    reach = 1.5 * (high - low)
    return scores[(scores >= low - reach) & (scores <= high + reach)]


def compare_groups(selected: Values, others: Values, is_distance: bool) -> Result:
    selected, others = without_outliers(selected), without_outliers(others)
    result = Result("NA", float(selected.mean()), float(others.mean()))
    if not (_is_normal(selected) and _is_normal(others)):
        result.failed_check = gettext_noop("normality")
    elif not _vary_alike(selected, others):
        result.failed_check = gettext_noop("equal variances")
    else:
        result.anova_p = float(scipy.stats.f_oneway(selected, others).pvalue)
        closer = (result.selected_mean > result.other_mean) != is_distance
        direction: Outcome = "more alike" if closer else "less alike"
        result.outcome = direction if result.anova_p < ALPHA else "not significant"
    return result


def _is_normal(scores: Values) -> bool:
    if len(scores) < FEWEST_PAIRS or np.ptp(scores) < 1e-12:
        return False
    return len(scores) > LARGEST_SHAPIRO_GROUP or scipy.stats.shapiro(scores).pvalue >= ALPHA


def _vary_alike(first: Values, second: Values) -> bool:
    smaller, larger = sorted([first.var(ddof=1), second.var(ddof=1)])
    return (
        larger <= MOST_VARIANCE_RATIO * smaller
        or scipy.stats.bartlett(first, second).pvalue >= ALPHA
    )


def permutation_p(similarity: Values, selected: NDArray[Any]) -> float | None:
    """How often a group drawn by lot is as alike as the selected.

    None when there are so few possible groups that no result could be significant.
    """
    size, everyone = int(selected.sum()), len(selected)
    possible = math.comb(everyone, size)
    if size < 2 or possible <= 1 / ALPHA:
        return None
    if possible <= PERMUTATIONS:
        groups = np.zeros((possible, everyone))
        members = np.array(list(itertools.combinations(range(everyone), size)))
        np.put_along_axis(groups, members, 1, axis=1)
    else:
        drawn = np.random.default_rng(0).permuted(np.tile(selected, (PERMUTATIONS, 1)), axis=1)
        groups = np.vstack([selected, drawn]).astype(np.float64)
    between = similarity - np.diag(np.diag(similarity))
    observed = selected @ between @ selected
    return float(np.mean((groups @ between * groups).sum(axis=1) >= observed - 1e-9))


def verdict(p: float | None) -> Literal["pattern", "no pattern", "too few to tell"]:
    return "too few to tell" if p is None else "pattern" if p < ALPHA else "no pattern"
