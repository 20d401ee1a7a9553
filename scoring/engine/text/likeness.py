"""The likeness score of Cabrera-Diego et al.: how far two CVs resemble each other."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
import scipy
from numpy.typing import NDArray

from candidates.parsing.document import CV
from localisation.sentences import gettext_noop
from scoring.engine.text.encoding import visible_text
from scoring.engine.text.word_counts import count_matrix, hashed, stems

Stems = NDArray[np.uint32]
Values = NDArray[np.float64]
Weight = Literal["binary", "absolute", "relative", "tfidf"]
Sum = tuple[Weight, int]  # and a power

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
    "cosine-frequency": Variant(gettext_noop("Cosine, frequency"), "cosine", "absolute"),
    "cosine-tfidf": Variant(gettext_noop("Cosine, TF-IDF"), "cosine", "tfidf"),
    "manhattan-absolute": Variant(gettext_noop("Manhattan, absolute"), "manhattan", "absolute"),
    "manhattan-relative": Variant(gettext_noop("Manhattan, relative"), "manhattan", "relative"),
    "manhattan-tfidf": Variant(gettext_noop("Manhattan, TF-IDF"), "manhattan", "tfidf"),
    "euclidean-absolute": Variant(gettext_noop("Euclidean, absolute"), "euclidean", "absolute"),
    "euclidean-relative": Variant(gettext_noop("Euclidean, relative"), "euclidean", "relative"),
    "euclidean-tfidf": Variant(gettext_noop("Euclidean, TF-IDF"), "euclidean", "tfidf"),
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
    needs = {name: (VARIANTS[name].weight, FORMULAS[VARIANTS[name].measure][0]) for name in scores}
    for terms_of, factor in zip((_unigrams, _bigrams, _skip_bigrams), influence, strict=True):
        if not factor:
            continue
        terms = _Terms(count_matrix([terms_of(cv) for cv in cvs]), chosen)
        overlaps = terms.overlaps(set(needs.values()))
        for name, total in scores.items():
            sizes, both = terms.sizes(*needs[name]), overlaps[needs[name]]
            both[np.arange(len(chosen)), chosen] = sizes[chosen]
            total += factor * FORMULAS[VARIANTS[name].measure][1](sizes[chosen, None], sizes, both)
    return scores


def _unigrams(cv: Stems) -> NDArray[np.uint64]:
    return cv.astype(np.uint64)


def _bigrams(cv: Stems, skipped: int = 0) -> NDArray[np.uint64]:
    words = _unigrams(cv)
    return words[: -1 - skipped] << np.uint64(32) | words[1 + skipped :]


def _skip_bigrams(cv: Stems) -> NDArray[np.uint64]:
    singles = ~_unigrams(cv)  # inverted, so that none equals a pair
    return np.concatenate([singles, *(_bigrams(cv, n) for n in range(MOST_SKIPPED + 1))])


class _Terms:
    """One kind of n-gram in every CV. A weight scales each count by its CV and by its term."""

    def __init__(self, counts: "scipy.sparse.csr_array", rows: NDArray[Any]) -> None:
        self.counts, self.rows = counts, rows
        holders = np.bincount(counts.indices, minlength=counts.shape[1])
        self.rarity = np.log(counts.shape[0] / np.maximum(holders, 1))
        self.lengths = np.maximum(counts.sum(axis=1), 1)
        # Most terms are in one CV alone, and add nothing to any pair.
        in_rows = np.bincount(counts[rows].indices, minlength=counts.shape[1]) > 0
        self.shared = np.flatnonzero((holders > 1) & in_rows)

    def sizes(self, weight: Weight, power: int) -> Values:
        values = self.counts.sign() if weight == "binary" else self.counts.power(power)
        if weight == "tfidf":
            return values @ self.rarity**power
        return values.sum(axis=1) / (self.lengths**power if weight == "relative" else 1)

    def overlaps(self, wanted: set[Sum]) -> dict[Sum, Values]:
        """Fetching who shares a CV's terms is the cost, so it is done once for all the sums."""
        counts, rarities = self.counts[:, self.shared], self.rarity[self.shared]
        by_term, lengths = counts.tocsc(), self.lengths
        sums = {key: np.empty((len(self.rows), len(lengths))) for key in wanted}
        for place, row in enumerate(self.rows):
            own = slice(*counts.indptr[row : row + 2])
            mine, rarity = counts.data[own], rarities[counts.indices[own]]
            others = by_term[:, counts.indices[own]]
            theirs, ones = others.data, np.ones_like(mine)
            beside = np.repeat(mine, np.diff(others.indptr))
            for weight, power in wanted:
                by_rarity = rarity**power if weight == "tfidf" else ones
                if weight == "binary":
                    others.data = np.ones_like(theirs)
                elif power == 2:
                    others.data, by_rarity = theirs, by_rarity * mine
                elif weight == "relative":
                    # Their share against mine, both times their length.
                    others.data = np.minimum(
                        theirs, beside * (lengths / lengths[row])[others.indices]
                    )
                else:
                    others.data = np.minimum(theirs, beside)
                sums[weight, power][place] = others @ by_rarity
                if weight == "relative":
                    sums[weight, power][place] /= lengths * lengths[row] ** (power - 1)
        return sums
