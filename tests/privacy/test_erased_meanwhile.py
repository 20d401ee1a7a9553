"""Someone is erased between any two queries of a request about them."""

import itertools

import pytest
from django.db import connection, transaction

from privacy.erasure import erase
from tests.privacy.routes import populate
from tests.world import make_offer

REQUESTS = [
    ("/offers/{offers}/", {}),
    ("/offers/{offers}/review/", {}),
    ("/applications/{applications}/", {}),
    ("/applications/{applications}/account.txt", {}),
    ("/candidates/{candidates}/everything.zip", {}),
    ("/duplicates/{suggestion_id}/", {}),
    ("/duplicates/{suggestion_id}/", {"action": "merge"}),
    ("/applications/{applications}/notes/", {"text": "Call back"}),
    ("/files/{file_id}/change/", {"action": "other"}),
    ("/files/{file_id}/change/", {"action": "current"}),
    ("/files/{file_id}/", {}),
    ("/offers/{other_offer}/pool/add/", {"ids": "{candidates}"}),
]


class Eraser:
    """Erases before the request's nth query, of those that no transaction protects."""

    def __init__(self, candidate_id, nth):
        self.candidate_id, self.left = candidate_id, nth
        self.depth = len(connection.atomic_blocks)

    def __call__(self, execute, sql, *arguments):
        if len(connection.atomic_blocks) == self.depth and not sql.startswith(("REL", "ROLL")):
            self.left -= 1
            if self.left == 0:
                erase([self.candidate_id], None, "on request")
        return execute(sql, *arguments)


@pytest.mark.parametrize(("address", "posted"), REQUESTS)
def test_the_request_gets_an_answer_and_leaves_no_orphan(client, recruiter, address, posted):
    ids = populate(make_offer(), recruiter) | {"other_offer": make_offer().pk}
    form = {name: value.format(**ids) for name, value in posted.items()}
    client.force_login(recruiter)
    for nth in itertools.count(4):  # after the session, the user and their role
        with transaction.atomic():
            eraser = Eraser(ids["candidates"], nth)
            with connection.execute_wrapper(eraser):
                answer = (client.post if form else client.get)(address.format(**ids), form)
            assert answer.status_code in (200, 302, 404)
            connection.check_constraints()
            transaction.set_rollback(True)
        if eraser.left > 0:
            break
    assert nth > 4
