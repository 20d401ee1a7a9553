"""Skills that the offer does not ask for, and that belong with those that it does."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from candidates.features.layout import term_key
from offers.spec import OfferSpec
from scoring.engine.evidence.accepted_terms import wanted
from scoring.engine.index.selection import Selection
from vocabulary.lexicon.lexicon import Lexicon

MOST_EXTRA = 2.0


class ExtraSkills:
    """Those built on an asked technology, similar to one, or usual in an asked role."""

    def __init__(self, offer: OfferSpec, lexicon: Lexicon) -> None:
        asked = [wanted("technology", one.name, lexicon) for one in offer.technologies]
        lists = [terms for one in asked for terms in (one.terms, one.similar)]
        lists += [wanted("role", role.name, lexicon).typical for role in offer.roles]
        named = {term_key("technology", name) for one in asked for name in one.names}
        self.names = {
            k: name for terms in lists for k, name in terms.names.items() if k not in named
        }
        self._keys = np.array(list(self.names), np.uint32)

    def count(self, selection: Selection) -> NDArray[np.intp]:
        hits = selection.tagged(self._keys, np.arange(len(self._keys), dtype=np.int16))
        # Hits come by key and then by row, so repeats lie side by side.
        is_new = np.ones(len(hits), bool)
        is_new[1:] = (hits.row[1:] != hits.row[:-1]) | (hits.share[1:] != hits.share[:-1])
        return np.bincount(hits.row[is_new], minlength=selection.size)


@lru_cache(maxsize=512)
def extra_skills(offer: OfferSpec, lexicon: Lexicon) -> ExtraSkills:
    return ExtraSkills(offer, lexicon)
