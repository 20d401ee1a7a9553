"""How far an offer's applicants resemble those who were selected. It never enters a score."""

import numpy as np
from numpy.typing import NDArray

from candidates.models.applications import SELECTED
from offers.models import Offer
from scoring.engine.text.feedback import FEWEST_SELECTED
from scoring.engine.text.methods import ENCODING_VERSION
from scoring.similarity.runs import Applicants, Ids, RunScores, read_run

LIKENESS = "like-the-selected"
QUESTION = f"likeness {ENCODING_VERSION}"


def read_likeness(offer: Offer, applicants: Applicants, candidate_ids: Ids) -> RunScores:
    return read_run(offer, LIKENESS, QUESTION, applicants.digest(with_choices=True), candidate_ids)


def like_the_selected(offer: Offer, candidate_ids: Ids) -> NDArray[np.float64] | None:
    """Percent, NaN for whoever is not ready; None until enough candidates are selected."""
    selected = offer.applications.filter(SELECTED, candidate__profile__isnull=False)
    if selected.order_by()[:FEWEST_SELECTED].count() < FEWEST_SELECTED:
        return None
    return read_likeness(offer, Applicants(offer), candidate_ids).totals
