import datetime
from decimal import Decimal
from typing import Any, Literal

from django.db import transaction
from django.http import HttpRequest
from ninja import Field, Query, Router, Schema, Status
from ninja.errors import HttpError

from audit.access import Role, requires, user_of, visible
from offers.editing import EditedMeanwhile, save_offer, set_closed
from offers.fetching import offer_of
from offers.models import (
    MAX_DESCRIPTION,
    POSTING_FIELDS,
    Contract,
    Offer,
    PayPeriod,
    WeightProfile,
    default_profile,
)
from offers.spec import MAX_NAME_LENGTH, OfferSpec, fault_of
from offers.syone import InvalidOffer, offer_from_json, offer_to_json
from recruit.api.inputs import Body, Words
from recruit.api.paging import Paged, Window
from scoring.engine.text.methods import is_text_method
from scoring.ranking.method_field import checked_method
from scoring.review import offer_deletion

router = Router(tags=["Offers"])


class OfferIn(Body):
    """When changing an offer, what is left out stays as it is."""

    document: dict[str, Any] | None = Field(None, description="Syone JSON, with a `title`")
    method: Words | None = None
    profile: Words | None = Field(None, description="The name of a weight profile")
    top: int | None = None
    blind: bool | None = None
    closed: bool | None = None
    published: bool | None = Field(None, description="On the careers pages, while it is open")
    place: Words | None = None
    remote: bool | None = None
    contract: Contract | Literal[""] | None = None
    pay_min: Decimal | None = Field(None, description="null takes it away")
    pay_max: Decimal | None = Field(None, description="null takes it away")
    pay_currency: Words | None = Field(None, description="Such as EUR")
    pay_period: PayPeriod | None = None
    version: int | None = Field(None, description="Refuse the change if the offer has moved on")


class OfferOut(Schema):
    id: int
    title: str
    document: dict[str, Any]
    method: str
    profile: str = Field(alias="profile.name")
    top: int
    blind: bool
    published: bool
    place: str
    remote: bool
    contract: str
    pay_min: float | None
    pay_max: float | None
    pay_currency: str
    pay_period: str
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


@router.delete("/offers/{int:offer_id}", response={204: None})
@requires(Role.RECRUITER)
def delete_offer(request: HttpRequest, offer_id: int) -> Any:
    """Its applications, notes and decisions go with it. The people stay in the talent pool."""
    offer_deletion.delete_offer(offer_of(request, offer_id), user_of(request))
    return Status(204, None)


@transaction.atomic
def _save(request: HttpRequest, offer: Offer, given: OfferIn) -> Offer:
    try:
        _fill(offer, given)
        save_offer(offer, request.user)
    except (InvalidOffer, ValueError) as error:
        raise HttpError(422, str(error)) from error
    except EditedMeanwhile as error:
        raise HttpError(409, "Someone else has changed this offer.") from error
    if given.closed is not None:
        set_closed(offer, given.closed, request.user)
    return offer


def _fill(offer: Offer, given: OfferIn) -> None:
    if given.document is not None:
        offer.spec = _within_limits(offer_from_json(given.document))
    elif offer.pk is None:
        raise InvalidOffer("`document`: A new offer needs one.")
    method = checked_method(given.method or offer.method)
    if given.profile:
        offer.choose(method, _profile_named(given.profile))
    else:
        offer.choose(method, offer.profile if offer.pk else default_profile(method))
    plain = given.model_dump(include={"blind", "version", "published", *POSTING_FIELDS})
    emptied = given.model_fields_set & {"pay_min", "pay_max"}
    for name, value in {"limit": given.top, **plain}.items():
        if value is not None or name in emptied:
            setattr(offer, name, value)
    offer.full_clean()
    if fault := fault_of(offer.spec, by_text=is_text_method(offer.method)):
        raise InvalidOffer(fault)


def _within_limits(spec: OfferSpec) -> OfferSpec:
    if len(spec.description) > MAX_DESCRIPTION:
        raise InvalidOffer(f"A description can have at most {MAX_DESCRIPTION:,} characters.")
    if any(len(one.name) > MAX_NAME_LENGTH for one in spec.requirements):
        raise InvalidOffer(f"A requirement's name can have at most {MAX_NAME_LENGTH} characters.")
    return spec


def _profile_named(name: str) -> WeightProfile:
    profiles = {profile.name: profile for profile in WeightProfile.objects.all()}
    if name not in profiles:
        raise InvalidOffer(f"`profile`: There is none of that name. Known: {', '.join(profiles)}.")
    return profiles[name]
