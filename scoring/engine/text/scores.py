"""Score CVs against offers by a text method, with no cache."""

from collections.abc import Sequence

from candidates.parsing.document import CV
from offers.spec import OfferSpec
from scoring.engine.text.comparing import Shares, compare
from scoring.engine.text.encoding import encode_cvs, encode_offer
from scoring.engine.text.methods import TextMethod, check_installed, parse_method


def score_offers(
    method: TextMethod | str, offers: Sequence[OfferSpec], cvs: Sequence[CV]
) -> list[Shares]:
    """How far each CV resembles each offer's description, in percent."""
    method = parse_method(method) if isinstance(method, str) else method
    check_installed(method.vectoriser)
    queries = [encode_offer(method, offer) for offer in offers]
    encoded = encode_cvs(method, cvs)
    return [compare(method, query, encoded) for query in queries]
