"""For each duty of an advert, the sentence of each CV that comes closest to it."""

from typing import NamedTuple

import numpy as np

from candidates.features.layout import Source
from scoring.engine.evidence.advert import Duty
from scoring.engine.evidence.credit import by_source
from scoring.engine.evidence.sources import Sources
from scoring.engine.index.arrays import run_starts
from vocabulary.text.topic_words import Topic

MOST_DUTIES = 12

_CLOSE = 0.3  # so much of a duty's words, by their rarity
_ENOUGH_RARITY = 5.0  # or words that add up to this, for a duty that is a long sentence
# A list of skills shares words with any duty, and answers none.
_TELLS_OF_WORK = by_source(
    dict.fromkeys((Source.JOB, Source.WORK, Source.PROJECT), 1.0)
    | dict.fromkeys((Source.SUMMARY, Source.CLAIM, Source.MENTION), 0.8)
    | {Source.LIST: 0.4}
)


class Match(NamedTuple):
    sentence: int  # within its CV
    is_close: bool


def closest_sentences(
    sources: Sources, topics: frozenset[Topic], anywhere: bool = False
) -> dict[int, Match]:
    """By row, for the CVs that have any of the topics."""
    selection, advert = sources.selection, sources.advert
    rarity = advert.rarity * [one in topics for one in advert.topics]
    worth = rarity.take(sources.shared.share.astype(np.intp))
    hits = sources.shared.worth(worth.astype(np.float32)).where(worth > 0)
    _, first, sentence, words = np.unique(
        hits.sentence, return_index=True, return_inverse=True, return_counts=True
    )
    summed, hits = np.bincount(sentence, hits.share, len(first)), hits[first]
    tells = _TELLS_OF_WORK.take(selection.of("source", hits))
    is_close = summed * tells >= min(_CLOSE * rarity.sum(), _ENOUGH_RARITY)
    is_close &= (words > 1) | (summed >= rarity.sum() / 2)
    merit = summed * (tells + 0.1 * anywhere) * (1 + sources.freshness.take(selection.jobs(hits)))
    ranked = np.lexsort((-merit, ~is_close, hits.row))
    best = ranked.take(run_starts(hits.row.take(ranked)))
    rows = hits.row.take(best)
    own = hits.sentence.take(best) - selection.column("index.first_sentence").take(rows)
    return dict(
        zip(rows.tolist(), map(Match, own.tolist(), is_close.take(best).tolist()), strict=True)
    )


def match_duties(sources: Sources) -> list[tuple[Duty, dict[int, Match]]]:
    duties = sources.advert.duties[:MOST_DUTIES]
    return [(duty, closest_sentences(sources, duty.topics)) for duty in duties]
