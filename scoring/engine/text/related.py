"""Job titles that resemble a role, by meaning and by spelling."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from scoring.engine.text import models
from scoring.engine.text.glossary import LINKS, in_english
from scoring.engine.text.methods import is_installed
from scoring.engine.text.models import Vectors
from scoring.engine.text.words import WORD
from vocabulary.lexicon.folding import fold
from vocabulary.lexicon.lexicon import Lexicon

DEFAULT_MODELS = ("minilm",)
SEMANTIC_MODELS = ("mpnet", "multilingual")
READS_ANY_LANGUAGE = {"multilingual"}

SPELLING_SHARE = 0.3
# The closest titles then vote for their own neighbours, which finds kin that share no word.
VOTERS, VOTE_SHARE = 5, 0.8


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
    as_written = [title.lower() for title in titles]
    english = [_plain_english(title, lexicon) for title in titles]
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


class TitleIndex:
    """Without vectors, titles are compared by spelling alone."""

    def __init__(self, titles: Sequence[str], vectors: Vectors | None) -> None:
        self.titles, self.vectors = titles, vectors
        self._speller = TfidfVectorizer(
            analyzer="char_wb", ngram_range=(3, 4), preprocessor=_spelling, sublinear_tf=True
        )
        self._spellings = self._speller.fit_transform(titles)

    def closest(self, role: str, vector: Vectors | None) -> list[Suggestion]:
        """Every title, best first, with a score of at most 1."""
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
