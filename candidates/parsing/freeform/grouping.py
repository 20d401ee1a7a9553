"""Which roles, organisations and dates belong together as the head of one entry."""

from math import log

from msgspec import Struct

from candidates.parsing.freeform.labelled import Phrase
from candidates.parsing.freeform.labels import Field, Opens

ROLE, ORGANISATION, DATES = Field.ROLE, Field.ORGANISATION, Field.DATES
Fields = frozenset[Field]
# The model judges each word alone. These odds favour a reading whose entries are whole.
WHOLE_JOBS = {
    frozenset([ROLE, DATES]): 0.35,
    frozenset([ROLE, ORGANISATION]): 0.4,
    frozenset([ORGANISATION, DATES]): 0.2,
    frozenset([ROLE]): 0.03,
    frozenset([ORGANISATION]): 0.02,
    frozenset([DATES]): 0.05,
}
WHOLE_DEGREES = {frozenset([ROLE]): 0.2, frozenset([ORGANISATION]): 0.1, frozenset([DATES]): 0.1}
_LEFT_OUT = 0.01  # the least probability that a phrase is of no entry
_DOUBT = 0.01  # and that the model is wrong about where an entry opens


class Head(Struct, eq=False):
    phrases: dict[Field, Phrase]
    certainty: dict[Field, float]
    sharing: float  # that it takes what it lacks from the entry above

    @property
    def start(self) -> int:
        return min(phrase.span[0] for phrase in self.phrases.values())

    @property
    def end(self) -> int:
        return max(phrase.span[1] for phrase in self.phrases.values())


def group(phrases: list[Phrase], odds: dict[Fields, float]) -> list[Head]:
    """The likeliest grouping in which no entry has a field twice."""
    closing = {fields: log(chance) for fields, chance in odds.items()}
    # By the fields that the open entry has: the best score, and the choices that gave it.
    states: dict[Fields, tuple[float, tuple]] = {frozenset(): (0.0, ())}
    for phrase in phrases:
        opening = min(max(sum(phrase.opens[Opens.ENTRY :]), _DOUBT), 1 - _DOUBT)
        fields = [DATES] if phrase.field == DATES else [ROLE, ORGANISATION]
        left_out = log(max(1 - sum(phrase.fields[field] for field in fields), _LEFT_OUT))
        following = {had: (score + left_out, path) for had, (score, path) in states.items()}
        for had, (score, path) in states.items():
            for field in (field for field in fields if phrase.fields[field] > _DOUBT):
                options = [(frozenset([field]), opening if had else 1.0, closing.get(had, 0.0))]
                if had and field not in had:
                    options.append((had | {field}, 1 - opening, 0.0))
                for has, chance, closes in options:
                    chance *= phrase.fields[field]
                    total = score + closes + log(chance)
                    if has not in following or total > following[has][0]:
                        following[has] = (total, (path, phrase, field, len(has) == 1, chance))
        states = following
    path = states[max(states, key=lambda had: states[had][0] + closing.get(had, 0.0))][1]
    choices = []
    while path:
        path, *choice = path
        choices.append(choice)
    heads: list[Head] = []
    for phrase, field, opens, chance in reversed(choices):
        if opens:
            own, shared = phrase.opens[Opens.ENTRY :]
            heads.append(Head({}, {}, shared / (own + shared + 1e-9)))
        heads[-1].phrases[field] = phrase
        heads[-1].certainty[field] = min(chance, phrase.whole)
    return [head for head in heads if head.phrases.keys() != {DATES}]
