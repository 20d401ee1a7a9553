import datetime

import numpy as np
import pytest
from django.utils import timezone

from audit.models import Policy
from candidates.people import profiles
from offers.models import Offer, WeightProfile
from scoring import tasks
from scoring.models import StoredRanking
from scoring.models.rankings import ID
from scoring.ranking import stored_rankings
from tests.people import add_person
from tests.world import cv_text, make_offer
from vocabulary.store import add_alias


def ids(order):
    return np.frombuffer(order, ID).tolist()


@pytest.fixture
def offer(db):
    offer = make_offer()
    offer.veteran = add_person(cv_text(stack="COBOL", title="Backend Developer"), offer)
    offer.coder = add_person(cv_text("Rui Sousa", title="Waiter"), offer)
    return offer


def test_only_offers_whose_inputs_or_date_changed_are_ranked_again(offer, monkeypatch):
    other = make_offer()
    assert stored_rankings.rerank(Offer.objects.open()) == 2
    assert stored_rankings.rerank(Offer.objects.open()) == 0
    add_person(cv_text("Eva Lopes"), other)
    assert stored_rankings.rerank(Offer.objects.open()) == 1
    tomorrow = timezone.localdate() + datetime.timedelta(days=1)
    monkeypatch.setattr(timezone, "localdate", lambda: tomorrow)
    assert stored_rankings.rerank(Offer.objects.open()) == 2


def test_a_move_is_stored_with_its_cause(offer):
    WeightProfile.objects.update(experience=100, technologies=0, focus=0, duties=0, level=0)
    before = ids(stored_rankings.record_ranking(offer).order)
    WeightProfile.objects.update(experience=0, technologies=100)
    tasks.rerank_open_offers()
    stored = StoredRanking.objects.get()
    assert ids(stored.previous_order) == before == [offer.veteran.pk, offer.coder.pk]
    assert ids(stored.order) == before[::-1]
    assert stored.cause == "the weights were changed"


def test_the_schedule_can_be_paused(offer):
    Policy(pk=1, reranking_paused=True).save()
    tasks.rerank_open_offers()
    assert not StoredRanking.objects.exists()


def test_a_move_that_waited_for_tagging_is_blamed_on_the_lists(offer):
    add_person(cv_text("Ana Lopes", "Backend Developer", "Jayvee", since=2010), offer)
    WeightProfile.objects.update(experience=0, technologies=100)
    before = ids(stored_rankings.record_ranking(offer).order)
    add_alias("technology", "Java", "Jayvee", None)
    while stored_rankings.record_ranking(offer) and profiles.retag_some(1):
        pass
    stored = StoredRanking.objects.get()
    assert (ids(stored.previous_order), stored.cause) == (before, "the lists were edited")


def test_an_order_that_an_earlier_release_stored_moves_because_of_the_upgrade(offer):
    stored = stored_rankings.record_ranking(offer)
    del stored.inputs["release"], stored.inputs["clearances"]
    stored.inputs["offer"] = "written another way"
    stored.order = np.frombuffer(stored.order, ID)[::-1].tobytes()
    stored.save()
    assert stored_rankings.record_ranking(offer).cause == "Recruit was upgraded"
