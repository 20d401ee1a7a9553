"""Fit the default method's constants to the graded pools, and write their table.

python -m training.ranking DATA [--cross-validate]

The loss is the logistic loss on each pair of CVs with different grades, weighted by what swapping
them would cost in nDCG. With so few offers, each constant is also drawn towards a plain guess.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec import structs
from numpy.typing import NDArray
from scipy.special import expit, logit

from benchmarks.graded_pools import ADVERTS, DATES, read_pools
from candidates.features.extract import extract
from offers.weights import DEFAULT_WEIGHTS, PARTS, Weights, normalised
from scoring.engine.evaluation import Trial, measure
from scoring.engine.evidence.constants import TABLE, Constants
from scoring.engine.methods import Query, score
from scoring.engine.pool import Pool
from vocabulary.lexicon.builtin import builtin_lexicon

Vector = NDArray[np.float64]


class Guess(NamedTuple):
    value: float
    low: float  # the bounds keep the promises, whatever the grades say
    high: float
    meaning: str


GUESSES = {
    "nice_to_have": Guess(0.35, 0.1, 0.6, "weight of a nice-to-have, where a must-have weighs 1"),
    "core_weight": Guess(2.0, 1, 4, "weight of a core requirement, against any other"),
    "rarity_power": Guess(0.5, 0.1, 1.5, "how far a rare skill outweighs a common one"),
    "without_core": Guess(
        0.6, 0.2, 0.9, "what other requirements keep in a CV with no sign of the core"
    ),
    "in_the_core": Guess(
        0.7, 0.3, 0.95, "the focus from which the level and other requirements count in full"
    ),
    "half_life": Guess(
        36.0, 12, 96, "months in which work, once two years old, loses half of what it can lose"
    ),
    "old_work": Guess(0.4, 0.1, 0.7, "what long-past work keeps"),
    "undated_role": Guess(
        0.35, 0.1, 0.7, "what a fitting title earns before its months are counted"
    ),
    "undated_skill": Guess(0.6, 0.3, 0.85, "the same for a skill that is named in a job"),
    "listed_skill": Guess(0.7, 0.3, 0.9, "a skill that is only listed, against one named in a job"),
    "similar_skill": Guess(0.4, 0.1, 0.8, "a similar skill, against the one asked for"),
    "other_area": Guess(0.35, 0.1, 0.6, "a degree in another area"),
    "shared_title_words": Guess(
        0.7, 0, 0.9, "a title with the role's words that the lists do not relate to it"
    ),
    "lift_open_title": Guess(0.8, 0, 0.95, "how far the work described can make a vague title fit"),
    "lift_related_title": Guess(0.6, 0, 0.9, "the same for a related title"),
    "lift_other_title": Guess(0.3, 0, 0.8, "the same for any other title"),
    "role_without_stack": Guess(0.6, 0.1, 1, "a job in the role that never names the core stack"),
    "stack_against_rivals": Guess(
        0.4, 0.25, 1, "a mention of a rival stack, against one of the core"
    ),
    "stack_against_others": Guess(
        0.15, 0, 0.6, "the same for any other skill that the offer does not ask for"
    ),
    "stack_against_length": Guess(0.5, 0, 2, "the same, for each hundred words"),
    "stack_in_focus": Guess(0.5, 0, 1, "the stack's part of focus, against the trade's"),
    "text_in_focus": Guess(0.3, 0, 1, "the description's part of the trade, against the title's"),
    "recent_in_focus": Guess(
        0.5, 0, 1, "the last five years' part of focus, against the best job's"
    ),
    "job_text_scale": Guess(
        0.2, 0.05, 0.4, "the cosine at which a job's text earns three quarters"
    ),
    "text_scale": Guess(0.25, 0.08, 0.4, "the same for the whole CV"),
    "shortest_job": Guess(
        10, 3, 30, "a job's text is at least so long: a few matching words are no perfect match"
    ),
    "shortest_cv": Guess(20, 3, 60, "the same for the whole CV"),
    "part_of_name": Guess(0.4, 0, 0.7, "a sentence with most of a skill's words"),
    "title_in_text": Guess(2.0, 0, 6, "weight of the offer's title among its words"),
    "blurb_in_text": Guess(0.3, 0, 1, "weight of the advert's blurb, conditions and benefits"),
    "above_beginner": Guess(0.5, 0.1, 0.9, "cost of each level above an offer for beginners"),
    "enough_for_beginner": Guess(
        0.7, 0.3, 1, "the focus and text that an offer for beginners is content with"
    ),
    "starting_out": Guess(0.5, 0, 1, "how far saying so makes a plain title a beginner's"),
    "above_level": Guess(
        0.2, 0, 0.6, "cost of each level above any other offer that asks for few years"
    ),
    "below_level": Guess(0.25, 0, 0.6, "cost of each level below the offer's"),
    "outside_jobs": Guess(
        0.7, 0, 1, "text outside the jobs, such as a summary or a project, against a current job"
    ),
    "headline": Guess(0.4, 0, 0.7, "a headline, against a job with the same title"),
}
_PULL = 0.0003  # towards the guesses
_STEPS = 6
_NUDGE = 0.05
_POINTS = 10  # a lead of so many points is odds of e to 1, before that too is fitted
_LOW, _HIGH = (np.array([getattr(one, end) for one in GUESSES.values()]) for end in ("low", "high"))
_GUESSED = logit((np.array([one.value for one in GUESSES.values()]) - _LOW) / (_HIGH - _LOW))


class Graded:
    """A pool, indexed once."""

    def __init__(self, trial: Trial, weight: float = 1) -> None:
        self.trial, self.weight = trial, weight
        self._pool = Pool.build(enumerate(extract(cv, builtin_lexicon()) for cv in trial.cvs))

    def totals(self, constants: Constants, weights: Weights) -> Vector:
        """By offer and CV."""
        queries = (
            Query(offer, weights, builtin_lexicon(), self.trial.on, constants=constants)
            for offer in self.trial.offers
        )
        return np.array([score(self._pool, query).total for query in queries])

    def ndcg(self, constants: Constants, weights: Weights) -> Vector:
        totals = zip(self.totals(constants, weights), self.trial.grades, strict=True)
        return np.array([measure(*one)[0] for one in totals])


def _decoded(position: Vector) -> tuple[Constants, Weights]:
    """After the constants come the logarithms of the parts' weights against their defaults."""
    values = _LOW + (_HIGH - _LOW) * expit(position[: len(GUESSES)])
    constants = Constants(**dict(zip(GUESSES, values.tolist(), strict=True)))
    if len(position) == len(GUESSES):
        return constants, DEFAULT_WEIGHTS
    parts = DEFAULT_WEIGHTS.parts * np.exp(position[len(GUESSES) :])
    return constants, structs.replace(DEFAULT_WEIGHTS, parts=normalised(tuple(parts.tolist())))


def _pairs(totals: Vector, grades: Sequence[int]) -> tuple[NDArray, NDArray, Vector]:
    """The better CV of each pair, the worse, and the pair's weight."""
    gains = 2.0 ** np.array(grades) - 1
    ranks = np.argsort(np.argsort(-totals, kind="stable"))
    discount = 1 / np.log2(ranks + 4)
    better, worse = np.nonzero(gains[:, None] > gains)
    weights = (gains[better] - gains[worse]) * np.maximum(discount[better], discount[worse]) ** 3
    return better, worse, weights / weights.sum()


def fit(pools: Sequence[Graded], with_parts: bool) -> tuple[Constants, Weights]:
    """Gauss-Newton steps, with the slopes taken from the engine that ranks."""
    guessed = np.append(_GUESSED, np.zeros(len(PARTS) * with_parts))
    position, sharpness = guessed.copy(), 1 / _POINTS
    nudges = np.eye(len(position)) * _NUDGE
    for step in range(_STEPS):
        leads, slopes, weights = [], [], []
        for pool in pools:
            totals = pool.totals(*_decoded(position))
            nudged = [pool.totals(*_decoded(position + nudge)) - totals for nudge in nudges]
            by_offer = zip(
                totals, np.stack(nudged, axis=-1) / _NUDGE, pool.trial.grades, strict=True
            )
            for own, slope, grades in by_offer:
                better, worse, weight = _pairs(own, grades)
                leads.append(own[better] - own[worse])
                slopes.append(slope[better] - slope[worse])
                weights.append(weight * pool.weight)
        lead, weight = np.concatenate(leads), np.concatenate(weights) / len(weights)
        slope = sharpness * np.column_stack([np.concatenate(slopes), lead])
        wrong = expit(-sharpness * lead)
        pull = np.append(np.full(len(position), _PULL), 0)
        gradient = slope.T @ (weight * wrong) - pull * np.append(position - guessed, 0)
        curvature = (slope.T * (weight * wrong * (1 - wrong))) @ slope + np.diag(pull)
        move = np.clip(np.linalg.solve(curvature, gradient), -1, 1) * (1 if step < 3 else 0.5)
        position, sharpness = position + move[:-1], sharpness * np.exp(move[-1])
    return _decoded(position)


def write_table(constants: Constants) -> None:
    lines = [
        f"{name} = {getattr(constants, name):.2f}  # {one.meaning}\n"
        for name, one in GUESSES.items()
    ]
    TABLE.write_text("".join(["# Written by `python -m training.ranking`.\n", *lines]), "utf-8")


def cross_validate(pools: dict[str, Graded]) -> None:
    print("nDCG@10 of each pool, with the constants and the parts' weights fitted on the others")
    for name in DATES:
        fitted = fit([pools[other] for other in DATES if other != name], with_parts=True)
        parts = ", ".join(f"{one:.2f}" for one in fitted[1].parts)
        for shown in (name, ADVERTS) if name == "trades" else (name,):
            print(f"{shown:16} {pools[shown].ndcg(*fitted).mean():.3f}   parts {parts}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds graded/")
    parser.add_argument("--cross-validate", action="store_true", help="measure, and write nothing")
    options = parser.parse_args()
    pools = {name: Graded(trial) for name, trial in read_pools(options.data).items()}
    if options.cross_validate:
        cross_validate(pools)
    else:
        write_table(fit([pools[name] for name in DATES], with_parts=False)[0])


if __name__ == "__main__":
    main()
