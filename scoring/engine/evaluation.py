"""Measure rankings against graded labels: nDCG@10, MAP and precision at 5."""

import re
from collections.abc import Sequence
from datetime import date

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from candidates.features.extract import extract
from candidates.parsing.document import CV
from offers.spec import OfferSpec
from offers.weights import Weights
from scoring.engine.methods import METHODS
from scoring.engine.pool import Pool
from scoring.engine.ranking import by_rules, by_text
from vocabulary.lexicon.lexicon import Lexicon

KEYWORDS = "keywords"
MEASURES = ("nDCG@10", "MAP", "P@5")

_RESAMPLES = 10_000
_TIE_ORDERS = 50

Column = NDArray[np.float64]


class Trial(Struct):
    """Offers that rank the same CVs. `grades[offer][cv]` is 0 for a CV that is not relevant."""

    names: list[str]
    offers: list[OfferSpec]
    cvs: list[CV]
    grades: list[list[int]]
    on: date
    weights: Weights | None = None  # for the default method


def keyword_patterns(offer: OfferSpec) -> list[re.Pattern[str]]:
    kinds = offer.roles, offer.technologies, offer.skills, offer.licences
    names = {one.name.lower() for asked in kinds for one in asked}
    return [re.compile(rf"{re.escape(name)}(?![\w+#])") for name in sorted(names)]


def keyword_count(patterns: Sequence[re.Pattern[str]], text: str) -> int:
    """The baseline: how many of the offer's roles, skills and licences the text names."""
    text = text.lower()
    return sum(
        any(not text[match.start() - 1 : match.start()].isalnum() for match in one.finditer(text))
        for one in patterns
    )


def totals(method: str, trial: Trial, lexicon: Lexicon) -> list[Column]:
    """For each offer, a score for each CV."""
    if method == KEYWORDS:
        return [
            np.array([keyword_count(patterns, cv.text) for cv in trial.cvs], float)
            for patterns in map(keyword_patterns, trial.offers)
        ]
    if method not in METHODS:
        return [scores.total for scores in by_text(method, trial.offers, trial.cvs)]
    pool = Pool.build(enumerate(extract(cv, lexicon) for cv in trial.cvs))
    weights = trial.weights if method == "evidence" else None
    return [by_rules(method, one, pool, lexicon, trial.on, weights).total for one in trial.offers]


def measure(scores: Column, grades: Sequence[int]) -> Column:
    """MEASURES for one offer. Tied CVs are taken in many orders, so that no tie is lucky."""
    shuffled = np.random.default_rng(0).random((_TIE_ORDERS, len(scores)))
    ranked = np.asarray(grades)[np.lexsort((shuffled, np.broadcast_to(-scores, shuffled.shape)))]
    discount = 1 / np.log2(np.arange(min(10, len(scores))) + 2)
    ideal = (2.0 ** np.sort(grades)[::-1][:10] - 1) @ discount
    ndcg = (2.0 ** ranked[:, :10] - 1) @ discount / ideal
    relevant = ranked > 0
    precision = relevant.cumsum(axis=1) / np.arange(1, len(scores) + 1)
    average = (precision * relevant).sum(axis=1) / relevant.sum(axis=1)
    return np.array([ndcg.mean(), average.mean(), relevant[:, :5].sum(axis=1).mean() / 5])


def evaluate(method: str, trials: Sequence[Trial], lexicon: Lexicon) -> Column:
    """A row of MEASURES for each offer of each trial. Every offer needs a relevant CV."""
    return np.array(
        [
            measure(scores, grades)
            for trial in trials
            for scores, grades in zip(totals(method, trial, lexicon), trial.grades, strict=True)
        ]
    )


def interval(values: Column) -> tuple[float, float]:
    """The 95 % bootstrap interval of the mean, resampling offers."""
    means = np.random.default_rng(0).choice(values, (_RESAMPLES, len(values))).mean(axis=1)
    low, high = np.percentile(means, (2.5, 97.5))
    return float(low), float(high)
