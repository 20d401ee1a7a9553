"""The CVs that are being scored for one offer, less whatever they copied from its advert."""

from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from scoring.engine.evidence.accepted_terms import Terms
from scoring.engine.evidence.advert import advert_of
from scoring.engine.evidence.copied_text import copied_sentences
from scoring.engine.evidence.credit import Column
from scoring.engine.evidence.phrases import phrase_coverage
from scoring.engine.evidence.time import Calendar
from scoring.engine.index.arrays import highest, run_starts
from scoring.engine.index.selection import Hits, Selection
from scoring.engine.query import Query


class Sources:
    def __init__(self, selection: Selection, query: Query) -> None:
        self.selection, self.query, self.constants = selection, query, query.constants
        self.calendar = Calendar(selection, query.on, self.constants.half_life)
        self.advert = advert_of(query.offer, query.lexicon)
        numbers = np.arange(len(self.advert.keys), dtype=np.float32)
        shared = selection.about(self.advert.keys, numbers)
        self.copied = copied_sentences(selection, self.advert, shared)
        # Each sentence with one of the advert's topics, which has that topic's number as its share.
        self.shared = self.own(shared[run_starts(shared.share, shared.sentence)])
        self._found: dict[Terms, tuple[Hits, int]] = {}
        self.coverage = cache(partial(phrase_coverage, selection))

        titles = selection.titles
        self.is_job = np.ones(len(titles), bool)
        self.is_job[selection.first_job[:-1]] = False
        self.is_dated = selection.of("links", titles) > 0
        segments, job = selection.segments(titles)
        latest = highest(len(titles), job, self.calendar.latest.take(segments))
        # A job without dates counts as long past, so that leaving them out never pays.
        self.freshness: Column = self.constants.old_work + (1 - self.constants.old_work) * latest
        # What a CV says outside its jobs speaks for them only as far as they do not themselves.
        self.has_jobs = selection.column("jobs.count") > 1
        outside = np.where(self.has_jobs, self.constants.outside_jobs, self.constants.without_jobs)
        self.freshness[~self.is_job] = outside
        self.believed: Column = np.where(self.is_job, np.float32(1), self.freshness)

    def own(self, hits: Hits) -> Hits:
        return hits.where(~np.isin(hits.sentence, self.copied)) if len(self.copied) else hits

    def find(self, terms: Terms) -> Hits:
        return self._find(terms)[0]

    def is_spelt_as_listed(self, terms: Terms) -> NDArray[np.bool_]:
        """For each hit of `find`. The others have only a name's words."""
        hits, listed = self._find(terms)
        return np.arange(len(hits)) < listed

    def _find(self, terms: Terms) -> tuple[Hits, int]:
        if terms not in self._found:
            listed = self.own(terms.find_listed(self.selection))
            by_words = map(self.own, terms.find_by_words(self.selection, self.coverage))
            self._found[terms] = Hits.join([listed, *by_words]), len(listed)
        return self._found[terms]

    def best_job(self, values: NDArray) -> NDArray:
        """From a value for each job to the highest of each CV."""
        return highest(self.selection.size, self.selection.job_rows, values)
