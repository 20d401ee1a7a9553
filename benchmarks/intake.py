"""From upload to ranked, through the real server, beside `recruit parse` on the same files.

python -m benchmarks.intake [COUNT...] [--postgres]
"""

import argparse
import contextlib
import os
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from recruit.startup import start_django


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
            kilobytes += int(
                Path(f"/proc/{one}/smaps_rollup").read_text().split("Pss:")[1].split()[0]
            )
    return kilobytes / 1024


def measure(count, folder, postgres):
    from benchmarks import generate
    from tests.faults.installation import Installation
    from tests.services import wait_for
    from tests.stack import Stack
    from tests.uploads import zipped

    files = dict(generate.files(count, seed=count))
    (folder / "cvs").mkdir()
    for name, data in files.items():
        (folder / "cvs" / name).write_bytes(data)
    archive = zipped(files)
    with Stack(folder / "stack", postgres) as stack, ThreadPoolExecutor() as threads:
        start = time.perf_counter()
        stack.recruit("parse", folder / "cvs")
        parse_seconds = time.perf_counter() - start

        site = Installation(stack)
        site.start_worker()
        address = site.url("candidates:offer_upload", site.offer)
        wait_for(lambda: "No worker" not in site.session.get(address).text, what="the worker")
        sender = stack.session()
        start = time.perf_counter()
        report = stack.url + sender.post(address, {"chunked": 1}).json()["report"]
        parts = {"files": ("cvs.zip", archive)}
        sending = threads.submit(sender.post, f"{report}chunks/0/", {"last": 1}, files=parts)
        first_rows, pages, memory = None, [], []
        while True:
            sent, counts = sending.done(), site.counts(report)
            if counts["ranked"] and first_rows is None:
                first_rows = time.perf_counter() - start
            if sent and "waiting" not in counts:
                break
            if first_rows and time.perf_counter() - start > len(pages):  # about once a second
                page = site.session.get(site.url("scoring:ranking", site.offer))
                pages.append(page.elapsed.total_seconds() * 1000)
                memory.append(megabytes(stack.processes["worker"].pid))
        site.session.get(site.url("scoring:ranking", site.offer)).raise_for_status()
        seconds = time.perf_counter() - start
        sending.result().raise_for_status()
        assert counts["all"] == count, counts
        for session in (sender, site.session):
            session.close()
    print(f"{count:,} files: {counts}")
    print(f"  upload to ranked {seconds:.1f} s, first rows after {first_rows:.1f} s")
    print(f"  recruit parse    {parse_seconds:.1f} s, a ratio of {seconds / parse_seconds:.2f}")
    if pages:
        median = statistics.median(pages)
        middle, last = memory[len(memory) // 2], memory[-1]
        print(f"  worker memory    {middle:.0f} MB half way, {last:.0f} MB at the end")
        print(f"  ranking page     {median:.0f} ms, {max(pages):.0f} at worst")
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", nargs="*", type=int, default=[1000, 10_000])
    parser.add_argument("--postgres", action="store_true", help="with Redis, on servers of its own")
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # never a real installation's data
    start_django()
    from tests.services import Postgres

    postgres = Postgres() if options.postgres else None
    try:
        times = []
        for count in options.counts:
            with tempfile.TemporaryDirectory() as folder:
                times.append(measure(count, Path(folder), postgres))
    finally:
        if postgres:
            postgres.stop()
    if len(times) > 1:
        growth = options.counts[-1] / options.counts[0]
        print(f"{growth:g} times the files took {times[-1] / times[0]:.1f} times as long")


if __name__ == "__main__":
    main()
