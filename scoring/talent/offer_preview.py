"""How the people on file stand against an offer that is still being written."""

from django.utils import timezone

from offers.models import DEFAULT_METHOD, default_profile
from offers.preview import Preview
from offers.spec import OfferSpec
from scoring.engine.evidence.core import core_of
from scoring.engine.methods import score
from scoring.engine.query import Query
from scoring.engine.results import Status
from scoring.ranking.live_index import current_pool
from vocabulary.store import current_lexicon


def preview_offer(offer: OfferSpec) -> Preview:
    pool, lexicon = current_pool(), current_lexicon()
    meeting = [0] * len(offer.requirements)
    if offer.requirements and len(pool.ids):
        weights = default_profile(DEFAULT_METHOD).weights
        scores = score(pool, Query(offer, weights, lexicon, timezone.localdate()))
        meeting = (scores.status == Status.MET).sum(axis=0).tolist()
    return Preview(core_of(offer, lexicon), meeting, len(pool.ids))
