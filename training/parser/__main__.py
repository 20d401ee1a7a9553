"""Rebuilds the free-form parser's model.

    python -m training.parser DATA [--more FOLDER...] [--folds FOLDER] [--out FOLDER] [--resume]

DATA holds the public lists and the labelled CVs: see docs/parsing-accuracy.md.
"""

import argparse
import re
from copy import deepcopy
from pathlib import Path

import torch

from candidates.parsing.freeform.blind_labels import STAND_INS
from candidates.parsing.freeform.inputs import WordNumbers, numbering
from candidates.parsing.freeform.labeller import MODEL_FOLDER
from candidates.parsing.freeform.tokens import TOKEN, word_key
from training.generator.compose import invent
from training.generator.sources import Lists, public_lists
from training.generator.wording import own_lists
from training.parser.alignment import Alignment
from training.parser.examples import Example, invented_examples
from training.parser.fitting import fit, save
from training.parser.folds import FOLDS, folds_of
from training.parser.labelled import MORE, Labelled, labelled_cvs, labelled_in
from training.parser.network import Network, Words
from training.parser.restyling import restyled
from training.parser.rewording import reworded
from training.parser.word_vectors import word_table

_INVENTED, _PASSES, _RATE = 32_000, 3, 5e-3
_KEPT_IN_TUNING, _TUNING_RATE, _TUNINGS = 3500, 1.5e-3, 3
# How often each labelled CV is shown as it is, and reworded. The real layouts are the fewest, and
# the most like what applicants send.
_COPIES = {
    "layouts": (3, 9), "graded": (1, 1), "cvs": (4, 4), "pool": (4, 4), "typed": (20, 10),
    "written": (3, 3), MORE: (2, 2),
}  # fmt: skip


def own_words() -> list[str]:
    items = (re.sub(r"\{\w+\}", " ", item) for items in own_lists().values() for item in items)
    words = dict.fromkeys(word for item in items for word in TOKEN.findall(item))
    return [*STAND_INS, *words, *(str(10**digits) for digits in range(10))]


def invented(seeds: range, public: Lists, numbers: WordNumbers) -> list[Example]:
    return [one for seed in seeds for one in invented_examples(invent(seed, public), numbers)]


def labelled_examples(
    cv: Labelled, seed: int, public: Lists, numbers: WordNumbers
) -> list[Example]:
    unchanged, changed = _COPIES[cv.source]
    examples = Alignment(cv.document, cv.truth, numbers).examples() * unchanged
    for copy in range(changed):
        document, truth = reworded(cv.document, cv.truth, seed * 100 + copy, public)
        examples += Alignment(restyled(document, seed * 100 + copy + 50), truth, numbers).examples()
    return examples


def tune(network: Network, examples: list[Example], times: int) -> Network:
    """Tunings differ on rare layouts, and the mean of their weights errs less than any one."""
    tuned = [deepcopy(network) for _ in range(times)]
    for seed, one in enumerate(tuned):
        fit(one, examples, _TUNING_RATE, seed, adversarial=True)
    states = [one.state_dict() for one in tuned]
    tuned[0].load_state_dict({key: sum(one[key] for one in states) / times for key in states[0]})
    return tuned[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--more", type=Path, nargs="+", default=[], help="more labelled CVs")
    parser.add_argument("--resume", action="store_true", help="keep the last first stage")
    parser.add_argument("--folds", type=Path, help="where to put models for cross-validation")
    parser.add_argument("--out", type=Path, default=MODEL_FOLDER)
    parser.add_argument("--cache", type=Path, default=Path("build/parser-training"))
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.manual_seed(0)

    cvs = list(labelled_cvs(options.data))  # first, so that a wrong folder costs no wait
    cvs += [cv for folder in options.more for cv in labelled_in(folder, MORE)]
    public, untuned = public_lists(options.data), options.cache / "untuned.pt"
    if options.resume:  # with the words as they were, since a new one changes every vector
        words, table, drifting, state = torch.load(untuned)
    else:
        own = own_words()
        words, vectors = word_table(public, own, options.data, options.cache)
        table, drifting = torch.from_numpy(vectors), len(set(map(word_key, own)) & set(words))
    numbers = numbering(words)
    real = [labelled_examples(cv, seed, public, numbers) for seed, cv in enumerate(cvs)]
    network = Network(Words(table, drifting))
    examples = invented(range(_KEPT_IN_TUNING if options.resume else _INVENTED), public, numbers)
    if options.resume:
        network.load_state_dict(state)
    else:
        fit(network, examples * _PASSES, _RATE)
        torch.save((words, table, drifting, network.state_dict()), untuned)

    folds = folds_of(cvs)
    for left_out in (FOLDS, *range(FOLDS if options.folds else 0)):
        kept = (own for own, fold in zip(real, folds, strict=True) if fold != left_out)
        shown = examples[:_KEPT_IN_TUNING] + [one for own in kept for one in own]
        tuned = tune(network, shown, _TUNINGS if left_out == FOLDS else 1)
        folder = options.out if left_out == FOLDS else options.folds / str(left_out)
        save(tuned, words, examples[0], folder)


if __name__ == "__main__":
    main()
