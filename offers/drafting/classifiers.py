"""The drafter's fitted classifiers, and the meanings of words that they read.

`python -m training.drafting` makes the files in model/.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

MODEL = Path(__file__).with_name("model")
_MEANING_SIZE = 2.5  # beside a flag's 1, so that the fit leans on it as much as on several

Features = dict[str, float]
Chances = dict[str, float]  # of each label


class Classifier:
    """Logistic regression. A feature that it has no weights for counts for nothing."""

    def __init__(self, labels: Sequence[str], names: Sequence[str], weights: NDArray) -> None:
        self.labels, self.weights = labels, weights
        self.rows = {name: row for row, name in enumerate(names)}

    @classmethod
    def read(cls, path: Path) -> "Classifier":
        header, *rows = (line.split("\t") for line in path.read_text("utf-8").splitlines())
        return cls(header[1:], [row[0] for row in rows], np.array([r[1:] for r in rows], float))

    def chances(self, features: Features) -> Chances:
        known = {self.rows[name]: value for name, value in features.items() if name in self.rows}
        scores = np.fromiter(known.values(), float) @ self.weights[list(known)]
        odds = np.exp(scores - scores.max())
        return dict(zip(self.labels, (odds / odds.sum()).tolist(), strict=True))


class Classifiers(NamedTuple):
    wording: Classifier  # what a line is for, by its words alone
    context: Classifier  # the same, given its place and its neighbours
    phrase: Classifier  # whether a phrase names a skill, a licence or neither


@cache
def shipped() -> Classifiers:
    return Classifiers(*(Classifier.read(MODEL / f"{name}.tsv") for name in Classifiers._fields))


@cache
def _word_vectors() -> tuple[dict[str, int], NDArray[np.int8]]:
    words = (MODEL / "words.txt").read_text("utf-8").split()
    return dict(zip(words, range(len(words)), strict=True)), np.load(MODEL / "meanings.npy")


def meaning(name: str, words: Iterable[str]) -> Features:
    """Alike for folded words of like sense in any of the languages, so that what was learned of
    "punctual" holds for "assíduo"."""
    rows, vectors = _word_vectors()
    total = vectors[[rows[word] for word in words if word in rows]].sum(axis=0, dtype=float)
    if not total.any():
        return {f"{name} unknown": 1}
    unit = (_MEANING_SIZE * total / np.linalg.norm(total)).tolist()
    return dict(zip(_dimensions(name, len(unit)), unit, strict=True))


@cache
def _dimensions(name: str, count: int) -> list[str]:
    return [f"{name} {at}" for at in range(count)]


def flags(*names: object) -> Features:
    """Each that is a name counts 1, so that one can write `is_item and "item"`."""
    return {name: 1 for name in names if name and isinstance(name, str)}
