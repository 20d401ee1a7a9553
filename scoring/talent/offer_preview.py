"""How the people on file stand against an offer that is still being written."""

from django.utils import timezone

from offers.preview import Preview
from offers.spec import OfferSpec
from offers.weights import DEFAULT_WEIGHTS
from scoring.engine.evidence.core import core_of
from scoring.engine.query import Query
from scoring.ranking.kept_findings import count_meeting
from scoring.ranking.live_index import current_pool
from vocabulary.store import current_lexicon


def preview_offer(offer: OfferSpec) -> Preview:
    pool, lexicon = current_pool(), current_lexicon()
    meeting = [0] * len(offer.requirements)
    if offer.requirements and len(pool.ids):
        meeting = count_meeting(pool, Query(offer, DEFAULT_WEIGHTS, lexicon, timezone.localdate()))
    return Preview(core_of(offer, lexicon), meeting, len(pool.ids))
