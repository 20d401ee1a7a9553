"""The wheel works away from the checkout: templates, static files, lists and sample data."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.needs import readable_samples
from tests.services import wait_for
from tests.stack import Stack

ROOT = Path(__file__).parents[2]


def test_the_wheel_serves_and_ranks(tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    site = tmp_path / "site"
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site)
    assert "recruit.cli:main" in next(site.glob("*.dist-info/entry_points.txt")).read_text()
    monkeypatch.chdir(tmp_path)

    with Stack(tmp_path / "stack", PYTHONPATH=str(site)) as stack:
        sample = site / "recruit" / "sample"
        offer = sample / "offers" / "frontend.json"
        ranked = stack.recruit(
            "rank", "--json", "--offer", offer, sample / "cvs", check=False
        ).stdout
        assert len(json.loads(ranked)["ranking"]) == readable_samples()

        stack.start().add_user()
        assets = "from django.conf import settings; result = str(settings.ASSETS_DIR)"
        assert stack.evaluate(assets) == str(site / "recruit")
        session = stack.session()
        ranking = session.post(f"{stack.url}/sample/load/").url
        wait_for(lambda: "Must-haves" in session.get(ranking).text, what="a ranking")
        assert "Rejoignez-nous" in session.get(f"{stack.url}/jobs/?lang=fr").text
        for file in ("css/recruit.css", "vendor/htmx/htmx.min.js", "admin/css/base.css"):
            assert session.get(f"{stack.url}/static/{file}").ok
