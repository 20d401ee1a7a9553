"""Which words are roles, organisations and dates, and which belong together as an entry's head.

The model judges each word alone. This finds the likeliest reading of a whole section in which no
entry has a field twice, and entries are mostly whole.
"""

from collections.abc import Iterator
from functools import cache
from math import log
from typing import Any

from msgspec import Struct

from candidates.parsing.freeform.labelled import Phrase
from candidates.parsing.freeform.labels import ENTRY_FIELDS, Field, Opens
from vocabulary.text.spans import Span, overlap

ROLE, ORGANISATION, DATES = Field.ROLE, Field.ORGANISATION, Field.DATES
Fields = frozenset[Field]
Order = tuple[Field, ...]
# The odds of an entry with only these fields, against a whole one.
WHOLE_JOBS = {
    frozenset([ROLE, DATES]): 0.35,
    frozenset([ROLE, ORGANISATION]): 0.4,
    frozenset([ORGANISATION, DATES]): 0.2,
    frozenset([ROLE]): 0.03,
    frozenset([ORGANISATION]): 0.02,
    frozenset([DATES]): 0.05,
}
WHOLE_DEGREES = {frozenset([ORGANISATION]): 0.2, frozenset([DATES]): 0.1}
_DOUBT = 0.01  # the least probability that the model is wrong about anything
_BEAM = 9.0  # a reading this far behind the best, in log probability, is dropped


class Head(Struct, eq=False):
    spans: dict[Field, Span]
    certainty: dict[Field, float]
    sharing: float  # that it takes what it lacks from the entry above

    @property
    def start(self) -> int:
        return min(start for start, _ in self.spans.values())

    @property
    def end(self) -> int:
        return max(end for _, end in self.spans.values())

    def holds(self, phrase: Phrase) -> bool:
        return any(overlap(span, phrase.span) for span in self.spans.values())


_Step = tuple[Any, ...]  # the step before, then a part, its field or None, its opening, the chance
_State = tuple[Order, bool]  # the open entry's fields, and whether the last may still go on


def group(parts: list[Phrase], odds: dict[Fields, float]) -> list[Head]:
    """Viterbi's algorithm."""

    @cache
    def closing(order: Order) -> float:
        return log(odds.get(frozenset(order), 1.0))

    states: dict[_State, tuple[float, _Step]] = {((), False): (0.0, ())}
    for part in parts:
        following: dict[_State, tuple[float, _Step]] = {}
        for field, opens, chance in _choices(part):
            gain = log(chance)
            for (order, runs_on), (score, path) in states.items():
                if field is None:
                    state = order, False
                elif opens == Opens.NOTHING and runs_on and order[-1] == field:
                    state = order, True
                elif opens == Opens.FIELD and field not in order:
                    state = (*order, field), True
                elif opens == Opens.ENTRY:
                    state, score = ((field,), True), score + closing(order)
                else:
                    continue
                if state not in following or score + gain > following[state][0]:
                    following[state] = score + gain, (path, part, field, opens, chance)
        least = max(score for score, _ in following.values()) - _BEAM
        states = {state: best for state, best in following.items() if best[0] > least}
    heads = _heads(states[max(states, key=lambda one: states[one][0] + closing(one[0]))][1])
    return [head for head in heads if head.spans.keys() != {DATES}]


def _choices(part: Phrase) -> Iterator[tuple[Field | None, Opens, float]]:
    """What the part may be, what begins at it then, and how likely that is."""
    chances = [part.fields[field] for field in ENTRY_FIELDS]
    yield None, Opens.NOTHING, max(1 - sum(chances), _DOUBT)
    goes_on = part.opens[Opens.NOTHING]
    begins = max(1 - goes_on, _DOUBT)
    opening = min(max(sum(part.opens[Opens.ENTRY :]) / begins, _DOUBT), 1 - _DOUBT)
    for field, chance in zip(ENTRY_FIELDS, chances, strict=True):
        if chance > _DOUBT / 2:
            if part.adjoins and goes_on > _DOUBT / 2:
                yield field, Opens.NOTHING, chance * goes_on
            yield field, Opens.FIELD, chance * begins * (1 - opening)
            yield field, Opens.ENTRY, chance * begins * opening


def _heads(last: _Step) -> list[Head]:
    steps = []
    while last:
        last, *step = last
        steps.append(step)
    heads: list[Head] = []
    previous = None
    for part, field, opens, chance in reversed(steps):
        if previous and part.adjoins and (field is None or opens != Opens.NOTHING):
            # How likely the field that ended before this part is to take it in after all.
            heads[-1].certainty[previous] *= 1 - part.fields[previous] * part.opens[Opens.NOTHING]
        previous = field
        if field is None:
            continue
        if not heads:  # the first field opens an entry, whatever the model says of that
            opens, chance = Opens.ENTRY, part.fields[field] * (1 - part.opens[Opens.NOTHING])
        if opens == Opens.ENTRY:
            own, shared = part.opens[Opens.ENTRY :]
            heads.append(Head({}, {}, shared / (own + shared + 1e-9)))
        head = heads[-1]
        head.spans[field] = head.spans.get(field, part.span)[0], part.span[1]
        head.certainty[field] = min(head.certainty.get(field, 1.0), chance)
    return heads
