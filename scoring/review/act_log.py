from collections import defaultdict
from collections.abc import Iterable

from django.contrib.auth.models import User

from audit.log import Action, record_each
from localisation.sentences import storable
from offers.models import Offer
from scoring.models import Clearance, Decision


def log_acts(
    offer: Offer, acts: Iterable[Decision | Clearance], user: User, *, undone: bool = False
) -> None:
    # A reason is left out: it is free text about a person, and the log cannot be erased.
    alike = defaultdict(list)
    for act in acts:
        alike[str(act)].append(act.application.candidate_id)
    for what, people in alike.items():
        detail = storable("Undone: %(phrase)s", phrase=what) if undone else what
        record_each(user, Action.DECIDED, people, offer_id=offer.pk, detail=detail)
