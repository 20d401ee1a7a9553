"""Sentences that a CV took from the advert. They show no work, so they count for nothing."""

import numpy as np
from numpy.typing import NDArray

from candidates.features.layout import Source
from scoring.engine.evidence.advert import Advert
from scoring.engine.index.arrays import starts_run
from scoring.engine.index.selection import Hits, Selection

_OF_SENTENCE = 0.8  # so much of a sentence is the advert's, where line breaks may have moved
_OF_ADVERT = 0.4  # so much of the advert's own prose stands in such sentences
_FEWEST_TOPICS = 8
_FACTS = (Source.TITLE, Source.DEGREE, Source.LANGUAGE)  # these are short, and rightly the same


def fewest_copied(advert: Advert) -> float:
    """A CV with fewer of the topics of its prose has not copied it."""
    return max(_FEWEST_TOPICS, _OF_ADVERT * float(advert.is_prose.sum()))


def copied_sentences(selection: Selection, advert: Advert, shared: Hits) -> NDArray[np.intp]:
    """`shared` is every use of the advert's topics, with the topic's number as its share."""
    topic = shared.share.astype(np.intp)
    enough = fewest_copied(advert)
    is_prose = advert.is_prose.take(topic)
    # Few CVs have that much of the prose anywhere, and only their sentences need counting.
    may_have_pasted = _distinct_topics(selection, shared.row, topic, is_prose) >= enough
    if not may_have_pasted.any():
        return shared.sentence[:0]
    own = may_have_pasted.take(shared.row).nonzero()[0]
    sentences = shared.sentence.take(own)
    counts = np.zeros(len(selection.shard["sentences.topics"]), np.uint8)
    np.add.at(counts, sentences, np.uint8(1))
    lengths = selection.shard["sentences.topics"].take(sentences)
    alike = (counts.take(sentences) >= _OF_SENTENCE * lengths).nonzero()[0]
    own, lengths = own.take(alike), lengths.take(alike)
    hits, topic = shared[own], topic.take(own)
    telling = is_prose.take(own) & (lengths > 1)
    has_pasted = _distinct_topics(selection, hits.row[telling], topic[telling]) >= enough
    is_copy = has_pasted.take(hits.row) & ~np.isin(selection.of("source", hits), _FACTS)
    return np.unique(hits.sentence[is_copy])


def _distinct_topics(
    selection: Selection, rows: NDArray, topics: NDArray, counts: NDArray | bool = True
) -> NDArray[np.intp]:
    first = (starts_run(topics, rows) & counts).nonzero()[0]
    return np.bincount(rows.take(first), minlength=selection.size)
