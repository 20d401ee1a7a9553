import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.needs import missing

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def sample():
    """The invented pool that ships with the product: CVs, offers, labels and true fields."""
    return Path(__file__).parent.parent / "recruit" / "sample"


@pytest.fixture(scope="session")
def outside_data():
    """Sample files that are not ours to ship."""
    folder = os.environ.get("RECRUIT_TEST_DATA", "")
    if not folder or not Path(folder).is_dir():
        missing("the outside sample files (set RECRUIT_TEST_DATA)")
    return Path(folder).resolve()
