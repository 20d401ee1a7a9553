"""Send files to a running server as the upload page does, and wait until they are ranked."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import requests
from django.db import connection

from benchmarks.speed.visits import url
from candidates.intake.report import tally
from candidates.intake.worker_health import worker_alive
from candidates.models import Upload
from offers.models import Offer
from tests.services import wait_for
from tests.stack import Stack


def wait_for_worker() -> None:
    wait_for(worker_alive, what="the worker")


class Import:
    def __init__(self, stack: Stack, offer: Offer) -> None:
        self.stack, self.offer, self.session = stack, offer, stack.session()
        self.first_rows = self.seconds = 0.0

    def run(self, archive: bytes, count: int, meanwhile: Callable[[], None] = lambda: None) -> None:
        started = time.perf_counter()
        address = self.stack.url + url("candidates:offer_upload", self.offer.pk)
        report = self.stack.url + self.session.post(address, {"chunked": 1}).json()["report"]
        upload, parts = Upload.objects.latest("pk"), {"files": ("cvs.zip", archive)}
        with ThreadPoolExecutor() as threads:
            sending = threads.submit(self._send, f"{report}chunks/0/", parts)
            while (counts := tally(upload)).settled < count:
                if sending.done():
                    sending.result()
                if counts.ranked:
                    self.first_rows = self.first_rows or time.perf_counter() - started
                    meanwhile()
                time.sleep(0.1)
        ranking = self.session.get(self.stack.url + url("scoring:ranking", self.offer.pk))
        ranking.raise_for_status()
        self.seconds = time.perf_counter() - started
        self.first_rows = self.first_rows or self.seconds
        assert counts.ranked == count, counts
        connection.close()

    def _send(self, address: str, parts: dict[str, tuple[str, bytes]]) -> requests.Response:
        response = self.session.post(address, {"last": 1}, files=parts)
        response.raise_for_status()
        return response
