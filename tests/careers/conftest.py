import pytest

from careers import guards, terms
from tests.world import make_offer


@pytest.fixture
def published(db, monkeypatch):
    """A published offer, whose form need not be waited with."""
    monkeypatch.setattr(guards, "QUICKEST_SECONDS", -1)
    monkeypatch.setattr(terms, "KEPT_SECONDS", 0)
    return make_offer(published=True)
