"""Data stored by each release must open, whole, in every later one.

To add this version's: python -m tests.recruit.test_stored_data
"""

import shutil
import tempfile
from pathlib import Path

import pytest

from recruit import __version__
from tests.stack import Stack

STORED = Path(__file__).parents[1] / "fixtures" / "stored"
VERSIONS = sorted(path.name for path in STORED.glob("*"))


def check_contents(stack):
    session = stack.start("web").session()
    assert "Ana Lopes" in session.get(f"{stack.url}/offers/1/").text
    application = session.get(f"{stack.url}/applications/1/").text
    for kept in ("Rita Valente", "Quarkus Labs", "Asked about Quarkus", "No Quarkus"):
        assert kept in application
    assert "Java" in session.get(f"{stack.url}/applications/1/decisions/4/").text
    assert (
        "Pipeline Wrangler"
        in session.get(f"{stack.url}/offers/hints/?kind=role&name=Data Engineer").text
    )
    report = stack.recruit("doctor", check=False).stdout
    assert "files: ok" in report and "index: ok" in report


@pytest.mark.parametrize("version", VERSIONS)
def test_a_released_data_folder_opens(version, tmp_path):
    with Stack(tmp_path) as stack:
        shutil.unpack_archive(STORED / version / "data.zip", stack.data)
        check_contents(stack)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_released_backup_restores(version, either_stack):
    either_stack.recruit("restore", STORED / version / "backup.zip")
    check_contents(either_stack)


def test_this_version_has_left_its_data():
    assert __version__ in VERSIONS


def store_this_version():
    target = STORED / __version__
    target.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as folder, Stack(folder) as stack:
        stack.recruit("manage", "migrate")
        stack.add_user()
        stack.evaluate("""
            from django.contrib.auth.models import User
            from scoring.ranking.live_index import refresh_snapshot
            from tests.privacy.routes import populate
            from tests.world import make_offer
            from vocabulary.store import add_related

            add_related("role", "Data Engineer", "Pipeline Wrangler", 0.5, User.objects.get())
            populate(make_offer(), User.objects.get())
            refresh_snapshot(always=True)
        """)
        stack.recruit("backup", target / "backup.zip")
        (stack.data / "secret-key").unlink()
        shutil.make_archive(target / "data", "zip", stack.data)


if __name__ == "__main__":
    store_this_version()
