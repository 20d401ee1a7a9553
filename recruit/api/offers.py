import datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from ninja import Field, Query, Router, Schema, Status
from ninja.errors import HttpError

from audit.access import Role, requires, visible
from offers.editing import EditedMeanwhile, save_offer, set_closed
from offers.fetching import offer_of
from offers.models import Offer, WeightProfile, default_profile
from offers.spec import fault_of
from offers.syone import InvalidOffer, offer_from_json, offer_to_json
from recruit.api.paging import Paged, Window
from scoring.engine.text.methods import is_text_method
from scoring.ranking.method_field import checked_method

router = Router(tags=["Offers"])


class OfferIn(Schema):
    """When changing an offer, what is left out stays as it is."""

    document: dict[str, Any] | None = Field(None, description="Syone JSON, with a `title`")
    method: str | None = None
    profile: str | None = Field(
        None, description="The name of a weight profile", pattern=r"^[^\x00]*$"
    )
    top: int | None = None
    blind: bool | None = None
    closed: bool | None = None
    version: int | None = Field(None, description="Refuse the change if the offer has moved on")


class OfferOut(Schema):
    id: int
    title: str
    document: dict[str, Any]
    method: str
    profile: str = Field(alias="profile.name")
    top: int
    blind: bool
    version: int
    created_at: datetime.datetime
    closed_at: datetime.datetime | None

    @staticmethod
    def resolve_document(offer: Offer) -> dict[str, Any]:
        return offer_to_json(offer.spec)


@router.get("/offers", response=Paged[OfferOut])
@requires(Role.HIRING_MANAGER)
def list_offers(request: HttpRequest, window: Query[Window]) -> Any:
    return window.of(visible(request.user, Offer.objects.select_related("profile")))


@router.post("/offers", response={201: OfferOut})
@requires(Role.RECRUITER)
def create_offer(request: HttpRequest, given: OfferIn) -> Any:
    return Status(201, _save(request, Offer(), given))


@router.get("/offers/{int:offer_id}", response=OfferOut)
@requires(Role.HIRING_MANAGER)
def get_offer(request: HttpRequest, offer_id: int) -> Offer:
    return offer_of(request, offer_id)


@router.patch("/offers/{int:offer_id}", response=OfferOut)
@requires(Role.RECRUITER)
def change_offer(request: HttpRequest, offer_id: int, given: OfferIn) -> Offer:
    return _save(request, offer_of(request, offer_id), given)


@transaction.atomic
def _save(request: HttpRequest, offer: Offer, given: OfferIn) -> Offer:
    try:
        _fill(offer, given)
        save_offer(offer, request.user)
    except (InvalidOffer, ValueError, ValidationError, WeightProfile.DoesNotExist) as error:
        raise HttpError(422, str(error)) from error
    except EditedMeanwhile as error:
        raise HttpError(409, "Someone else has changed this offer.") from error
    if given.closed is not None:
        set_closed(offer, given.closed, request.user)
    return offer


def _fill(offer: Offer, given: OfferIn) -> None:
    if given.document is not None:
        offer.spec = offer_from_json(given.document)
    offer.method = checked_method(given.method or offer.method)
    if given.profile:
        offer.profile, offer.own_weights = WeightProfile.objects.get(name=given.profile), None
    elif offer.profile_id is None:
        offer.profile = default_profile(offer.method)
    for name, value in {"limit": given.top, "blind": given.blind, "version": given.version}.items():
        if value is not None:
            setattr(offer, name, value)
    offer.full_clean()
    if fault := fault_of(offer.spec, by_text=is_text_method(offer.method)):
        raise InvalidOffer(fault)
