"""The written adverts with a sentence about pay, applying or the applicant after their duties.

Real adverts put these there without a heading. Fitted on tidy ones alone, the classifiers take
whatever follows the duties for one more.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from offers.drafting import cues
from training.drafting.labelled import Labelled, marked_lines, written_adverts
from vocabulary.text.folding import fold

_WEIGHT = 0.5
_END_OF_DUTIES = re.compile(r"\n(?=<R>)")


def with_stray_sentences() -> Iterator[Labelled]:
    chance = random.Random(0)
    asides, demands = defaultdict(list), defaultdict(list)
    for _, language, heading, line in marked_lines():
        if heading.startswith("<I>") and line[0] != "<" and line.endswith((".", "!")):
            asides[language].append(f"<i>{line}")
        elif heading.startswith("<R>") and cues.READER.match(fold(line)):
            demands[language].append(f"<r>{line}")

    def reworded(text: str, language: str) -> str:
        def stray(_: re.Match[str]) -> str:
            kind = chance.choice([asides, asides, demands])
            return f"\n{chance.choice(kind[language] or asides[language])}\n"

        return _END_OF_DUTIES.sub(stray, text)

    return (
        replace(advert, weight=_WEIGHT, is_rearranged=True) for advert in written_adverts(reworded)
    )
