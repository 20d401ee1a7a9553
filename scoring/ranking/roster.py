"""An offer's applications as columns, read in one query."""

from django.db.models import Case, F, When

from candidates.models.applications import REJECTED, SELECTED
from offers.models import Offer
from scoring.ranking.columns import integer_rows

DECLINED = -1


class Roster:
    """In the order of the candidates' ids.

    A stage is a phase, or DECLINED. A choice is 1 for the selected, -1 for the rejected, or 0.
    """

    def __init__(self, offer: Offer) -> None:
        stage = Case(When(declined_at=None, then=F("phase")), default=DECLINED)
        choice = Case(When(SELECTED, then=1), When(REJECTED, then=-1), default=0)
        listed = offer.applications.order_by("candidate_id")
        columns = integer_rows(listed.values_list("candidate", "pk", "version", stage, choice), 5).T
        self.candidate_ids, self.application_ids, self.versions, self.stages, self.choices = columns
