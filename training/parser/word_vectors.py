"""What is known of each word before training: its meaning, and which public lists hold it.

No word comes from a labelled CV, so none of a CV's own can be recovered from the model.
"""

import csv
import math
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from candidates.parsing.freeform.tokens import TOKEN, word_key
from training.generator.sources import Lists

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_COMMONEST = {"en": 14_000, "es": 12_000, "pt": 9_000, "fr": 9_000}
_DIMENSIONS = 128
_KINDS = ("title", "head", "duty", "skill", "tool", "given", "family", "town")


def _counts(lists: Lists) -> tuple[dict[str, Counter[str]], dict[str, str]]:
    """How often each word stands in each kind of list, and its commonest spelling."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    spellings: Counter[str] = Counter()
    for name, items in lists.items():
        kind = name.replace("_", ".").rpartition(".")[2]
        for item in items:
            words = TOKEN.findall(item if kind in _KINDS[4:] else item.lower())
            spellings.update(words)
            counts[kind].update(map(word_key, words))
            if kind == "title" and words:  # the noun that names the person
                counts["head"][word_key(words[-1 if name.startswith("en.") else 0])] += 1
    return counts, {word_key(word): word for word, _ in reversed(spellings.most_common())}


def _meanings(words: list[str], cache: Path) -> np.ndarray:
    known = {}
    if cache.exists():
        with np.load(cache) as saved:
            known = dict(zip(saved["words"].tolist(), saved["vectors"], strict=True))
    if new := [word for word in words if word not in known]:
        from sentence_transformers import SentenceTransformer

        known |= zip(new, SentenceTransformer(ENCODER).encode(new, batch_size=256), strict=True)
        np.savez(cache, words=list(known), vectors=np.stack(list(known.values())))
    vectors = np.stack([known[word] for word in words])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors -= vectors.mean(axis=0)
    reduced = vectors @ np.linalg.eigh(vectors.T @ vectors)[1][:, -_DIMENSIONS:]
    return reduced / reduced.std() * 0.5


def word_table(
    lists: Lists, own: list[str], data: Path, cache: Path
) -> tuple[list[str], np.ndarray]:
    """The words, the generator's `own` first, and a row for each."""
    from wordfreq import top_n_list, word_frequency

    counts, spelling = _counts(lists)
    with (data / "graded" / "word-counts.tsv").open(encoding="utf-8") as file:
        rows = list(csv.reader(file, delimiter="\t"))[1:]
    in_cvs = {word_key(word): int(all_trades) + int(it) for word, all_trades, it in rows}
    common = [word for language, size in _COMMONEST.items() for word in top_n_list(language, size)]
    for word in (*common, *own):
        spelling.setdefault(word_key(word), word)
    listed = [
        word
        for kind in _KINDS
        for word, count in counts[kind].items()
        if count >= (1 if kind in _KINDS[4:] else 2 if kind == "head" else 4)
    ]
    keys = dict.fromkeys(map(word_key, (*own, *in_cvs, *common, *listed)))
    words = [key for key in keys if TOKEN.fullmatch(key) and key.isascii() and len(key) < 24]
    spelt = [spelling.get(word, word) for word in words]
    knowledge = [
        [math.log1p(counts[kind][word]) / 2 for kind in _KINDS[:4]]
        + [min(counts[kind][word], 2) ** 0.5 for kind in _KINDS[4:]]
        + [math.log1p(in_cvs.get(word, 0)) / 4]
        + [math.log1p(1e6 * word_frequency(text, language)) / 3 for language in _COMMONEST]
        for word, text in zip(words, spelt, strict=True)
    ]
    table = np.hstack([_meanings(spelt, cache / "meanings.npz"), np.array(knowledge)])
    return words, table.astype(np.float32)
