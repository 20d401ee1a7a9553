"""200 people send the application form in the same instant, to the real server."""

import asyncio
import contextlib
import os
import re
import time
from pathlib import Path

import requests

from benchmarks.speed import intake, stock
from benchmarks.speed.figures import Time, percentile, report
from benchmarks.speed.visits import url
from candidates.models import Answer, Submission
from careers.guards import QUICKEST_SECONDS
from offers.models import Offer
from tests.services import wait_for

PEOPLE = 200


def processor_seconds(pid: int) -> float:
    """Of a process and those under it. Linux only."""
    ticks = 0
    for one in (pid, *intake.descendants(pid)):
        with contextlib.suppress(OSError):
            fields = Path(f"/proc/{one}/stat").read_text().rpartition(")")[2].split()
            ticks += int(fields[11]) + int(fields[12])
    return ticks / os.sysconf("SC_CLK_TCK")


def on_the_wire(method: str, address: str, person: int, **parts) -> bytes:
    """Made beforehand, so that the sender takes little of the two cores."""
    headers = {"Host": "localhost", "Connection": "close", "X-Forwarded-For": f"192.0.2.{person}"}
    request = requests.Request(method, address, headers, **parts).prepare()
    lines = [f"{method} {request.path_url} HTTP/1.1", *map(": ".join, request.headers.items())]
    return "\r\n".join([*lines, "", ""]).encode() + (request.body or b"")


async def ask(port: int, request: bytes) -> bytes:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(request)
    answer = await reader.read()
    writer.close()
    return answer


def at_once(port: int, prepared: list[bytes]) -> list[tuple[Time, Time]]:
    """From the common start to each answer, and to the page that it leads to."""

    async def visit(request: bytes, started: float) -> tuple[Time, Time]:
        answer = await ask(port, request)
        answered = Time(time.perf_counter() - started)
        if location := re.search(rb"\r\nLocation: (\S+)", answer):
            follow = b"GET %s HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
            answer = await ask(port, follow % location[1])
        assert answer.startswith(b"HTTP/1.1 200"), answer[:100]
        return answered, Time(time.perf_counter() - started)

    async def everybody() -> list[tuple[Time, Time]]:
        started = time.perf_counter()
        return await asyncio.gather(*(visit(one, started) for one in prepared))

    return asyncio.run(everybody())


def forms(stack, offer: Offer, files: list[Path]) -> list[bytes]:
    address, prepared = stack.url + url("careers:job", offer.pk), []
    answers = {f"q{one.pk}": "yes" for one in offer.questions.all()}
    for person, file in enumerate(files):
        hidden = re.findall(r'"hidden" name="(\w+)" value="([^"]+)"', requests.get(address).text)
        typed = {"name": f"Person {person}", "email": f"person{person}@example.com", **answers}
        parts = {"data": dict(hidden) | typed, "files": {"cv": (file.name, file.read_bytes())}}
        prepared.append(on_the_wire("POST", address, person, **parts))
    time.sleep(QUICKEST_SECONDS)
    return prepared


def run(stack, size, quick) -> None:
    count = PEOPLE // 5 if quick else PEOPLE
    offer = Offer.objects.latest("pk")
    offer.published = True
    offer.save()
    offer.questions.all().delete()
    for text in ("Can you work shifts?", "Can you travel?", "Do you have the right to work?"):
        offer.questions.create(text=text, failing=["no"])
    files = sorted(stock.files(count).iterdir())
    intake.start(stack)
    session, prepared = stack.session(), forms(stack, offer, files)
    checks = [on_the_wire("GET", f"{stack.url}/health", one) for one in range(count)]
    bare = percentile([answered for answered, _ in at_once(stack.port, checks)], 95)

    pids = [stack.processes[name].pid for name in ("web", "worker")]
    before, started = [processor_seconds(pid) for pid in pids], time.perf_counter()
    answers, pages = zip(*at_once(stack.port, prepared), strict=True)
    web = processor_seconds(pids[0]) - before[0]
    wait_for(lambda: offer.applications.count() == count, 600, "the applications")
    session.get(stack.url + url("scoring:ranking", offer.pk)).raise_for_status()
    ranked = time.perf_counter() - started - max(one.wall for one in answers)
    worker = processor_seconds(pids[1]) - before[1]
    assert (Submission.objects.count(), Answer.objects.count()) == (count, 3 * count)

    name = f"{count} apply at once: answered, 95th percentile"
    report(name, percentile(answers, 95), ("/health", bare), target=0.5)
    each = Time(percentile(pages, 95).wall, web / count)
    report("with the page that follows (CPU: for one person)", each)
    report("from the last answer until all are ranked", Time(ranked, worker), target=10)
