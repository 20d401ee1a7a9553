"""The likeness score of Cabrera-Diego et al.: how far two CVs resemble each other."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from candidates.parsing.document import CV
from scoring.engine.text.encoding import visible_text
from scoring.engine.text.words import count_matrix, hashed, stems

Stems = NDArray[np.uint32]
Values = NDArray[np.float64]
Weight = Literal["binary", "absolute", "relative", "tfidf"]

EQUAL_INFLUENCE = (1 / 3, 1 / 3, 1 / 3)  # unigrams, bigrams, skip bigrams
MOST_SKIPPED = 4


class Variant(NamedTuple):
    label: str
    measure: str
    weight: Weight

    @property
    def is_distance(self) -> bool:
        return self.measure in ("manhattan", "euclidean")


VARIANTS = {
    "jaccard": Variant("Jaccard", "jaccard", "binary"),
    "dice": Variant("Dice", "dice", "binary"),
    "cosine-frequency": Variant("Cosine, frequency", "cosine", "absolute"),
    "cosine-tfidf": Variant("Cosine, TF-IDF", "cosine", "tfidf"),
    "manhattan-absolute": Variant("Manhattan, absolute", "manhattan", "absolute"),
    "manhattan-relative": Variant("Manhattan, relative", "manhattan", "relative"),
    "manhattan-tfidf": Variant("Manhattan, TF-IDF", "manhattan", "tfidf"),
    "euclidean-absolute": Variant("Euclidean, absolute", "euclidean", "absolute"),
    "euclidean-relative": Variant("Euclidean, relative", "euclidean", "relative"),
    "euclidean-tfidf": Variant("Euclidean, TF-IDF", "euclidean", "tfidf"),
}


def _ratio(part: Any, whole: Any) -> Values:
    return part / np.where(whole > 0, whole, 1)


# Each measure needs only a size of either vector and a sum over the terms that both have:
# squares and products for power 2, plain sums and minima for power 1.
FORMULAS: dict[str, tuple[int, Callable[[Values, Values, Values], Values]]] = {
    "jaccard": (2, lambda a, b, both: _ratio(both, a + b - both)),
    "dice": (2, lambda a, b, both: _ratio(2 * both, a + b)),
    "cosine": (2, lambda a, b, both: _ratio(both, np.sqrt(a * b))),
    "euclidean": (2, lambda a, b, both: np.sqrt(np.maximum(a + b - 2 * both, 0))),
    "manhattan": (1, lambda a, b, both: np.maximum(a + b - 2 * both, 0)),
}


def stems_of(cv: CV) -> Stems:
    return hashed(stems(visible_text(cv), cv.language))


def check_influence(influence: Sequence[float]) -> None:
    if len(influence) != 3 or min(influence) < 0 or not abs(sum(influence) - 1) < 0.011:
        raise ValueError("Give three influence factors, none negative, that add up to 1.")


def likeness(
    cvs: Sequence[Stems],
    variants: Iterable[str] = VARIANTS,
    rows: Sequence[int] | None = None,
    influence: Sequence[float] = EQUAL_INFLUENCE,
) -> dict[str, Values]:
    """For each variant, the score of each of `rows` (all, by default) against every CV."""
    check_influence(influence)
    chosen = np.arange(len(cvs)) if rows is None else np.asarray(rows, dtype=int)
    scores = {name: np.zeros((len(chosen), len(cvs))) for name in variants}
    for terms_of, factor in zip((_unigrams, _bigrams, _skip_bigrams), influence, strict=True):
        if not factor:
            continue
        counts = count_matrix([terms_of(cv) for cv in cvs])
        sums: dict[tuple[Weight, int], tuple[Values, Values]] = {}
        for name, total in scores.items():
            _, measure, weight = VARIANTS[name]
            power, formula = FORMULAS[measure]
            if (weight, power) not in sums:
                sums[weight, power] = _sums(_weighted(counts, weight), chosen, power)
            sizes, both = sums[weight, power]
            total += factor * formula(sizes[chosen, None], sizes, both)
    return scores


def _unigrams(cv: Stems) -> NDArray[np.uint64]:
    return cv.astype(np.uint64)


def _bigrams(cv: Stems, skipped: int = 0) -> NDArray[np.uint64]:
    words = _unigrams(cv)
    return words[: -1 - skipped] << np.uint64(32) | words[1 + skipped :]


def _skip_bigrams(cv: Stems) -> NDArray[np.uint64]:
    singles = ~_unigrams(cv)  # inverted, so that none equals a pair
    return np.concatenate([singles, *(_bigrams(cv, n) for n in range(MOST_SKIPPED + 1))])


def _weighted(counts: sparse.csr_array, weight: Weight) -> sparse.csr_array:
    values = counts.data
    if weight == "binary":
        values = np.ones_like(values)
    elif weight == "relative":
        values = values / np.repeat(counts.sum(axis=1), np.diff(counts.indptr))
    elif weight == "tfidf":
        values = values * np.log(counts.shape[0] / np.bincount(counts.indices)[counts.indices])
    return sparse.csr_array((values, counts.indices, counts.indptr), shape=counts.shape)


def _sums(vectors: sparse.csr_array, rows: NDArray[Any], power: int) -> tuple[Values, Values]:
    sizes = vectors.power(power).sum(axis=1)
    # Most terms are in one CV alone, and add nothing to any pair.
    in_several = np.bincount(vectors.indices, minlength=vectors.shape[1]) > 1
    in_rows = np.bincount(vectors[rows].indices, minlength=vectors.shape[1]) > 0
    vectors = vectors[:, np.flatnonzero(in_several & in_rows)]
    by_term = vectors.tocsc()
    both = np.empty((len(rows), vectors.shape[0]))
    for place, row in enumerate(rows):
        own = slice(*vectors.indptr[row : row + 2])
        values, others = vectors.data[own], by_term[:, vectors.indices[own]]
        if power == 1:
            np.minimum(others.data, np.repeat(values, np.diff(others.indptr)), out=others.data)
            values = np.ones_like(values)
        both[place] = others @ values
        both[place, row] = sizes[row]
    return sizes, both
