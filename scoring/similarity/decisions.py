"""The installation's own decisions, as labels for evaluation and as groups for the study."""

from collections.abc import Iterator

from django.db.models import QuerySet
from msgspec import Struct

from candidates.models import Application, Phase
from candidates.models.applications import REJECTED, SELECTED
from candidates.parsing.document import CV
from offers.models import Offer
from offers.spec import OfferSpec
from offers.weights import Weights


class LabelledOffer(Struct):
    title: str
    spec: OfferSpec
    weights: Weights
    cvs: list[CV]
    grades: list[int]  # 0 rejected, 1 contacted, 2 interviewed, 3 offered the job or hired


def all_offers() -> list[Offer]:
    return list(Offer.objects.select_related("profile").order_by("pk"))


def decided(offer: Offer) -> QuerySet[Application]:
    """A CV that nobody has looked at is neither selected nor rejected."""
    with_cv = offer.applications.filter(candidate__profile__isnull=False)
    return with_cv.filter(SELECTED | REJECTED).order_by("candidate_id")


def labelled_offers() -> Iterator[LabelledOffer]:
    """The offers that have both selected and rejected applicants."""
    for offer in all_offers():
        applications = list(decided(offer).select_related("candidate__profile"))
        reached = (min(one.furthest_phase, Phase.OFFERED) for one in applications)
        grades = [max(phase - Phase.ANALYZED, 0) for phase in reached]
        if any(grades) and not all(grades):
            cvs = [one.candidate.profile.cv for one in applications]
            yield LabelledOffer(offer.title, offer.spec, offer.weights, cvs, grades)
