"""How far an offer's applicants resemble those who were selected. It never enters a score."""

import numpy as np
from numpy.typing import NDArray

from offers.models import Offer
from scoring.engine.text.feedback import FEWEST_SELECTED
from scoring.engine.text.methods import ENCODING_VERSION
from scoring.ranking.roster import Roster
from scoring.similarity.runs import Applicants, Ids, RunScores, read_run

LIKENESS = "like-the-selected"
QUESTION = f"likeness {ENCODING_VERSION}"


def read_likeness(offer: Offer, applicants: Applicants, candidate_ids: Ids) -> RunScores:
    return read_run(offer, LIKENESS, QUESTION, applicants.digest(with_choices=True), candidate_ids)


def like_the_selected(
    offer: Offer, candidate_ids: Ids, roster: Roster | None = None
) -> NDArray[np.float64] | None:
    """Percent, NaN for whoever is not ready; None until enough candidates are selected."""
    if roster and (roster.choices == 1).sum() < FEWEST_SELECTED:
        return None
    applicants = Applicants(offer, roster)
    if applicants.selected.sum() < FEWEST_SELECTED:
        return None
    return read_likeness(offer, applicants, candidate_ids).totals
