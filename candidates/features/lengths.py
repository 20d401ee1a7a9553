"""How much each job, and the CV, says: what a match with an offer is a part of."""

import math
from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from candidates.features.layout import UNCOUNTED, UNCOUNTED_IN_JOB, Source
from candidates.features.places import Places
from candidates.features.sentences import Sentence
from vocabulary.text.topic_words import Topic

RECENT_MONTHS = 60  # other work before that never counts against anyone
_LONG_PAST = 0.25

JobRow = tuple[float, float, int, int, int]  # the fields of JOB


def damped(counts: NDArray) -> NDArray:
    """Each further sentence with a word says less than the one before."""
    return np.minimum(counts, 1) + np.log(np.maximum(counts, 1))


def earning_weights(weights: NDArray, flags: NDArray) -> NDArray:
    """Of sentences. Long-past work adds nothing to a CV's length, but its matches earn a little."""
    return (_LONG_PAST + (1 - _LONG_PAST) * weights) * (flags & UNCOUNTED == 0)


def job_rows(sentences: list[Sentence], places: Places) -> list[JobRow]:
    """The first is for all that lies outside the jobs."""
    own: list[list[Sentence]] = [[] for _ in range(len(places.job_ends) + 1)]
    for sentence in sentences:
        if not sentence.flags & UNCOUNTED_IN_JOB:
            own[places.all[sentence.place].job + 1].append(sentence)
    weights = _weights(places)
    titles = {one.job + 1: n for n, one in enumerate(places.all) if one.source == Source.TITLE}
    return [
        (
            _norm((one, 1.0) for one in said),
            weights[titles.get(number, 0)],
            min(sum(len(one.topics) for one in said), 0xFFFF),
            min(sum(one.skills for one in said), 0xFFFF),
            titles.get(number, 0),
        )
        for number, said in enumerate(own)
    ]


def recent_norm(sentences: list[Sentence], places: Places) -> float:
    weights = _weights(places)
    return _norm((one, weights[one.place]) for one in sentences if not one.flags & UNCOUNTED)


def _weights(places: Places) -> list[float]:
    """Jobs fade with the time before the CV's latest, and after five years add no length."""
    ends = [places.job_ends[place.job] if place.job >= 0 else 0 for place in places.all]
    oldest = max(ends) - RECENT_MONTHS
    return [min(max(end - oldest, 0) / RECENT_MONTHS, 1) if end else 1 for end in ends]


def _norm(weighted: Iterable[tuple[Sentence, float]]) -> float:
    counts: dict[Topic, float] = defaultdict(float)
    for sentence, weight in weighted:
        for topic in set(sentence.topics):
            counts[topic] += weight
    vector = damped(np.array([*counts.values()])) * [topic.weight for topic in counts]
    # fsum is exact, so the order of a set cannot change the last digit.
    return math.sqrt(math.fsum((vector**2).tolist()))
