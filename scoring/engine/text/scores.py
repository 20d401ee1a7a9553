"""Score CVs against offers by a text method, with no cache."""

from collections.abc import Sequence

from candidates.parsing.document import CV
from offers.spec import OfferSpec
from scoring.engine.text.comparing import Shares, compare
from scoring.engine.text.encoding import encode_cvs, encode_offer
from scoring.engine.text.methods import TextMethod, check_installed, parse_method


def score_texts(method: TextMethod | str, offer: OfferSpec, cvs: Sequence[CV]) -> Shares:
    """How far each CV resembles the offer's description, in percent."""
    return score_offers(method, [offer], cvs)[0]


def score_offers(
    method: TextMethod | str, offers: Sequence[OfferSpec], cvs: Sequence[CV]
) -> list[Shares]:
    """`score_texts` for several offers, reading each CV once."""
    method = parse_method(method) if isinstance(method, str) else method
    check_installed(method.vectoriser)
    queries = [encode_offer(method, offer) for offer in offers]
    encoded = encode_cvs(method, cvs)
    return [compare(method, query, encoded) for query in queries]
