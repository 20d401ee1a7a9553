"""Everything stops with files still in the queue: Recruit, its broker and its database."""

import signal

from tests.faults.installation import Installation
from tests.stack import Stack
from tests.uploads import crowd, cv_text


def test_a_restart_on_postgres_and_redis_loses_nothing(postgres, tmp_path):
    with Stack(tmp_path, postgres) as stack:
        site = Installation(stack)
        files = {**crowd(6), "a.txt": cv_text(), "b.txt": cv_text(email="", seed=2)}
        report = site.upload(files)
        stack.stop("web", signal.SIGKILL)
        stack.redis.stop()
        postgres.restart()
        stack.redis.start()

        stack.start("serve", "--web-processes", "1")
        assert site.finished(report) == (8, 0, 0, 0)  # in the session from before
        site.session.post(site.url("candidates:compare", 1), {"action": "merge"})
        assert len(site.ranking()) == 7
        postgres.restart()  # under the running processes, this time
        site.session.post(site.url("candidates:undo_merge"), {"merge": 1})
        site.assert_whole(files, people=8)
        site.session.close()
