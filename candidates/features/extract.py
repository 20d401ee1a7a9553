"""From a CV to the bytes that the pool index is built from."""

import zlib
from itertools import chain

import numpy as np

from candidates.features import layout
from candidates.features.blacked_out import blacked_out_keys
from candidates.features.entries import entries_of
from candidates.features.layout import FEATURES_VERSION, is_current
from candidates.features.lengths import job_rows, recent_norm
from candidates.features.sentences import sentences_of
from candidates.features.tagging import tag_places
from candidates.features.timeline import cut_into_segments
from candidates.parsing.document import CV
from vocabulary.lexicon.lexicon import Lexicon
from vocabulary.text.folding import fold
from vocabulary.text.word_hashes import BREAK, stems_in

__all__ = ["FEATURES_VERSION", "extract", "is_current"]

_LONGEST_TAG = 255


def extract(cv: CV, lexicon: Lexicon) -> bytes:
    """It depends only on the CV and on `lexicon.alias_digest`, and holds no readable text."""
    folded = fold(cv.text)
    places, terms = tag_places(cv, folded, lexicon)
    sentences = sentences_of(cv.text, folded, places, terms)
    words: list[list[int]] = [[] for _ in places.all]
    words[0] = blacked_out_keys(cv, folded, places, sentences)  # place 0 has no text of its own
    for number, start, end in places.runs():
        if found := stems_in(folded, start, end):
            words[number] += found
            words[number].append(BREAK)
    segments, links = cut_into_segments([place.time for place in places.all])
    rows = [
        (p.source, p.level, p.flags, p.claimed, len(links[n]), len(words[n]), p.job, *p.span)
        for n, p in enumerate(places.all)
    ]
    sentence_rows = [
        (one.place, one.flags, len(one.topics), one.span[0], min(one.span[1] - one.span[0], 0xFFFF))
        for one in sentences
    ]
    tags = [
        (key, number, start, min(end - start, _LONGEST_TAG))
        for number, sentence in enumerate(sentences)
        for key, (start, end) in sentence.tags.items()
    ]
    topics = [topic.key for sentence in sentences for topic in sentence.topics]
    entries, entry_words = entries_of(cv, lexicon)
    features = layout.Features(
        version=FEATURES_VERSION,
        tagged_with=layout.digest_key(lexicon.alias_digest),
        fingerprint=zlib.crc32(_packed(sorted(set(topics)), layout.WORD)),
        norm=recent_norm(sentences, places),
        places=_packed(rows, layout.PLACE),
        sentences=_packed(sentence_rows, layout.SENTENCE),
        topics=_packed(topics, layout.WORD),
        jobs=_packed(job_rows(sentences, places), layout.JOB),
        tags=_packed(tags, layout.TAG),
        words=_packed(list(chain(*words)), layout.WORD),
        segments=_packed(segments, layout.SEGMENT),
        links=_packed(list(chain(*links)), layout.LINK),
        entries=_packed(entries, layout.ENTRY),
        entry_words=_packed(entry_words, layout.WORD),
    )
    return layout.pack(features)


def _packed(rows: list, dtype: np.dtype) -> bytes:
    return np.array(rows, dtype).tobytes()
