"""Fit the default method's constants to the graded pools, and write their table.

python -m training.ranking DATA [--cross-validate]

The loss is the logistic loss on each pair of CVs with different grades, weighted by what swapping
them would cost in nDCG. With so few offers, each constant is also drawn towards a plain guess.
Unfit CVs that try the applicants' tricks are among those that must rank low.
"""

import argparse
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec import structs
from numpy.typing import NDArray
from scipy.special import expit, logit

from benchmarks.applicant_tricks import TRICKS, tricked
from benchmarks.graded_pools import (
    ADDED,
    DATES,
    GIVEN,
    Graded,
    Vector,
    read_pools,
    read_sample,
    read_untidy,
)
from offers.weights import DEFAULT_WEIGHTS, PARTS, Weights, normalised
from scoring.engine.evaluation import Trial
from scoring.engine.evidence.constants import TABLE, Constants


class Guess(NamedTuple):
    value: float
    low: float  # the bounds keep the promises, whatever the grades say
    high: float
    meaning: str


GUESSES = {
    "nice_to_have": Guess(0.35, 0.1, 0.6, "weight of a nice-to-have, where a must-have weighs 1"),
    "core_weight": Guess(2, 1, 4, "weight of a core requirement, against any other"),
    "rarity_power": Guess(0.5, 0.1, 1.5, "a skill's weight grows with this power of its rarity"),
    "enough_focus": Guess(0.65, 0.3, 0.9, "the focus from which listed skills count in full"),
    "without_core": Guess(0.55, 0.2, 0.9, "what they keep with no focus at all"),
    "half_life": Guess(36, 12, 96, "months in which work over two years old loses half its lead"),
    "old_work": Guess(0.5, 0.1, 0.7, "what long-past or undated work keeps"),
    "stated_time": Guess(0.6, 0.2, 0.85, "years that are only stated, against years with dates"),
    "outside_jobs": Guess(0.48, 0.1, 0.52, "a headline, summary or list, against a current job"),
    "without_jobs": Guess(0.8, 0.4, 0.95, "the same for their words, or where no job was read"),
    "undated_role": Guess(0.35, 0.1, 0.7, "what a fitting title earns before its months count"),
    "undated_skill": Guess(0.65, 0.3, 0.85, "the same for a skill that is named in a job"),
    "listed_skill": Guess(0.7, 0.3, 0.9, "a skill that is only listed, against that"),
    "similar_skill": Guess(0.25, 0.1, 0.35, "the most for a similar skill, or most of its words"),
    "other_area": Guess(0.35, 0.1, 0.6, "a degree in another area"),
    "shared_title_words": Guess(0.7, 0, 0.9, "an unlisted title that has the role's words"),
    "lift_power": Guess(1.4, 1, 2.5, "the work described lifts a title by this power of its fit"),
    "lift_open_title": Guess(0.8, 0, 0.95, "how far the work described makes a vague title fit"),
    "lift_other_title": Guess(0.25, 0, 0.7, "the same for the title of another role"),
    "role_without_stack": Guess(
        0.6, 0.1, 0.65, "a job in the role that never names the core stack"
    ),
    "stack_against_rivals": Guess(0.4, 0.25, 1, "a mention of a rival stack, against the core's"),
    "stack_against_others": Guess(0.1, 0.01, 0.6, "the same for any other skill not asked for"),
    "stack_in_focus": Guess(0.5, 0.2, 0.9, "the stack's part of focus, against the trade's"),
    "recent_in_focus": Guess(0.5, 0.1, 1, "how far other recent work lowers focus"),
    "text_scale": Guess(0.25, 0.08, 0.35, "the likeness at which a text earns three quarters"),
    "shortest_text": Guess(12, 3, 40, "added to a job's length, so that few words prove little"),
    "terse_job": Guess(15, 1, 40, "a job told in so few words is half known by the rest of the CV"),
    "claimed_word": Guess(0.25, 0.1, 0.3, "a word that only a list or a headline has"),
    "aside_in_text": Guess(
        0.3, 0, 1, "weight of the blurb's words; without duties, of the role's usual skills"
    ),
    "level_in_work": Guess(6, 0, 15, "focus and duties fall as level^(this × the level's weight)"),
    "above_beginner": Guess(0.5, 0.1, 0.9, "cost of each level above an offer for beginners"),
    "above_level": Guess(0.2, 0, 0.6, "the same for another offer that asks for few years"),
    "below_level": Guess(0.3, 0, 0.6, "cost of each level below the offer's"),
}
_PULL = 0.0003  # towards the guesses
_STEPS = 4
_LEFT_OUT = -1
_INVENTED = 0.3  # the weight of an invented offer. Only those have short CVs, and languages.
_NUDGE = 0.05
_POINTS = 10  # a lead of so many points is odds of e to 1, before that too is fitted
_LOW, _HIGH = (np.array([getattr(one, end) for one in GUESSES.values()]) for end in ("low", "high"))
_GUESSED = logit((np.array([one.value for one in GUESSES.values()]) - _LOW) / (_HIGH - _LOW))


def with_tricks(trial: Trial) -> Trial:
    """Each offer also gets unfit CVs that try each trick on it. Other offers leave those out."""
    random = np.random.default_rng(1)
    cvs, owners = list(trial.cvs), []
    for number, (offer, grades) in enumerate(zip(trial.offers, trial.grades, strict=True)):
        for trick in TRICKS:
            unfit = trial.cvs[random.choice(np.flatnonzero(np.array(grades) == 0))]
            cvs.append(tricked(trial, unfit, offer, trick))
            owners.append(number)
    added = ([0 if owner == n else _LEFT_OUT for owner in owners] for n in range(len(trial.offers)))
    return structs.replace(trial, cvs=cvs, grades=[*map(list.__add__, trial.grades, added)])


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
    ranks = np.argsort(np.argsort(-np.where(gains < 0, 0, totals), kind="stable"))
    discount = 1 / np.log2(ranks + 4)
    better, worse = np.nonzero((gains[:, None] > gains) & (gains >= 0))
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
        move = np.clip(np.linalg.solve(curvature, gradient), -1, 1) * (1 if step < 2 else 0.5)
        position, sharpness = position + move[:-1], sharpness * np.exp(move[-1])
    return _decoded(position)


def write_table(constants: Constants) -> None:
    lines = [
        f"{name} = {getattr(constants, name):.2f}  # {one.meaning}\n"
        for name, one in GUESSES.items()
    ]
    TABLE.write_text("".join(["# Written by `python -m training.ranking`.\n", *lines]), "utf-8")


def cross_validate(
    trials: dict[tuple[str, str], Trial], real: dict[str, list[Graded]], invented: list[Graded]
) -> None:
    print("nDCG@10 of each pool, with the constants and the parts' weights fitted on the others")
    for name in DATES:
        others = [one for other in DATES if other != name for one in real[other]]
        fitted = fit(others + invented, with_parts=True)
        parts = ", ".join(f"{one:.2f}" for one in fitted[1].parts)
        print(f"{name}, with parts of {parts}")
        for (pool, offers), trial in trials.items():
            if pool == name:
                print(f"  {offers:24} {Graded(trial).ndcg(*fitted).mean():.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds graded/")
    parser.add_argument("--cross-validate", action="store_true", help="measure, and write nothing")
    options = parser.parse_args()
    trials = read_pools(options.data)
    real = {
        name: [Graded(with_tricks(trials[name, GIVEN])), Graded(trials[name, ADDED])]
        for name in DATES
    }
    invented = [Graded(one, _INVENTED) for one in (read_sample(), *read_untidy())]
    if options.cross_validate:
        cross_validate(trials, real, invented)
    else:
        write_table(fit([*chain(*real.values()), *invented], with_parts=False)[0])


if __name__ == "__main__":
    main()
