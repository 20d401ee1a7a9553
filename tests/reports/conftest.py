import pytest


@pytest.fixture
def staff(client, admin):
    client.force_login(admin)
    return client
