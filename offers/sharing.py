"""Which hiring managers may read an offer."""

from collections.abc import Iterable

from django.contrib.auth.models import User

from audit.access import Visitor, hiring_managers
from audit.log import Action, record
from offers.models import Offer


def share_with(offer: Offer, chosen: Iterable[User], user: Visitor) -> None:
    """Accounts that could not be chosen, such as those switched off, keep their shares."""
    before, after = set(hiring_managers().filter(shared_offers=offer)), set(chosen)
    offer.shared_with.add(*after - before)
    offer.shared_with.remove(*before - after)
    for change, managers in (("shared", after - before), ("no longer shared", before - after)):
        if names := ", ".join(sorted(map(str, managers))):
            record(user, Action.CHANGED, offer_id=offer.pk, detail=f"{change} with {names}")
