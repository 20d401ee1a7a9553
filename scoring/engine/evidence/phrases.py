"""Matching a name by its words: in any form, order or language."""

from collections.abc import Sequence

import numpy as np

from scoring.engine.index.arrays import run_starts
from scoring.engine.index.selection import SENTENCE_STEP, Hits, Selection
from vocabulary.text.topic_words import Topic

Phrase = tuple[Topic, ...]

_WORDS_BETWEEN = 2  # as in "reconciled bank and payroll accounts"
_TELLING = 1.5  # words whose rarities add up to less stand near each other by chance
_BEYOND = np.iinfo(np.int64).max


def where_whole(selection: Selection, hits: Hits, written: Sequence[int]) -> Hits:
    """Of a phrase's coverage, where all its topics stand, in places with those words."""
    is_whole = hits.share >= 1
    for word in written:
        is_whole &= np.isin(hits.place, selection.worded([word]).place)
    return hits.where(is_whole)


def phrase_coverage(selection: Selection, phrase: Phrase) -> Hits:
    """The sentences with its rarest topic, each with how much of the phrase stands near that."""
    if not phrase:
        return Hits.none()
    rarest, *others = sorted(phrase, key=lambda topic: (-topic.rarity, topic.key))
    anchors = selection.positions(rarest.key)
    reach = len(others) + _WORDS_BETWEEN * (sum(topic.rarity for topic in phrase) >= _TELLING)
    whole = sum(topic.weight for topic in phrase)
    missing = np.zeros(len(anchors), np.float32)
    for topic in others:
        positions = selection.positions(topic.key) if len(anchors) else anchors
        following = np.append(positions, _BEYOND).take(positions.searchsorted(anchors - reach))
        missing += (following > anchors + reach) * np.float32(topic.weight / whole)
    sentences = anchors // SENTENCE_STEP
    starts = run_starts(sentences)
    return selection.in_sentences(sentences.take(starts), 1 - np.minimum.reduceat(missing, starts))
