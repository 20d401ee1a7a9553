"""A short vector for each common word of the three languages, from a multilingual encoder."""

import numpy as np

from offers.drafting.classifiers import MODEL
from vocabulary.lexicon.builtin import builtin_terms
from vocabulary.text.folding import fold
from vocabulary.text.stop_words import STOP_WORDS
from vocabulary.text.tokens import words_of

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_COMMONEST = {"en": 20_000, "pt": 16_000, "fr": 16_000}
_DIMENSIONS = 48


def write_meanings() -> None:
    from sentence_transformers import SentenceTransformer
    from wordfreq import top_n_list

    common = [word for language, size in _COMMONEST.items() for word in top_n_list(language, size)]
    skills = (name for term in builtin_terms() if term.kind == "skill" for name in term.spellings)
    small = {fold(word) for language in _COMMONEST for word in STOP_WORDS[language]}
    spellings: dict[str, str] = {}
    for word in (*common, *words_of(" ".join(skills))):
        if word.isalpha() and fold(word) not in small:
            spellings.setdefault(fold(word), word)
    words = sorted(spellings)
    vectors = SentenceTransformer(ENCODER).encode([spellings[one] for one in words], batch_size=256)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors -= vectors.mean(axis=0)
    reduced = vectors @ np.linalg.eigh(vectors.T @ vectors)[1][:, -_DIMENSIONS:]
    (MODEL / "words.txt").write_text("\n".join(words) + "\n", "utf-8")
    np.save(MODEL / "meanings.npy", (127 * reduced / np.abs(reduced).max()).round().astype(np.int8))
