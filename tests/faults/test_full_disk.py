"""The data folder lies on a small disk of its own, which something else fills to the last byte."""

import contextlib
import subprocess
import zipfile

import pytest
import requests

from tests.stack import Stack
from tests.uploads import cv_text


@pytest.fixture
def small_disk(tmp_path):
    folder = tmp_path / "data"
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=48m,mode=700", "tmpfs", folder]
    if subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("needs the right to mount a small disk")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def fill(folder):
    with contextlib.suppress(OSError), (folder / "filler").open("ab", buffering=0) as filler:
        while True:
            filler.write(bytes(2**16))


def test_reading_and_backup_work_and_errors_name_the_disk(small_disk, tmp_path):
    with Stack(tmp_path) as stack:
        stack.start("web", "--web-processes", "1").add_user()
        stack.evaluate("""
            from tests.uploads import cv_text, send
            from tests.world import make_offer
            send({"cv.txt": cv_text()}, offer=make_offer())
        """)
        health, pages = f"{stack.url}/health", ["/offers/1/", "/applications/1/", "/candidates/1/"]
        assert requests.get(health).json()["disk"]

        fill(small_disk)
        browser = stack.session()  # on the reserve, signing in works
        assert not requests.get(health).json()["disk"]
        refused = browser.post(f"{stack.url}/upload/", files={"files": cv_text("Rui Paz")})
        assert refused.status_code == 507 and "disk" in refused.text

        fill(small_disk)
        for page in [*pages, "/pool/"] * 3:
            text = browser.get(stack.url + page).text
            assert "Ana Vale" in text and "data is full" in text, page
        refused = browser.post(f"{stack.url}/applications/1/notes/", {"text": "Call her"})
        assert refused.status_code == 507 and "disk" in refused.text
        stack.recruit("backup", tmp_path / "running.zip")

        (small_disk / "filler").unlink()
        assert browser.post(f"{stack.url}/applications/1/notes/", {"text": "Call her"}).ok
        browser.close()
        stack.stop("web")
        stack.evaluate(
            "from offers.models import Offer; Offer.objects.count()"
        )  # closes it cleanly
        (small_disk / "reserve").unlink()
        fill(small_disk)
        stack.recruit("backup", tmp_path / "stopped.zip")
        (tmp_path / "cv.txt").write_text(cv_text("Rui Paz"))
        assert "disk is full" in stack.recruit("import", tmp_path / "cv.txt", check=False).stderr
        assert "disk: FAILED" in stack.recruit("doctor", check=False).stdout
    for name in ("running.zip", "stopped.zip"):
        with zipfile.ZipFile(tmp_path / name) as archive:
            assert sum(member.startswith("files/") for member in archive.namelist()) == 1
