import pytest

from candidates.models import Phase
from offers.models import Offer
from offers.spec import OfferSpec, RoleRequirement
from scoring.similarity import computing
from tests.people import add_person
from tests.scoring.engine.text.people import DESCRIPTION, cv_text


@pytest.fixture
def offer(db):
    offer = Offer(method="tfidf")
    offer.spec = OfferSpec("Developer", DESCRIPTION, roles=(RoleRequirement("Pastry Cook"),))
    offer.save()
    return offer


@pytest.fixture
def people(offer):
    """Five developers, then six cooks. The offer describes the former and requires the latter."""
    trades = [("java", n) for n in range(5)] + [("pastry", n) for n in range(6)]
    return [add_person(cv_text(*one), offer).pk for one in trades]


@pytest.fixture
def decide(offer):
    def decide(selected=(), rejected=()):
        for ids, phase in ((selected, Phase.CONTACTED), (rejected, Phase.ANALYZED)):
            offer.applications.filter(candidate__in=ids).update(phase=phase, furthest_phase=phase)

    return decide


@pytest.fixture
def work():
    def work():
        while run := computing.waiting_runs().first():
            computing.advance(run.pk)

    return work
