import pytest

from tests.faults.extraction import SlowExtraction
from tests.faults.installation import Installation


@pytest.fixture
def extraction():
    with SlowExtraction() as server:
        yield server


@pytest.fixture
def site(either_stack, extraction):
    """The web server with an admin and an offer. Each test starts the worker itself."""
    either_stack.environment["TIKA_URL"] = extraction.url
    installation = Installation(either_stack)
    yield installation
    installation.session.close()  # the web server would wait for its open connection
