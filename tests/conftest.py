import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.needs import missing
from tests.services import Postgres
from tests.stack import PASSWORD, Stack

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


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    yield server
    server.stop()


@pytest.fixture(params=["embedded", "postgres"])
def either_stack(request, tmp_path):
    """An installation that is not started yet, once on each kind of database and broker."""
    server = request.getfixturevalue("postgres") if request.param == "postgres" else None
    with Stack(tmp_path / "stack", server) as installation:
        yield installation


@pytest.fixture
def stack(tmp_path):
    """`recruit serve` with no configuration, and no account yet."""
    with Stack(tmp_path / "stack") as installation:
        yield installation.start()


@pytest.fixture
def page():
    """A Chromium page. Whatever it logs as an error is collected in `page.errors`."""
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        missing("Chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])
        tab = browser.new_page(viewport={"width": 1360, "height": 900})
        tab.errors = []
        tab.on("pageerror", lambda error: tab.errors.append(str(error)))
        tab.on("console", lambda line: line.type == "error" and tab.errors.append(line.text))
        yield tab
        browser.close()
