import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.needs import missing

PASSWORD = "a long test phrase"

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


def account(name, role):
    from django.contrib.auth.models import User

    from audit.access import Role, assign_role

    user = User.objects.create_user(name, password=PASSWORD)
    assign_role(user, Role[role])
    return user


@pytest.fixture
def admin(db):
    return account("admin", "ADMIN")


@pytest.fixture
def recruiter(db):
    return account("recruiter", "RECRUITER")


@pytest.fixture
def manager(db):
    return account("manager", "HIRING_MANAGER")
