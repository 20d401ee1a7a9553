"""Just after an upgrade, with more outdated CVs than a request may tag."""

import pytest
from msgspec.structs import replace

from audit import tokens
from candidates import tasks
from candidates.models import Profile, StoredFile, Tagging
from scoring.ranking import live_index
from tests.scoring.pages.conftest import SPEC, names, url
from tests.uploads import process_pending


@pytest.fixture
def expected(client, offer, applicants, monkeypatch):
    java, *others = SPEC.technologies
    offer.spec = replace(SPEC, technologies=(replace(java, years=None, knockout=True), *others))
    offer.save()
    order = names(client.get(url("ranking", offer)))
    Profile.objects.update(tagged_with="1:old", features=b"another layout")
    StoredFile.objects.update(parser_version="0")
    Tagging.objects.all().delete()
    monkeypatch.setattr(live_index, "_loaded", None)
    monkeypatch.setattr(live_index, "MOST_TAGGED_IN_A_REQUEST", 1)
    return order


def test_everyone_is_listed_with_a_notice_and_nobody_fails_for_waiting(client, offer, expected):
    page = client.get(url("ranking", offer))
    assert sorted(names(page)) == sorted(expected)
    assert "has yet to read 3 of these 4 CVs" in page.text and "4 to go" in page.text
    assert not any(row.set_apart for row in page.context["rows"])
    assert client.get(url("export", offer, "csv")).status_code == 302

    for _ in range(2):  # looking at an offer reads its CVs first, even with no worker
        page = client.get(url("ranking", offer))
    assert names(page) == expected and "has yet to read" not in page.text


def test_the_api_lists_everyone_and_says_why(client, offer, expected, recruiter):
    headers = {"Authorization": f"Bearer {tokens.issue(recruiter, 'test')}"}
    answer = client.get(f"/api/offers/{offer.pk}/ranking", headers=headers).json()
    assert (answer["count"], len(answer["items"]), answer["rereading"]) == (4, 4, 4)
    assert "upgraded" in answer["notice"]


def test_the_worker_ends_it(client, offer, expected):
    assert "4 to go" in client.get(url("pool")).text
    tasks.retag()
    assert not len(live_index.current_pool().untagged)
    tasks.sweep()
    process_pending()
    assert "upgraded" not in client.get(url("pool")).text
