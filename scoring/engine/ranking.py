"""Rank CVs that are held in memory, by any method. The commands use it; pages use a kept pool."""

from collections.abc import Iterator, Sequence
from datetime import date

import numpy as np

from candidates.parsing.document import CV
from offers.spec import OfferSpec
from offers.weights import SECTIONS, Weights, default_weights
from scoring.engine.methods import METHODS, Query, score
from scoring.engine.pool import Pool
from scoring.engine.results import Scores
from scoring.engine.text.methods import TEXT_METHODS, is_text_method, parse_method
from vocabulary.lexicon.lexicon import Lexicon


def method_named(name: str) -> str:
    """Its one spelling. Raises ValueError, with a message for the user."""
    if name.strip().lower() in METHODS:
        return name.strip().lower()
    if is_text_method(name):
        return parse_method(name).name
    raise ValueError(f"“{name}” is not a method. Known: {', '.join([*METHODS, *TEXT_METHODS])}.")


def by_rules(
    method: str,
    offer: OfferSpec,
    pool: Pool,
    lexicon: Lexicon,
    on: date,
    weights: Weights | None = None,
) -> Scores:
    return score(pool, Query(offer, weights or default_weights(method), lexicon, on, method))


def by_text(method: str, offers: Sequence[OfferSpec], cvs: Sequence[CV]) -> Iterator[Scores]:
    """A text method gives totals alone. Each id is a position in `cvs`."""
    from scoring.engine.text.scores import score_offers  # slow to import, and seldom asked for

    size = len(cvs)
    for total in score_offers(method, offers, cvs) if cvs else [np.zeros(0)] * len(offers):
        yield Scores(
            ids=np.arange(size),
            total=total,
            sections=np.full((size, len(SECTIONS)), np.nan),
            points=np.zeros((size, 0)),
            maxima=np.zeros(0),
            status=np.zeros((size, 0), np.int8),
        )
