"""The sentences behind a finding, read back from a CV's features so that they can be quoted."""

from collections.abc import Collection, Iterable
from itertools import pairwise

import numpy as np
from msgspec import Struct

from candidates.features.layout import LEVEL_STEP, PLACE, SENTENCE, TAG, Features, Source
from candidates.parsing.document import CV
from scoring.engine.evidence.accepted_terms import Terms
from scoring.engine.index.selection import NO_SENTENCE, Hits, Selection
from scoring.engine.results import Quote
from scoring.engine.wording import quote
from vocabulary.text.spans import Span
from vocabulary.text.topic_words import Topic, located_topics

_SOURCES = list(Source)
_QUOTED_WHOLE = {Source.TITLE, Source.ROW, Source.DEGREE, Source.LANGUAGE}
_LONGEST_WHOLE = 200
_MOST_PER_CV = 40


class Passage(Struct, gc=False):
    place: int  # within its CV
    sentence: int  # the same, or NO_SENTENCE for the place as a whole
    share: float
    worth: float
    source: Source
    level: float
    flags: int
    is_dated: bool
    job: int


def passages_by_row(selection: Selection, hits: Hits, worth: np.ndarray) -> list[list[Passage]]:
    """For each CV, what counted: the strongest first, and each place once."""
    ranked = np.lexsort((hits.sentence, hits.place, -worth, hits.row))
    ranked = ranked[worth.take(ranked) > 0]
    ranked = ranked.take(np.sort(np.unique(hits.place.take(ranked), return_index=True)[1]))
    hits, worth = hits[ranked], worth[ranked]
    own_sentence = hits.sentence - selection.column("index.first_sentence").take(hits.row)
    columns = (
        hits.place - selection.column("index.first_place").take(hits.row),
        np.where(hits.sentence == NO_SENTENCE, NO_SENTENCE, own_sentence),
        hits.share,
        worth,
        np.array(_SOURCES, object)[selection.of("source", hits)],
        selection.of("level", hits) / LEVEL_STEP,
        selection.of("flags", hits),
        selection.of("links", hits) > 0,
        selection.of("job", hits),
    )
    passages = list(map(Passage, *(column.tolist() for column in columns)))
    edges = hits.row.searchsorted(range(selection.size + 1)).tolist()
    return [passages[start:end][:_MOST_PER_CV] for start, end in pairwise(edges)]


class Quotable:
    """One CV's text, with where its places, sentences and tags stand."""

    def __init__(self, cv: CV, features: Features) -> None:
        self.cv = cv
        self._places = np.frombuffer(features.places, PLACE)
        self._sentences = np.frombuffer(features.sentences, SENTENCE)
        self._tags = np.frombuffer(features.tags, TAG)  # in the order of their sentences
        self._first_tag = self._tags["sentence"].searchsorted(np.arange(len(self._sentences) + 1))
        self._short_sentences: dict[int, Quote] = {}

    def _span(self, sentence: int) -> Span:
        *_, start, length = self._sentences.item(sentence)
        return start, start + length

    def _tags_of(self, sentence: int) -> list[tuple[int, int, int, int]]:
        if sentence == NO_SENTENCE:
            return []
        return self._tags[
            self._first_tag.item(sentence) : self._first_tag.item(sentence + 1)
        ].tolist()

    def quote(
        self, passage: Passage, terms: Terms | None = None, asked: Iterable[str] = ()
    ) -> tuple[Quote, str]:
        """With the name of the best of `terms` that stands there, if any does."""
        best, name, at = 0.0, "", None
        for key, _, start, length in self._tags_of(passage.sentence) if terms else ():
            if terms and key in terms.names:
                merit = terms.share_of[key] + (terms.names[key] in asked)
                if merit > best:
                    best, name, at = merit, terms.names[key], (start, start + length)
        if passage.sentence == NO_SENTENCE or passage.source in _QUOTED_WHOLE:
            *_, start, end = self._places.item(passage.place)
            is_whole = passage.sentence == NO_SENTENCE or end > start
            if end == start and passage.job >= 0:  # a job without a title
                start, end = self.cv.jobs[passage.job].span
            if is_whole and (end - start <= _LONGEST_WHOLE or not at):
                return self._opening((start, end)), name
        return self.quote_sentence(passage.sentence, terms.topics if terms else (), at), name

    def quote_sentence(
        self, sentence: int, topics: Collection[Topic], at: Span | None = None
    ) -> Quote:
        """All of a short one. Of a long one, the words around `at`, or around one of the topics."""
        if sentence in self._short_sentences:
            return self._short_sentences[sentence]
        within = self._span(sentence)
        if within[1] - within[0] <= _LONGEST_WHOLE:
            return self._short_sentences.setdefault(sentence, quote(self.cv.text, within))
        located = (span for topic, span in located_topics(self.cv.text, within) if topic in topics)
        at = at or next(located, None)
        return quote(self.cv.text, at, within) if at else self._opening(within)

    def _opening(self, span: Span) -> Quote:
        return quote(self.cv.text, (span[0], min(span[1], span[0] + _LONGEST_WHOLE)))
