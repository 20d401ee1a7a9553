"""Train the detector and write its weights: `python -m training.detector`."""

import json
import random
from collections import Counter

from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from candidates.parsing.detector.features import LANGUAGES, features_of, length_of
from candidates.parsing.detector.model import WEIGHTS_FILE
from training.detector.corpus import documents

_DOCUMENTS_OF_EACH = 1000
_SEED = 1
_RAREST = 4


def train() -> dict[str, float]:
    rows, labels = [], []
    chance = random.Random(_SEED)
    for index, (text, language, is_cv) in enumerate(documents(_DOCUMENTS_OF_EACH, _SEED)):
        # The language of a terse document is sometimes mistaken, and its stems with it.
        features = sorted(features_of(text, LANGUAGES[index % 3] if index % 7 == 0 else language))
        # With words left out at random, no verdict can rest on a few of them.
        rows.append(chance.sample(features, round(len(features) * chance.uniform(0.4, 1))))
        labels.append(is_cv)
    counts = Counter(feature for row in rows for feature in row)
    known = [sorted(feature for feature in row if counts[feature] >= _RAREST) for row in rows]
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(dict.fromkeys(row, 1 / length_of(len(row))) for row in known)
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    # With no intercept, a document of unknown words scores 0, which is "unsure".
    svm = LinearSVC(C=0.03, fit_intercept=False, dual=False, tol=1e-6).fit(matrix, labels)
    weights = zip(vectorizer.feature_names_, svm.coef_[0].tolist(), strict=True)
    return {feature: round(weight, 3) for feature, weight in weights}


if __name__ == "__main__":
    trained = train()
    WEIGHTS_FILE.write_text(json.dumps(trained, indent=0, ensure_ascii=False) + "\n", "utf-8")
    print(f"Wrote {len(trained)} weights to {WEIGHTS_FILE}")
