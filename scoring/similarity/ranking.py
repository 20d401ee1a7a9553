"""An offer's applicants by a text method, from the worker's stored scores."""

import numpy as np

from offers.models import Offer
from scoring.engine.text.methods import (
    ENCODING_VERSION,
    MethodUnavailable,
    check_installed,
    offer_text,
    parse_method,
)
from scoring.similarity.cache import digest
from scoring.similarity.runs import Applicants, Ids, RunScores, read_run


def question_of(offer: Offer) -> str:
    return digest(f"{ENCODING_VERSION}\n{offer_text(offer.spec)}".encode())


def text_ranking(
    offer: Offer, candidate_ids: Ids, method: str = "", applicants: Applicants | None = None
) -> RunScores:
    """By the offer's own method, unless another is named. It never waits for the worker."""
    try:
        parsed = parse_method(method or offer.method)
        check_installed(parsed.vectoriser)
        question = question_of(offer)
    except (MethodUnavailable, ValueError) as error:
        return RunScores(np.full(len(candidate_ids), np.nan), problem=str(error))
    applicants = applicants or Applicants(offer)
    if not len(applicants.ids):
        return RunScores(np.full(len(candidate_ids), np.nan))
    return read_run(offer, parsed.name, question, applicants.digest(), candidate_ids)
