"""The vectorisers and the measures. Each takes the offer first and the CVs' passages after it."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import scipy
from numpy.typing import NDArray

from localisation.sentences import storable
from scoring.engine.text.encoding import Encoded
from scoring.engine.text.methods import MethodUnavailable, TextMethod
from scoring.engine.text.models import unit
from scoring.engine.text.word_counts import count_matrix

Shares = NDArray[np.float64]

BM25_SATURATION, BM25_LENGTH_WEIGHT = 1.5, 0.75
DOC2VEC_EPOCHS = (5, 100)
DOC2VEC_LONGEST = 10_000  # words
DOC2VEC_TRAINING_WORDS = 5_000_000  # few CVs need many passes; many CVs need few


def jaccard(texts: Encoded) -> Shares:
    present = count_matrix(texts).sign()
    sizes, shared = present.sum(axis=1), present[1:] @ present[[0]].toarray()[0]
    return shared / (sizes[0] + sizes[1:] - shared)


def bm25(texts: Encoded) -> Shares:
    """As a share of what a text that repeats every word of the offer without end would earn."""
    counts = count_matrix(texts)
    asked = counts[[0]].indices
    found, lengths = counts[1:][:, asked].toarray(), counts[1:].sum(axis=1)
    holders = (found > 0).sum(axis=0)
    rarity = np.log1p((len(found) - holders + 0.5) / (holders + 0.5))
    damping = 1 - BM25_LENGTH_WEIGHT + BM25_LENGTH_WEIGHT * lengths / lengths.mean()
    return found / (found + BM25_SATURATION * damping[:, None]) @ rarity / rarity.sum()


def tfidf(texts: Encoded) -> "scipy.sparse.csr_array":
    from sklearn.feature_extraction.text import TfidfTransformer

    return scipy.sparse.csr_array(TfidfTransformer().fit_transform(count_matrix(texts)))


def doc2vec(texts: Encoded) -> NDArray[np.float32]:
    from gensim.models.doc2vec import Doc2Vec, TaggedDocument

    # One seeded thread over sorted, distinct texts: the order of the CVs changes nothing.
    tags = {text: tag for tag, text in enumerate(sorted({text.tobytes() for text in texts}))}
    documents = []
    for text, tag in tags.items():
        words = np.frombuffer(text, np.uint32).tolist()
        # gensim drops the end of a longer document; its parts share one tag.
        for start in range(0, len(words), DOC2VEC_LONGEST):
            documents.append(TaggedDocument(words[start : start + DOC2VEC_LONGEST], [tag]))
    epochs = int(np.clip(DOC2VEC_TRAINING_WORDS // sum(map(len, texts)), *DOC2VEC_EPOCHS))
    model = Doc2Vec(documents, dm=0, vector_size=100, min_count=1, epochs=epochs, workers=1, seed=1)
    return unit(model.dv.vectors[[tags[text.tobytes()] for text in texts]])


def cosine(vectors: Any) -> Shares:
    """The vectors have length 1."""
    offer = vectors[[0]].toarray()[0] if scipy.sparse.issparse(vectors) else vectors[0]
    return vectors[1:] @ offer


def closeness(order: float) -> Callable[[Any], Shares]:
    """A distance as a share: 1 for equal vectors, 1/2 at the offer's own length from it."""

    def measure(vectors: Any) -> Shares:
        norm: Any = scipy.sparse.linalg.norm if scipy.sparse.issparse(vectors) else np.linalg.norm
        offer_in_each_row = vectors[np.zeros(vectors.shape[0] - 1, dtype=int)]
        distances = norm(vectors[1:] - offer_in_each_row, order, axis=1)
        return 1 / (1 + distances / norm(vectors[[0]], order, axis=1))

    return measure


OWN_MEASURE = {"jaccard": jaccard, "bm25": bm25}
VECTORISE: dict[str, Callable[[Encoded], Any]] = {"tfidf": tfidf, "doc2vec": doc2vec}
MEASURE = {
    "cosine": cosine,
    "euclidean": closeness(2),
    "manhattan": closeness(1),
    "chebyshev": closeness(np.inf),
}


def compare(method: TextMethod, offer: NDArray[Any], cvs: Sequence[Encoded]) -> Shares:
    """Each CV's percent: the mean over its passages, and 0 when it has no words."""
    if not len(offer):
        raise MethodUnavailable(storable("The offer's description has no words to compare."))
    owners = [row for row, passages in enumerate(cvs) for passage in passages if len(passage)]
    if not owners:
        return np.zeros(len(cvs))
    texts = [offer, *(passage for passages in cvs for passage in passages if len(passage))]
    if method.vectoriser in OWN_MEASURE:
        shares = OWN_MEASURE[method.vectoriser](texts)
    else:
        # Embeddings are vectors already.
        shares = MEASURE[method.measure](VECTORISE.get(method.vectoriser, np.array)(texts))
    sums = np.bincount(owners, np.clip(shares, 0, 1), len(cvs))
    return np.round(100 * sums / np.maximum(np.bincount(owners, minlength=len(cvs)), 1), 4)
