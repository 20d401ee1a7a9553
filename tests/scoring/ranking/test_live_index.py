import os
import random
import uuid

import numpy as np
import pytest

from candidates.models import Candidate, PoolClock, Profile
from candidates.people import profiles
from candidates.people.removal import delete_candidate
from recruit import doctor
from scoring.engine.methods import score
from scoring.ranking import live_index
from scoring.ranking.rankings import query_for
from tests.people import add_person
from tests.world import cv_text, make_offer

pytestmark = pytest.mark.django_db


def totals(pool, offer):
    scores = score(pool, query_for(offer))
    return dict(zip(scores.ids.tolist(), np.round(scores.total, 6).tolist(), strict=True))


@pytest.mark.parametrize("seed", range(3))
def test_any_series_of_changes_equals_a_fresh_build(seed, monkeypatch):
    chance, offer = random.Random(seed), make_offer()

    def add():
        return add_person(
            cv_text(stack=chance.choice(["Java", "Go"]), since=chance.randint(2015, 2026))
        )

    def someone():
        return chance.choice(list(Candidate.objects.order_by("pk")) or [add()])

    steps = [
        add,
        add,
        lambda: profiles.store(someone(), add().profile.cv),
        lambda: profiles.remove(someone()),
        lambda: delete_candidate(someone()),
        lambda: live_index.refresh_snapshot(always=True),
        lambda: monkeypatch.setattr(live_index, "_loaded", None),  # as in a new process
    ]
    for _ in range(30):
        chance.choice(steps)()
        assert totals(live_index.current_pool(), offer) == totals(live_index.fresh_pool(), offer)


def test_a_snapshot_from_before_a_restore_is_not_used():
    person = add_person(cv_text())
    live_index.refresh_snapshot(always=True)
    Profile.objects.filter(pk=person.pk).delete()
    PoolClock.objects.update(epoch=uuid.uuid4())
    assert len(live_index.current_pool().ids) == 0


@pytest.mark.parametrize("serving", [True, False])
@pytest.mark.parametrize("damage", ["halve", "zero", "delete"])
def test_a_damaged_snapshot_is_noticed_and_rebuilt(settings, monkeypatch, serving, damage):
    offer, _ = make_offer(), add_person(cv_text())
    live_index.refresh_snapshot(always=True)
    expected = totals(live_index.current_pool(), offer)
    if not serving:
        monkeypatch.setattr(live_index, "_loaded", None)
    for file in (settings.DATA_DIR / "index").rglob("*.npy"):
        size = file.stat().st_size
        if damage == "delete":
            file.unlink()
        else:
            os.truncate(file, size // 2 if damage == "halve" else size - 1)
            os.truncate(file, size // 2 if damage == "halve" else size)
    assert totals(live_index.current_pool(), offer) == expected
    assert "damaged" in next(doctor.index())
    live_index.refresh_snapshot()
    assert list(doctor.index()) == [] and live_index._current().snapshot >= 0


def test_features_of_an_older_version_are_made_again():
    offer, _ = make_offer(), add_person(cv_text())
    expected = totals(live_index.fresh_pool(), offer)
    Profile.objects.update(tagged_with="0:old", features=b"another layout")
    assert totals(live_index.fresh_pool(), offer) == expected
