"""Whatever breaks during an import, nothing is lost and nothing is done twice."""

import os
import resource
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from offers.weights import GROUPS, PARTS
from tests.archives import zipped
from tests.faults.extraction import ODD_FILE
from tests.services import wait_for
from tests.uploads import crowd, cv_text, letter

PEOPLE = 60
FILES = crowd(PEOPLE)
# The odd file holds the import open in its middle for as long as a test needs.
FIRST, REST = dict(list(FILES.items())[:30]), dict(list(FILES.items())[30:])
WITH_ODD_FILE = {**FIRST, "odd.bin": ODD_FILE, **REST}


def test_a_worker_is_killed_in_mid_import(site, extraction):
    site.start_worker()
    report = site.upload({"all.zip": zipped(WITH_ODD_FILE)})
    assert extraction.asked.wait(120)
    os.killpg(site.stack.processes["worker"].pid, signal.SIGKILL)
    site.stack.stop("worker")
    assert site.counts(report)["waiting"]
    extraction.answering.set()
    site.start_worker(beat=False)
    assert site.finished(report) == (PEOPLE + 1, 0, 0, 0)
    site.assert_whole(WITH_ODD_FILE, PEOPLE + 1)


def test_the_broker_is_restarted_and_loses_its_messages(site):
    site.start_worker()
    first = site.upload(FIRST)
    wait_for(lambda: site.counts(first)["ranked"], 120, "the first rows")
    redis, queue = site.stack.redis, site.stack.data / "queue"
    if redis:
        redis.stop()
    else:
        queue.rename(queue.with_name("lost-queue"))  # the embedded broker is this folder
    second = site.upload(REST)
    assert site.counts(second)["all"] == len(REST)
    if redis:
        redis.start()
    assert site.finished(first) == site.finished(second) == (30, 0, 0, 0)
    site.assert_whole(FILES, PEOPLE)


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_a_disk_write_fails_half_way(site):
    """The kernel cuts every write of the web server off at a size that only one file passes."""
    limit = 12 * 2**20
    large = f"<html><body><pre>{cv_text()}</pre>" + f"<!--{' ' * 2**20}-->" * 12
    files = {**FIRST, "large.html": large, **REST}
    master = site.stack.processes["web"].pid
    workers = [
        int(pid) for pid in Path(f"/proc/{master}/task/{master}/children").read_text().split()
    ]
    for pid in workers:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))
    site.start_worker()
    report = site.upload({"all.zip": zipped(files)})
    assert site.finished(report) == (PEOPLE, 0, 0, 1)
    page = site.session.get(report).text
    assert "large.html" in page and "could not store the file (File too large)" in page
    assert not list((site.stack.data / "files" / "incoming").iterdir())
    for pid in workers:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert site.finished(site.upload({"all.zip": zipped(files)})) == (1, PEOPLE, 0, 0)
    site.assert_whole(files, PEOPLE + 1)


def test_the_same_files_are_uploaded_twice_at_once(site):
    site.start_worker()
    files = {**FILES, "letter.txt": letter()}
    sessions = [site.stack.session(), site.stack.session()]
    with ThreadPoolExecutor() as threads:
        reports = list(threads.map(lambda session: site.upload(files, session), sessions))
    outcomes = [site.finished(report) for report in reports]
    assert [sum(both) for both in zip(*outcomes, strict=True)] == [PEOPLE, PEOPLE + 1, 1, 0]
    site.assert_whole(files, PEOPLE)


def test_weights_are_edited_during_an_import(site, extraction):
    site.start_worker()
    report = site.upload(WITH_ODD_FILE)
    before = dict(wait_for(site.ranking, 120, "the first rows"))
    weights = {"experience": 5, "education": 5, "languages": 10, "technologies": 80}
    form = {"name": "Edited", "limit": 5, **weights, **dict.fromkeys((*PARTS, *GROUPS), 25)}
    address = site.url("admin:offers_weightprofile_change", site.profile)
    assert site.session.post(address, form, allow_redirects=False).status_code == 302
    assert site.counts(report)["waiting"]
    extraction.answering.set()
    assert site.finished(report) == (PEOPLE + 1, 0, 0, 0)
    assert any(before.get(name, total) != total for name, total in site.ranking())
    site.assert_whole(WITH_ODD_FILE, PEOPLE + 1)


def test_a_file_that_hangs_its_reader_fails_alone(site, extraction):
    site.stack.environment["RECRUIT_READ_SECONDS"] = "6"
    site.start_worker()
    report = site.upload(WITH_ODD_FILE)
    assert site.finished(report) == (PEOPLE, 0, 0, 1)
    page = site.session.get(report).text
    assert "odd.bin" in page and "more than 6 seconds" in page
    extraction.answering.set()
    assert site.session.post(f"{report}retry/").ok
    assert site.finished(report) == (PEOPLE + 1, 0, 0, 0)
    site.assert_whole(WITH_ODD_FILE, PEOPLE + 1)
