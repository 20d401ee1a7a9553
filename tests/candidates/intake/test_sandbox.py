"""The commands fork their sandbox and the server spawns it, so both are tried."""

import os
import subprocess
import sys
import time
from functools import partial

import pytest

from candidates.intake.sandbox import Sandbox
from candidates.reading.containers import read
from candidates.reading.document import UnreadableFile
from tests.candidates.reading.files import docx, para
from tests.faults.extraction import ODD_FILE, SlowExtraction
from tests.uploads import cv_text


@pytest.mark.parametrize(
    ("work", "cause"),
    [
        (partial(time.sleep, 60), "more than 3 seconds"),
        (partial(os._exit, 1), "crashed"),
        (partial(int, "a CV's words"), r"error \(ValueError\)\.$"),
        pytest.param(
            partial(bytearray, 1 << 30),
            "too much memory",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits memory"),
        ),
    ],
)
def test_trouble_names_its_cause_and_the_next_work_is_done(work, cause):
    with Sandbox(seconds=3, megabytes=200) as sandbox:
        with pytest.raises(UnreadableFile, match=cause):
            sandbox.run(work)
        assert sandbox.run(partial(int, "7")) == 7


@pytest.mark.parametrize(
    "command",
    [
        "parse cvs",
        "rank --offer offers/java.txt cvs",
        "rank --offer cvs/odd.bin cvs/ana.txt",
        "evaluate . --method tfidf",
    ],
)
def test_every_command_stops_a_file_that_hangs(tmp_path, command):
    files = {
        "cvs/ana.txt": cv_text().encode(),
        "cvs/odd.bin": ODD_FILE,
        "offers/java.txt": b"Java Developer\nRequirements\n- Java",
        "qrels.tsv": b"java\tana\t3",
    }
    for name, data in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(data)
    with SlowExtraction() as tika:
        limits = {"TIKA_URL": tika.url, "RECRUIT_READ_SECONDS": "5", "no_proxy": "127.0.0.1"}
        done = subprocess.run(
            [sys.executable, "-m", "recruit", *command.split()],
            cwd=tmp_path,
            env=os.environ | limits,
            capture_output=True,
            text=True,
        )
    assert (done.stdout + done.stderr).count("more than 5 seconds") == 1


def test_a_million_empty_paragraphs_are_refused_before_they_are_laid_out():
    with Sandbox(megabytes=250) as sandbox:
        for count in (60_000, 999_000, 1_000_000):
            with pytest.raises(UnreadableFile, match="limit of"):
                sandbox.run(partial(read, docx(para("Ana"), "<w:p/>" * count)))
