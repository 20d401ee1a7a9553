"""Job titles that resemble a role, by meaning and by spelling."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scoring.engine.text import models
from scoring.engine.text.glossary import LINKS, in_english
from scoring.engine.text.methods import is_installed
from scoring.engine.text.models import Vectors
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.folding import fold
from vocabulary.text.tokens import WORD

DEFAULT_MODELS = ("minilm",)
SEMANTIC_MODELS = ("mpnet", "multilingual")
READS_ANY_LANGUAGE = {"multilingual"}

SENTENCE = "i work as a {}"  # so that a model reads "baker" as a trade, and not as a surname
SPELLING_SHARE = 0.3
# The closest titles then vote for their own neighbours, which finds kin that share no word.
VOTERS, VOTE_SHARE = 5, 0.6
# What all titles have in common is taken away, unless there are too few to tell what that is.
FEW_TITLES = 100
NEIGHBOURS, NEIGHBOUR_PULL = 10, 3.0
MOST_NEIGHBOURS = 5000  # to choose from, so that the work grows only in line with the titles


class Suggestion(NamedTuple):
    title: str
    score: float


def best_models() -> Sequence[str]:
    return SEMANTIC_MODELS if is_installed(SEMANTIC_MODELS[0]) else DEFAULT_MODELS


def meanings(
    titles: Sequence[str],
    lexicon: Lexicon,
    vectorisers: Sequence[str] = DEFAULT_MODELS,
    *,
    download: bool = True,
) -> Vectors:
    """A unit vector for each title, joined from those of the models."""
    loaded = {name: models.load(name, download=download) for name in vectorisers}
    as_written = [SENTENCE.format(title.lower()) for title in titles]
    english = [SENTENCE.format(_plain_english(title, lexicon)) for title in titles]
    parts = [
        models.unit(model.encode(as_written if name in READS_ANY_LANGUAGE else english))
        for name, model in loaded.items()
    ]
    return models.unit(np.hstack(parts))


def _plain_english(title: str, lexicon: Lexicon) -> str:
    """The vocabulary knows abbreviations and translations that no model does."""
    term = lexicon.lookup("role", title)
    return term.name.lower() if term else in_english(title)


def _spelling(title: str) -> str:
    return " ".join(word for word in WORD.findall(fold(title)) if word not in LINKS) or "?"


def _smoothed(vectors: Vectors) -> Vectors:
    """Each title drawn towards its nearest, so that the titles of one trade rise together."""
    if len(vectors) < FEW_TITLES:
        return vectors
    known = vectors[:: math.ceil(len(vectors) / MOST_NEIGHBOURS)]
    moved = []
    for block in np.array_split(vectors, math.ceil(len(vectors) / 1000)):
        similarity = block @ known.T
        nearest = np.argpartition(similarity, -NEIGHBOURS)[:, -NEIGHBOURS:]
        weights = np.take_along_axis(similarity, nearest, axis=1) ** 2
        weights *= NEIGHBOUR_PULL / weights.sum(axis=1, keepdims=True)
        moved.append(block + np.einsum("tn,tnd->td", weights, known[nearest]))
    return models.unit(np.vstack(moved))


class TitleIndex:
    """Without vectors, titles are compared by spelling alone."""

    def __init__(self, titles: Sequence[str], vectors: Vectors | None) -> None:
        # It takes a second to import, which every start of the web server would pay.
        from sklearn.feature_extraction.text import TfidfVectorizer

        self.titles, self.vectors = titles, None
        if vectors is not None:
            self._common = vectors.sum(axis=0) / (len(titles) + FEW_TITLES)
            self.vectors = _smoothed(models.unit(vectors - self._common))
        self._speller = TfidfVectorizer(
            analyzer="char_wb", ngram_range=(3, 4), preprocessor=_spelling, sublinear_tf=True
        )
        self._spellings = self._speller.fit_transform(titles)

    def closest(self, role: str, vector: Vectors | None) -> list[Suggestion]:
        """Every title, best first, with a score of at most 1."""
        if self.vectors is not None and vector is not None:
            vector = models.unit(vector - self._common)
        direct = self._speller.transform([role]).toarray()[0]
        scores = self._similarity(direct, vector)
        voters = np.argsort(-scores, kind="stable")[:VOTERS]
        weights = np.maximum(scores[voters], 0) ** 2
        # A voter counts only as far as it resembles the role itself.
        weights *= scores[voters] / max(weights.sum(), 1e-12)
        votes = self._similarity(
            weights @ self._spellings[voters],
            None if self.vectors is None or vector is None else weights @ self.vectors[voters],
        )
        scores = (1 - VOTE_SHARE) * scores + VOTE_SHARE * votes
        order = np.argsort(-scores, kind="stable")
        rounded = np.round(scores, 4).tolist()
        return [Suggestion(self.titles[row], rounded[row]) for row in order.tolist()]

    def _similarity(self, spelling: np.ndarray, vector: Vectors | None) -> np.ndarray:
        by_spelling = self._spellings @ spelling
        if self.vectors is None or vector is None:
            return by_spelling
        by_meaning = self.vectors @ vector.astype(np.float32)
        return SPELLING_SHARE * by_spelling + (1 - SPELLING_SHARE) * by_meaning
