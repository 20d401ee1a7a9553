"""Which hiring managers may read an offer."""

from collections.abc import Iterable

from django.contrib.auth.models import User

from audit.access import Visitor, hiring_managers
from audit.log import Action, record
from localisation.sentences import storable
from offers.models import Offer


def share_with(offer: Offer, chosen: Iterable[User], user: Visitor) -> None:
    """Accounts that could not be chosen, such as those switched off, keep their shares."""
    before, after = set(hiring_managers().filter(shared_offers=offer)), set(chosen)
    offer.shared_with.add(*after - before)
    offer.shared_with.remove(*before - after)
    added, removed = (
        ", ".join(sorted(map(str, some))) for some in (after - before, before - after)
    )
    details = [storable("shared with %(names)s", names=added)] if added else []
    details += [storable("no longer shared with %(names)s", names=removed)] if removed else []
    for detail in details:
        record(user, Action.CHANGED, offer_id=offer.pk, detail=detail)
