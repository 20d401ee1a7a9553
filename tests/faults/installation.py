"""A running installation, driven over HTTP as a recruiter's browser would drive it."""

import csv
import hashlib
import io
import re
import time
from pathlib import Path

import pytest
from django.urls import reverse

from tests.services import wait_for
from tests.uploads import as_bytes

ROOT = Path(__file__).parents[2]


class Installation:
    def __init__(self, stack):
        self.stack = stack
        stack.start("web")
        ids = self._inside("set_up")
        self.offer, self.profile = ids["offer"], ids["profile"]
        self.session = stack.session()

    def _inside(self, function):
        return self.stack.evaluate(f"""
            import sys; sys.path.insert(0, {str(ROOT)!r})
            from tests.faults import inside
            result = inside.{function}()
        """)

    def start_worker(self, *, beat=True):
        self.stack.start("worker", "--worker-processes", "2")
        if beat:
            self.stack.start("beat")

    def url(self, name, *arguments):
        return self.stack.url + reverse(name, args=arguments)

    def upload(self, files, session=None):
        """Returns the address of the report."""
        parts = [("files", (name, as_bytes(content))) for name, content in files.items()]
        address = self.url("candidates:offer_upload", self.offer)
        response = (session or self.session).post(address, files=parts, timeout=60)
        assert response.ok, self.stack.log.read_text()
        return response.url

    def counts(self, report):
        time.sleep(0.2)  # polling must not starve the worker
        page = self.session.get(report).text
        found = re.findall(r'id="show-(\w+)"[^>]*><strong>([\d,]+)', page)
        return {name: int(count.replace(",", "")) for name, count in found}

    def finished(self, report):
        """Ranked, duplicates, other documents and failed, once nothing waits."""
        wait_for(lambda: "waiting" not in self.counts(report), 180, "the import")
        counts = self.counts(report)
        outcomes = tuple(counts[name] for name in ("ranked", "duplicate", "other", "failed"))
        assert sum(outcomes) == counts["all"]
        return outcomes

    def ranking(self):
        """As the web process has it, from an index that followed every change."""
        table = self.session.get(self.url("scoring:export", self.offer, "csv")).content
        rows = csv.DictReader(io.StringIO(table.decode("utf-8-sig")))
        return [(row["Name"], float(row["Score (%)"])) for row in rows]

    def assert_whole(self, files, people):
        """Every file is stored exactly once, and the ranking equals one built from scratch."""
        expected = sorted({hashlib.sha256(as_bytes(one)).hexdigest() for one in files.values()})
        stored = [path for path in (self.stack.data / "files").rglob("*") if path.is_file()]
        assert sorted(path.name for path in stored) == expected
        assert all(hashlib.sha256(path.read_bytes()).hexdigest() == path.name for path in stored)
        state = self._inside("state")
        assert (state["files"], state["people"], state["queued"]) == (expected, [people] * 2, 0)
        ranking = self.ranking()
        assert len(ranking) == people and len({total for _, total in ranking}) > 1
        assert dict(ranking) == pytest.approx(dict(state["ranking"]), abs=0.006)
        assert [total for _, total in ranking] == pytest.approx(
            [total for _, total in state["ranking"]], abs=0.006
        )
