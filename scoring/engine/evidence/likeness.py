"""How alike the advert and the work described are, from 0 to 1.

It rests on the cosine, but with the length of only those words that the advert lacks: that way
more of the advert's work never lowers it.
"""

import numpy as np
from numpy.typing import NDArray

from candidates.features.layout import Source
from candidates.features.lengths import damped, earning_weights
from scoring.engine.evidence.advert import advert_of
from scoring.engine.evidence.credit import Column, by_source
from scoring.engine.evidence.sources import Sources
from scoring.engine.index.arrays import starts_run
from scoring.engine.index.selection import Selection
from scoring.engine.query import Query

_SHORTEST_CV = 2  # times the shortest job
# Anyone can list the advert's words, or put them in a headline. Describing the work is harder.
_IS_CLAIM = by_source(dict.fromkeys((Source.LIST, Source.HEADLINE, Source.CLAIM), 1)) > 0
_CLAIMS_BORNE_OUT = 2  # by each other sentence with the word
_WITHOUT_JOBS = 2  # where no job was read, the work may have been taken for a list


def likenesses(sources: Sources, jobs: NDArray, in_job: NDArray) -> tuple[Column, Column]:
    """Of each job, and of each CV's last five years of work.

    `jobs` and `in_job` give, for each of `sources.shared`, its job and whether it counts there.
    """
    selection, shared, constants = sources.selection, sources.shared, sources.constants
    topic = shared.share.astype(np.intp)
    worth, weights = sources.advert.worth(constants), sources.advert.weights
    claims = _IS_CLAIM.take(selection.of("source", shared)).nonzero()[0]
    unproven = np.where(sources.has_jobs, 1, _WITHOUT_JOBS) * constants.claimed_word
    unproven = unproven.astype(np.float32)

    def of_each(
        owner: NDArray, counted: NDArray, earning: NDArray, norms: NDArray, shortest: float
    ) -> Column:
        is_first = starts_run(topic, owner)
        starts, run = is_first.nonzero()[0], is_first.cumsum()  # runs are numbered from 1
        topics, owners = topic.take(starts), owner.take(starts)

        def summed(values: NDArray, which: NDArray | slice = slice(None)) -> Column:
            return np.bincount(run[which], values[which], len(starts) + 1)[1:].astype(np.float32)

        counts, claimed = summed(counted), summed(earning, claims)
        shown = (counts if earning is counted else summed(earning)) - claimed
        believed = unproven.take(shared.row.take(starts)) + _CLAIMS_BORNE_OUT * shown
        earned = shown + np.minimum(claimed, believed)
        products = np.bincount(owners, worth.take(topics) * damped(earned), len(norms))
        matched = np.bincount(owners, (weights.take(topics) * damped(counts)) ** 2, len(norms))
        return _credit(products, matched, norms, shortest, constants.text_scale)

    in_cv, shortest = selection.sentence_weights(shared), sources.advert.shortest(constants)
    return (
        of_each(jobs, in_job, in_job, selection.job_column("norm"), shortest),
        of_each(
            shared.row,
            in_cv,
            earning_weights(in_cv, selection.sentence_flags(shared)),
            selection.column("cv.norm"),
            _SHORTEST_CV * shortest,
        ),
    )


def highest_likeness(selection: Selection, query: Query) -> Column:
    """The most that each CV's can be, from the index's rounded counts: far quicker for many CVs."""
    advert, constants = advert_of(query.offer, query.lexicon), query.constants
    sums = selection.shard.topic_counts.sums(advert.keys, advert.worth(constants), advert.weights)
    products, matched = map(selection.of_shard, sums)
    shortest = _SHORTEST_CV * advert.shortest(constants)
    return _credit(products, matched, selection.column("cv.norm"), shortest, constants.text_scale)


def _credit(
    products: NDArray, matched: NDArray, norms: NDArray, shortest: float, scale: float
) -> Column:
    lengths = np.sqrt(np.maximum(norms**2 - matched, 0) + shortest**2)
    return np.tanh(products / lengths / scale).astype(np.float32)
