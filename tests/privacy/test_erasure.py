"""Plant a marker in a CV, use every feature on it, erase it, and search every byte."""

import redis

from tests.services import wait_for

MARKER = "Zyxqvorn"


def traces(stack, postgres):
    places = {str(path): path for path in stack.folder.rglob("*")}
    contents = {name: name.encode() for name in places}
    for name, path in places.items():
        try:
            contents[name] += path.read_bytes()
        except (IsADirectoryError, FileNotFoundError):
            continue
    if stack.redis:
        contents["dump"] = postgres().tool("pg_dump", stack.environment["DATABASE_URL"])
        broker = redis.Redis.from_url(stack.redis.url)
        contents["broker"] = b"".join(key + (broker.dump(key) or b"") for key in broker.scan_iter())
    # The first letter is left out, so that any letter case is found; a dump has bytes in hex.
    spellings = [
        MARKER[1:].encode(),
        MARKER[1:].upper().encode(),
        MARKER[1:].encode().hex().encode(),
    ]
    return sorted(name for name, data in contents.items() if any(one in data for one in spellings))


def test_nothing_of_an_erased_person_remains(either_stack, request):
    def found():
        return traces(stack, lambda: request.getfixturevalue("postgres"))

    stack = either_stack.start()
    stack.add_user()
    ids, addresses, token = stack.evaluate(f"""
        from django.contrib.auth.models import User
        from tests.privacy.routes import admin_addresses, populate, readable_addresses
        from tests.world import bearer, make_offer
        from scoring.ranking.live_index import refresh_snapshot

        user = User.objects.get()
        ids = populate(make_offer(method="tfidf"), user, "Rita {MARKER}", "{MARKER}ix", "{MARKER}")
        refresh_snapshot(always=True)
        result = ids, [*readable_addresses(ids), *admin_addresses()], bearer(user)
    """)
    session = stack.session()
    ranking = f"{stack.url}/api/offers/{ids['offers']}/ranking"
    wait_for(lambda: not session.get(ranking, headers=token).json()["notice"], what="the vectors")
    session.post(f"{stack.url}/offers/{ids['offers']}/decide/", {
        "applications": ids["applications"], "versions": 1, "decision": "interviewed",
    })  # fmt: skip
    for address in addresses:
        assert session.get(stack.url + address, headers=token).status_code < 500, address
    stack.evaluate("""
        from scoring.similarity import computing, titles
        titles.refresh()
        for run in computing.waiting_runs():
            while computing.advance(run.pk):
                pass
    """)
    assert found()

    assert session.post(f"{stack.url}/candidates/{ids['candidates']}/erase/").ok
    assert found() == []
    assert session.get(ranking, headers=token).json()["count"] == 3
    in_the_index, in_rankings = stack.evaluate("""
        import numpy as np
        from scoring import tasks
        from scoring.ranking import live_index as index
        from scoring.models.rankings import ID, StoredRanking
        tasks.refresh_snapshot()
        (snapshot,) = index._root().glob("v*")
        stored = StoredRanking.objects.values_list("order", "previous_order")
        orders = b"".join(order for pair in stored for order in pair)
        result = index.Pool.load(snapshot).ids.tolist(), np.frombuffer(orders, ID).tolist()
    """)
    assert len(in_the_index) == 3
    assert ids["candidates"] not in in_the_index + in_rankings
