"""The written adverts with sentences about pay, terms and applying after their duties.

Real adverts put them there without a heading. Fitted on tidy ones alone, the classifiers take
whatever follows the duties for one more.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from training.drafting.labelled import Labelled, loose_lines, written_adverts

_WEIGHT = 0.5
_SHARE_OF_LISTS = 0.8
_END_OF_DUTIES = re.compile(r"\n(?=<R>)")


def with_stray_sentences() -> Iterator[Labelled]:
    chance = random.Random(0)
    strays = defaultdict(list)
    for line in loose_lines():
        if line.kind_at(len(line.text) - 1) == "ignored" and line.text.endswith((".", "!")):
            strays[line.language].append(line.text.rpartition("\n")[2])

    def reworded(text: str, language: str) -> str:
        def stray(_: re.Match[str]) -> str:
            is_chosen = chance.random() < _SHARE_OF_LISTS
            return f"\n<i>{chance.choice(strays[language])}\n" if is_chosen else "\n"

        return _END_OF_DUTIES.sub(stray, text)

    return (replace(advert, weight=_WEIGHT) for advert in written_adverts(reworded))
