"""Mean average precision of `recruit related` on Avature's job title similarity set.

RECRUIT_TEST_DATA names the folder that holds job-titles/. The method was tuned on the odd lines
of each queries.tsv; the even lines were held out.
"""

import os
from collections import defaultdict
from pathlib import Path

import numpy as np

from scoring.engine.text.related import TitleIndex, best_models, meanings
from vocabulary.lexicon.builtin import builtin_lexicon


def rows(path):
    return [line.split("\t") for line in path.read_text("utf-8").splitlines()]


def average_precisions(folder, vectorisers):
    queries, corpus = (
        dict(rows(folder / f"{name}.tsv")) for name in ("queries", "corpus_documents")
    )
    relevant = defaultdict(set)
    for query, _, document, _ in rows(folder / "annotations.tsv"):
        relevant[query].add(corpus[document])
    roles, titles = list(queries.values()), list(dict.fromkeys(corpus.values()))
    vectors = meanings([*roles, *titles], builtin_lexicon(), vectorisers)
    index = TitleIndex(titles, vectors[len(roles) :])
    precisions = []
    for (query, role), vector in zip(queries.items(), vectors, strict=False):
        hits = np.array([one.title in relevant[query] for one in index.closest(role, vector)])
        precisions.append(np.mean(np.cumsum(hits)[hits] / (np.flatnonzero(hits) + 1)))
    return np.array(precisions)


def main():
    print("Models:", ", ".join(best_models()))
    for language in ("en", "pt", "fr"):
        folder = Path(os.environ["RECRUIT_TEST_DATA"], "job-titles", language)
        each = average_precisions(folder, best_models())
        halves = f"tuning half {each[::2].mean():.3f}, held-out half {each[1::2].mean():.3f}"
        print(f"{language}: MAP {each.mean():.3f} ({halves})", flush=True)


if __name__ == "__main__":
    main()
