"""How much each CV says of each topic, rounded up to a byte. It bounds a large pool's scores."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from candidates.features.lengths import damped
from scoring.engine.index.arrays import owners, run_starts, starts_run
from scoring.engine.index.postings import Postings

_STEPS = 20  # to a damped count of 1; 255 of them hold a topic that stands in every sentence
_COUNTS = np.arange(256) / _STEPS


class TopicCounts(Struct):
    rows: Postings  # the CVs that have each topic
    steps: NDArray[np.uint8]  # beside each of those
    size: int  # of the shard

    @classmethod
    def build(
        cls, topics: Postings, rows: NDArray[np.uint16], weights: NDArray, size: int
    ) -> "TopicCounts":
        """From the topics' sentences, and each sentence's CV and weight in it."""
        sentences, topic = topics.values, owners(np.diff(topics.starts), np.uint32)
        counted = weights.take(sentences)
        counted *= starts_run(topic, sentences)  # once in a sentence
        rows = rows.take(sentences)
        starts = run_starts(topic, rows)
        steps = np.ceil(damped(np.add.reduceat(counted, starts)) * _STEPS).astype(np.uint8)
        postings = Postings(topics.keys, starts.searchsorted(topics.starts), rows.take(starts))
        return cls(postings, steps, size)

    def has_all(self, keys: list[int]) -> NDArray[np.bool_]:
        found = np.zeros(self.size, np.uint8)
        for rows in self.rows.lists(keys):
            found[rows] += 1
        return found == len(keys)

    def sums(self, keys: NDArray, factors: NDArray, weights: NDArray) -> tuple[NDArray, NDArray]:
        """For each CV, over these topics: of count * factor, and of (count * weight) squared."""
        # One complex number holds both, which halves the passes over the rows.
        starts, ends = self.rows.bounds(keys)
        held = (ends > starts).nonzero()[0]
        terms = np.outer(factors[held], _COUNTS) + 1j * np.outer(weights[held], _COUNTS) ** 2
        sums = np.zeros(self.size, np.complex64)
        parts = map(slice, starts[held].tolist(), ends[held].tolist())
        for part, by_step in zip(parts, terms.astype(np.complex64), strict=True):
            np.add.at(sums, self.rows.values[part], by_step.take(self.steps[part]))
        return sums.real, sums.imag
