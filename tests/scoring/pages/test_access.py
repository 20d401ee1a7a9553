import uuid

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from candidates.models import Note
from scoring.ranking.stored_rankings import record_ranking
from tests.people import add_person
from tests.scoring.pages.conftest import apply, cv, decide, new_offer, url


def routes(offer, applicants):
    """What a hiring manager may use on a shared offer, and what only recruiters may."""
    one = applicants[0]
    shared = [
        ("get", url("ranking", offer)),
        ("get", url("picture", offer)),
        ("get", f"{url('compare', offer)}?ids={one.pk},{applicants[1].pk}"),
        ("get", url("application", one)),
        ("get", url("explanation", one)),
        ("post", url("add_note", one)),
    ]
    pages = ("review", "shortlist", "offer_pool", "matching")
    recruiters = [
        *(("get", url(name, offer)) for name in pages),
        ("get", url("export", offer, "csv")),
        ("get", url("prospect", offer, one.candidate_id)),
        ("get", url("best_offers", one.candidate_id)),
        ("get", url("pool")),
        *(("post", url(name, offer)) for name in ("decide", "weights", "add")),
        ("post", url("undo", offer, uuid.uuid4())),
    ]
    return shared, recruiters


def statuses(client, requests):
    form = {"ids": "1"}
    return {
        (client.post(path, form) if method == "post" else client.get(path)).status_code
        for method, path in requests
    }


def test_each_role_reaches_only_what_it_should(client, offer, applicants, admin, manager):
    shared, recruiters = routes(offer, applicants)
    assert statuses(client, shared + recruiters) == {200, 302}
    client.force_login(admin)
    assert statuses(client, shared + recruiters) == {200, 302}

    client.force_login(manager)
    assert statuses(client, shared) == {404}
    assert offer.title not in client.get(reverse("home")).text
    offer.shared_with.add(manager)
    assert statuses(client, shared) == {200, 302}
    assert statuses(client, recruiters) == {403}
    client.post(url("add_note", applicants[0]), {"text": "Worth a call"})
    assert Note.objects.get().author == manager

    client.logout()
    for method, path in shared + recruiters:
        assert getattr(client, method)(path).url.startswith(reverse("login"))


def test_an_application_is_reached_only_through_its_own_offer(client, offer, applicants):
    outsider = apply(new_offer(), cv("Eva Tardia"))
    form = {"applications": outsider.pk, "versions": 0, "decision": "hired"}
    client.post(url("decide", offer), form)
    outsider.refresh_from_db()
    assert outsider.phase == 0
    ids = f"{applicants[0].pk},{outsider.pk}"
    assert client.get(url("compare", offer), {"ids": ids}).status_code == 302


@pytest.mark.parametrize("blind", [False, True])
def test_query_counts_do_not_grow_with_rows(client, recruiter, blind):
    offer = new_offer(blind=blind, limit=20)
    first = apply(offer, cv("Eva Tardia"))
    pages = ("ranking", "picture", "review", "shortlist", "offer_pool")
    paths = [reverse("home"), url("pool"), f"{url('pool')}?text=java", url("application", first)]
    paths += [url("export", offer, "xlsx"), url("best_offers", add_person(cv("Rui Avulso")))]
    paths += [url(name, offer) for name in pages]

    def grow(times):
        for _ in range(times):
            added = apply(offer, cv("Bruno Quaresma", since="some time ago"))
            Note.objects.create(application=added, author=recruiter, text="Seen")
            Note.objects.create(application=first, author=recruiter, text="Seen")
            decide(client, [added], "advance")
            decide(client, [apply(offer, cv("Bruno Quaresma"))], "decline", reason="Withdrew")
            add_person(cv("Carla Xisto"))
            other = new_offer()
            apply(other, cv("Duarte Vilarinho"))
            client.get(url("ranking", other))
            record_ranking(other)

    def counts():
        found = {}
        for path in paths:
            client.get(path)
            with CaptureQueriesContext(connection) as queries:
                assert client.get(path).status_code == 200
            found[path] = len(queries)
        return found

    grow(1)
    few = counts()
    grow(3)
    assert counts() == few
