"""Who meets one requirement. That takes no likeness and no weights, so it is far less than scoring.

The rest of the offer matters only to a CV that has copied its advert, whose copied sentences count
for nothing. `may_have_copied` finds those few.
"""

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from candidates.features.sentences import SKILL_KINDS
from offers.spec import LanguageRequirement, OfferSpec, Requirement
from scoring.engine.evidence import languages
from scoring.engine.evidence.accepted_terms import wanted_by
from scoring.engine.evidence.advert import advert_of
from scoring.engine.evidence.copied_text import fewest_copied
from scoring.engine.evidence.credit import WHOLE
from scoring.engine.evidence.sources import Sources
from scoring.engine.evidence.total import find
from scoring.engine.evidence.work import Work
from scoring.engine.index.selection import Selection
from scoring.engine.query import Query
from scoring.engine.results import Status

Mask = NDArray[np.bool_]


def meets(selection: Selection, requirement: Requirement, query: Query) -> Mask:
    """For each CV, as if the offer had no advert."""
    wanted = wanted_by(requirement, query.lexicon)
    if isinstance(requirement, LanguageRequirement):
        return np.asarray(languages.assess(selection, requirement, wanted).status == Status.MET)
    met = np.ones(selection.size, bool)
    is_listed = wanted.kind in ("role", "area") and wanted.known and not wanted.unknown
    if is_listed or wanted.kind in SKILL_KINDS:  # which nobody meets without naming it
        hits = wanted.terms.find(selection)
        met = np.bincount(hits.row[hits.share >= WHOLE], minlength=selection.size) > 0
    sources = Sources(selection.where(met), structs.replace(query, offer=OfferSpec()))
    belief = np.ones(sources.selection.size, np.float32)
    met[met] = find(sources, Work(sources), belief, requirement).status == Status.MET
    return met


def may_have_copied(selection: Selection, query: Query) -> Mask:
    advert, shard = advert_of(query.offer, query.lexicon), selection.shard
    held = np.zeros(len(shard), np.uint16)
    for rows in shard.topic_counts.rows.lists(advert.keys[advert.is_prose]):
        held[rows] += 1
    return selection.of_shard(held >= fewest_copied(advert))
