"""Fits the drafter's classifiers, and prints how well they do on adverts that they did not see.

python -m training.drafting DATA [--meanings]

DATA holds adverts/ and taxonomies/. `--meanings` first rebuilds the word vectors, which needs the
`training` extra.
"""

import argparse
from pathlib import Path

from benchmarks.drafting import print_verdicts, verdicts
from offers.drafting.advert import draft
from offers.drafting.classifiers import MODEL, Classifier
from training.drafting.fitting import FOLDS, fit
from training.drafting.labelled import loose_lines, reworded_adverts, written_adverts
from training.drafting.other_trades import in_other_trades
from training.drafting.skillspan import skillspan_adverts
from training.drafting.strays import with_stray_sentences
from training.drafting.word_meanings import write_meanings
from vocabulary.lexicon.builtin import builtin_lexicon

_LEAST_WEIGHT = 0.03  # smaller ones hardly count, and are most of them


def write(classifier: Classifier, path: Path) -> None:
    rows = [
        [name, *(f"{weight:.3f}" for weight in weights)]
        for name, weights in zip(classifier.rows, classifier.weights, strict=True)
        if abs(weights).max() >= _LEAST_WEIGHT
    ]
    table = [["feature", *classifier.labels], *rows]
    path.write_text("".join("\t".join(row) + "\n" for row in table), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--meanings", action="store_true")
    options = parser.parse_args()
    if options.meanings:
        write_meanings()
    judged = {"Reworded": list(reworded_adverts(options.data)), "Invented": written_adverts()}
    adverts = [one for some in judged.values() for one in some]
    real = [one for split in ("train", "dev") for one in skillspan_adverts(options.data, split)]
    whole, folds = fit(
        [*adverts, *loose_lines(), *real, *in_other_trades(), *with_stray_sentences()]
    )
    for name, classifier in whole._asdict().items():
        write(classifier, MODEL / f"{name}.tsv")
    unseen = {
        one.name: draft(one.text, builtin_lexicon(), folds[at % FOLDS]).offer
        for at, one in enumerate(adverts)
    }
    for name, some in judged.items():
        print(f"{name} adverts, cross-validated")
        print_verdicts(verdicts(options.data, [(unseen[one.name], one.truth) for one in some]))


if __name__ == "__main__":
    main()
