"""Change an offer, and log it."""

import msgspec
from django.db import transaction
from django.utils import timezone

from audit.access import Visitor
from audit.log import Action, record
from localisation.sentences import storable
from offers.models import Offer
from offers.spec import Requirement
from offers.weights import Weights, describe_weights


class EditedMeanwhile(Exception):
    """Someone else saved the offer after this copy of it was read."""


@transaction.atomic
def save_offer(offer: Offer, user: Visitor | None, change: str = "") -> None:
    if offer.pk is None:
        change = storable("offer created")
    else:
        unchanged = Offer.objects.filter(pk=offer.pk, version=offer.version)
        if not unchanged.update(version=offer.version + 1):
            raise EditedMeanwhile
        offer.version += 1
        if not offer.blind and Offer.objects.filter(pk=offer.pk, blind=True).exists():
            record(user, Action.CHANGED, offer_id=offer.pk, detail=storable("blind review ended"))
    offer.save()
    settings = describe_weights(offer.weights)
    if offer.blind:
        settings = storable("%(phrase)s; blind review", phrase=settings)
    if offer.published:
        settings = storable("%(phrase)s; published", phrase=settings)
    detail = storable(
        "%(change_phrase)s (method %(method)s; %(phrase)s)",
        change_phrase=change or storable("offer edited"),
        method=offer.method,
        phrase=settings,
    )
    record(user, Action.CHANGED, offer_id=offer.pk, detail=detail)


@transaction.atomic
def save_weights(offer: Offer, weights: Weights | None, user: Visitor) -> None:
    """Give the offer weights of its own or, with None, return it to its profile's."""
    _refresh(offer)
    offer.own_weights = msgspec.to_builtins(weights)
    save_offer(offer, user, storable("weights changed"))


@transaction.atomic
def add_requirement(offer: Offer, requirement: Requirement, user: Visitor) -> None:
    _refresh(offer)
    offer.spec = offer.spec.with_requirement(requirement)
    save_offer(offer, user, storable("requirement added"))


@transaction.atomic
def set_closed(offer: Offer, closed: bool, user: Visitor) -> None:
    _refresh(offer)
    offer.closed_at = (offer.closed_at or timezone.now()) if closed else None
    save_offer(offer, user, storable("offer closed") if closed else storable("offer reopened"))


@transaction.atomic
def set_published(offer: Offer, published: bool, user: Visitor) -> None:
    _refresh(offer)
    offer.published = published
    save_offer(
        offer, user, storable("offer published") if published else storable("offer unpublished")
    )


def _refresh(offer: Offer) -> None:
    offer.refresh_from_db(from_queryset=Offer.objects.select_for_update())
