"""The real server: how soon it answers, and twenty recruiters at once during an import.

Each recruiter works on an offer of their own, and waits 1 to 5 seconds before the next click.
Two have the largest offer, and two the one that the files are sent to.
"""

import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import requests
from django.db import connection

from benchmarks.speed import stock, visits
from benchmarks.speed.commands import command
from benchmarks.speed.figures import Time, median, percentile, report, span, timed, typical
from benchmarks.speed.filling import RECRUITERS
from benchmarks.speed.importing import Import, wait_for_worker
from benchmarks.speed.installation import ROOT
from offers.models import Offer

THINK_SECONDS = (1, 5)
CLICKS = {
    "ranking": 4, "opened row": 6, "application": 3, "decision": 3, "slider": 2, "note": 1,
    "ranking, searched": 1, "compare four": 1, "pool ranked": 1, "home": 1, "pool, by facts": 1,
}  # fmt: skip


class Recruiter:
    def __init__(self, stack, number: int, offer: Offer) -> None:
        self.address, self.random = stack.url, Random(number)
        self.session = stack.session(f"recruiter{number}")
        self.asks, self.fixed = visits.on_offer(offer, self.random), visits.elsewhere()

    def click(self, name: str) -> Time | None:
        """None for an error."""
        ask = self.fixed.get(name) or self.asks[name]()
        started = time.perf_counter()
        try:
            self.session.request(
                ask.method, self.address + ask.path, headers=ask.headers, allow_redirects=False,
                timeout=60, **{"params" if ask.method == "get" else "data": ask.data},
            ).raise_for_status()  # fmt: skip
        except requests.RequestException as error:
            print(f"  {name} failed: {error}")
            return None
        return Time(time.perf_counter() - started)

    def work(self, stop: threading.Event) -> list[Time | None]:
        times, pause = [], self.random.uniform(0, THINK_SECONDS[1])
        while not stop.wait(pause):
            times.append(self.click(*self.random.choices(list(CLICKS), list(CLICKS.values()))))
            pause = self.random.uniform(*THINK_SECONDS)
        connection.close()
        return times


def while_they_work(recruiters: list[Recruiter], work) -> tuple[list[Time], int]:
    """The times of their clicks, and how many failed."""
    stop = threading.Event()
    with ThreadPoolExecutor(len(recruiters)) as threads:
        working = [threads.submit(one.work, stop) for one in recruiters]
        try:
            work()
        finally:
            stop.set()
    times = [took for one in working for took in one.result()]
    return [took for took in times if took], times.count(None)


def starts(stack) -> None:
    bare = "import django.core.wsgi, django.contrib.admin.sites, celery.app.base, numpy"
    libraries = typical(lambda: command(sys.executable, "-c", bare), 3)
    launcher = typical(lambda: command(sys.executable, "-c", "import run", cwd=ROOT), 3)
    times = []
    for _ in range(3):
        times.append(Time(timed(stack.start).wall + launcher.wall))
        stack.stop()
    baseline = "importing Django, Celery and NumPy", libraries
    report("run.py, until the sign-in page answers", median(times), baseline, target=3)


def run(stack, size, quick) -> None:
    starts(stack)
    count = 100 if quick else 1000
    archive, offers = stock.zipped(stock.files(count)), list(Offer.objects.order_by("pk"))
    stack.start()
    theirs = [*offers[:2], *offers][:RECRUITERS]
    recruiters = [Recruiter(stack, number, offer) for number, offer in enumerate(theirs)]
    first = recruiters[0].click("pool ranked")
    report("first top 25 of the pool after a start", first, target=1)
    wait_for_worker()
    sending = Import(stack, offers[1])
    quiet, errors = while_they_work(recruiters, lambda: time.sleep(5 if quick else 20))
    busy, more = while_they_work(recruiters, lambda: sending.run(archive, count))
    locked = stack.log.read_text().count("database is locked")
    note = (
        f"{len(busy)} clicks, median {span(median(busy).wall)}, worst {span(max(busy).wall)}, "
        f"{errors + more} errors, {locked} locked"
    )
    name = f"{RECRUITERS} recruiters during an import, 95th percentile"
    report(name, percentile(busy, 95), ("no import", percentile(quiet, 95)), target=0.5, note=note)
    report(f"that import of {count:,}, upload to ranked", Time(sending.seconds))
    assert not errors + more + locked, stack.log.read_text()
