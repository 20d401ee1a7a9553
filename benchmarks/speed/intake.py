"""From upload to ranked, through the real server, beside `recruit parse` on the same files."""

import contextlib
import time
from pathlib import Path

from benchmarks.speed import stock
from benchmarks.speed.figures import Time, percentile, report, timed
from benchmarks.speed.importing import Import, wait_for_worker
from benchmarks.speed.visits import url
from offers.models import Offer


def descendants(pid):
    with contextlib.suppress(OSError):
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in map(int, children.read_text().split()):
                yield child
                yield from descendants(child)


def megabytes(pid):
    """What a process and those under it hold, with shared pages counted once. Linux only."""
    kilobytes = 0
    for one in (pid, *descendants(pid)):
        with contextlib.suppress(OSError, IndexError):
            rollup = Path(f"/proc/{one}/smaps_rollup").read_text()
            kilobytes += int(rollup.split("Pss_Anon:")[1].split()[0])
    return kilobytes / 1024


def start(stack) -> None:
    for part in ("web", "worker", "beat"):
        stack.start(part)
    wait_for_worker()


def measure(stack, count: int) -> tuple[Time, str]:
    """The time until all are ranked, and a remark on memory."""
    offer = Offer.objects.latest("pk")
    offer.pk = None
    offer.save()
    sending, watcher, pages, memory = Import(stack, offer), stack.session(), [], []
    next_look = 0.0

    def look_once_a_second() -> None:
        nonlocal next_look
        if time.monotonic() > next_look:
            page = watcher.get(stack.url + url("scoring:ranking", offer.pk))
            pages.append(Time(page.elapsed.total_seconds()))
            memory.append(megabytes(stack.processes["worker"].pid))
            next_look = time.monotonic() + 1

    sending.run(stock.zipped(stock.files(count)), count, look_once_a_second)
    report(f"first rows of {count:,}", Time(sending.first_rows), target=3)
    if pages:
        report("ranking page meanwhile, 95th percentile", percentile(pages, 95), target=0.5)
    note = f"worker {memory[len(memory) // 2]:.0f} MB half way, {memory[-1]:.0f} MB at the end"
    return Time(sending.seconds), note


def run(stack, size, quick) -> None:
    count = 100 if quick else 1000
    parse = "recruit parse", timed(stack.recruit, "parse", stock.files(count))
    took = timed(stack.recruit, "import", stock.files(count + 1))
    report(f"`recruit import` of {count + 1:,}, with no worker", took, parse, target=30, ratio=1.4)
    start(stack)
    took, note = measure(stack, count)
    name = f"{count:,} mixed files, upload to ranked"
    report(name, took, parse, target=30, ratio=1.4, note=note)
