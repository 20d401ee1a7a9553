"""nDCG@10 of the default method, what each of its signals is worth, and what tricks gain.

python -m benchmarks.ranking_quality [DATA]

Without the folder of outside data, only the invented sample pool is measured.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from msgspec import structs

from benchmarks.applicant_tricks import TRICKS, lifted
from benchmarks.degrading import DEGRADATIONS
from benchmarks.graded_pools import ADDED, DATES, GIVEN, Graded, read_pools, read_sample
from benchmarks.portuguese_offers import in_portuguese
from candidates.parsing.pipeline import parse_bytes
from offers.weights import DEFAULT_WEIGHTS, PARTS, normalised
from scoring.engine.evaluation import KEYWORDS, Trial, evaluate
from scoring.engine.evidence.constants import Constants, fitted
from vocabulary.lexicon.builtin import builtin_lexicon, builtin_terms
from vocabulary.lexicon.lexicon import Lexicon

METHODS = ("evidence", "tfidf", KEYWORDS)
CHEATS_PER_OFFER = 15
# The constants at which a signal that is no line of its own says nothing.
WITHOUT = {
    "rarity": {"rarity_power": 0},
    "the core's weight and stack": {"core_weight": 1, "role_without_stack": 1, "stack_in_focus": 0},
    "recency": {"old_work": 1, "recent_in_focus": 0},
    "the work's lift of a title": {"lift_open_title": 0, "lift_other_title": 0},
}


def copies() -> Iterator[tuple[str, Trial]]:
    """Of the sample pool. Each degraded text goes through the parser again, as a text file."""
    trial = read_sample()
    yield "as it is", trial
    yield "offers in Portuguese", structs.replace(trial, offers=[*map(in_portuguese, trial.offers)])
    for name, degrade in DEGRADATIONS.items():
        cvs = [
            parse_bytes(degrade(cv).encode(), received=trial.on, as_of=trial.on).cv
            if cv.text
            else cv
            for cv in trial.cvs
        ]
        yield name, structs.replace(trial, cvs=cvs)


def _row(name: str, cells: list[float] | list[str]) -> None:
    print(f"{name:40}" + "".join(f"{c:>10}" if isinstance(c, str) else f"{c:10.3f}" for c in cells))


def _beside_baselines(title: str, trials: dict[str, Trial]) -> None:
    _row(f"\n{title}", list(METHODS))
    for name, trial in trials.items():
        _row(
            name, [evaluate(method, [trial], builtin_lexicon())[:, 0].mean() for method in METHODS]
        )


def _signals(pools: list[Graded]) -> None:
    _row("\nWithout", ["own", "added", "all"])
    variants = {"nothing": (fitted(), DEFAULT_WEIGHTS)}
    for part in PARTS:
        shares = tuple(
            w * (name != part) for name, w in zip(PARTS, DEFAULT_WEIGHTS.parts, strict=True)
        )
        variants[part] = fitted(), structs.replace(DEFAULT_WEIGHTS, parts=normalised(shares))
    for name, silent in WITHOUT.items():
        variants[name] = Constants(**vars(fitted()) | silent), DEFAULT_WEIGHTS
    for name, variant in variants.items():
        means = np.array([pool.ndcg(*variant).mean() for pool in pools]).reshape(2, -1)
        _row(name, [*means.mean(axis=1), means.mean()])


def _unlisted(trials: dict[str, Trial]) -> None:
    """As for a trade of which the lists know nothing."""
    kinds = ("role", "skill", "licence")
    lexicon = Lexicon(t for t in builtin_terms() if t.kind not in kinds or t.group == "General")
    _row("\nWithout roles, skills or licences listed", ["evidence"])
    for name, trial in trials.items():
        _row(name, [evaluate("evidence", [trial], lexicon)[:, 0].mean()])


def _tricks(trials: list[Trial]) -> None:
    _row("\nLifted into the top five by", [*DATES, "all"])
    for trick in TRICKS:
        outcomes = [lifted(trial, trick, CHEATS_PER_OFFER) for trial in trials]
        _row(trick, [*map(np.mean, outcomes), np.concatenate(outcomes).mean()])


def main() -> None:
    _beside_baselines("The sample pool", dict(copies()))
    if sys.argv[1:]:
        pools = read_pools(Path(sys.argv[1]))
        named = {": ".join(key): trial for key, trial in pools.items()}
        _beside_baselines("Real CVs, with the shipped constants", named)
        _unlisted({name: one for name, one in named.items() if name.startswith("trades")})
        _signals([Graded(pools[name, offers]) for offers in (GIVEN, ADDED) for name in DATES])
        _tricks([pools[name, GIVEN] for name in DATES])


if __name__ == "__main__":
    main()
