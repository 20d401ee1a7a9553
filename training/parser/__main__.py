"""Rebuilds the free-form parser's model.

    python -m training.parser DATA [--without-aside] [--out FOLDER] [--cache FOLDER]

DATA holds the public lists and the labelled CVs: see docs/parsing-accuracy.md.
"""

import argparse
import re
from pathlib import Path

import torch

from candidates.parsing.freeform.inputs import WordNumbers, numbering
from candidates.parsing.freeform.labeller import MODEL_FOLDER
from candidates.parsing.freeform.tokens import TOKEN, word_key
from training.generator.compose import invent
from training.generator.sources import Lists, public_lists
from training.generator.wording import own_lists
from training.parser.alignment import Alignment
from training.parser.examples import Example, invented_example
from training.parser.fitting import fit, save
from training.parser.labelled import Labelled, labelled_cvs, without_styles
from training.parser.network import Network, Words
from training.parser.word_vectors import word_table

# Each round on invented CVs: how many, how many passes, and the rate.
_ROUNDS = ((45_000, 2, 5e-3), (12_000, 1, 2e-3))
_KEPT_IN_TUNING, _TUNING_RATE = 3000, 2e-3
# The real layouts are the fewest, and the most like what applicants send.
_REPEATS = {"layouts": 6, "graded": 2, "cvs": 6, "pool": 8, "typed": 40}


def own_words() -> list[str]:
    items = (re.sub(r"\{\w+\}", " ", item) for items in own_lists().values() for item in items)
    words = dict.fromkeys(word for item in items for word in TOKEN.findall(item))
    return [*words, *(str(10**digits) for digits in range(10))]


def invented(seeds: range, public: Lists, numbers: WordNumbers) -> list[Example]:
    return [one for seed in seeds if (one := invented_example(invent(seed, public), numbers))]


def labelled_examples(cv: Labelled, numbers: WordNumbers) -> list[Example]:
    examples = [Alignment(cv.document, cv.truth, numbers).example()]
    examples *= _REPEATS[cv.folder.partition("/")[0]]
    if cv.document.container != "text" and cv.folder != "typed":
        examples.append(Alignment(without_styles(cv.document), cv.truth, numbers).example())
    return examples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--without-aside", action="store_true", help="for measuring on that third")
    parser.add_argument("--out", type=Path, default=MODEL_FOLDER)
    parser.add_argument("--cache", type=Path, default=Path("build/parser-training"))
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.manual_seed(0)

    public, own = public_lists(options.data), own_words()
    words, table = word_table(public, own, options.data, options.cache)
    numbers = numbering(words)
    network = Network(Words(torch.from_numpy(table), len(set(map(word_key, own)) & set(words))))
    first = 0
    for count, passes, rate in _ROUNDS:
        examples = invented(range(first, first + count), public, numbers)
        fit(network, examples * passes, rate)
        first += count
    examples = examples[:_KEPT_IN_TUNING]
    for cv in labelled_cvs(options.data):
        if not (options.without_aside and cv.aside):
            examples += labelled_examples(cv, numbers)
    fit(network, examples, _TUNING_RATE)
    save(network, words, examples[0], options.out)


if __name__ == "__main__":
    main()
