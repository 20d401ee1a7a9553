"""Data stored by each release must open, whole, in every later one.

To add this version's: python -m tests.recruit.test_stored_data
"""

import json
import os
import shutil
import sqlite3
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from recruit import __version__
from tests.stack import Stack

STORED = Path(__file__).parents[1] / "fixtures" / "stored"
VERSIONS = sorted(path.name for path in STORED.glob("*"))
FUTURE = {
    "0001_table": "CreateModel('Badge', [('person', models.OneToOneField("
    "'candidates.Candidate', models.CASCADE, primary_key=True))])",
    "0002_rows": "RunSQL('INSERT INTO future_badge SELECT id FROM candidates_candidate')",
    "0003_column": "AddField('Badge', 'colour', models.IntegerField(default=0))",
}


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


def test_a_command_says_when_the_data_is_missing_or_not_yet_upgraded(tmp_path, sample):
    with Stack(tmp_path / "empty") as stack:
        assert "there is no installation" in stack.recruit("likeness", check=False).stderr
    with Stack(tmp_path / "old") as stack:
        shutil.unpack_archive(STORED / "0.1.0" / "data.zip", stack.data)
        refused = stack.recruit("import", sample / "cvs" / "cv03.pdf", check=False)
        assert refused.returncode == 2 and "is not up to date" in refused.stderr


def test_the_quicker_migration_gives_the_schema_that_djangos_does(tmp_path):
    schemas = []
    for code in ("from recruit.migrating import migrate; migrate()", None):
        with Stack(tmp_path / str(len(schemas))) as stack:
            shutil.unpack_archive(STORED / "0.1.0" / "data.zip", stack.data)
            stack.evaluate(code) if code else stack.recruit("manage", "migrate")
            with closing(sqlite3.connect(stack.data / "recruit.sqlite3")) as database:
                columns = """
                    SELECT part.name, one.name, one.type, one."notnull", one.dflt_value
                    FROM sqlite_master part LEFT JOIN pragma_table_info(part.name) one
                """
                schemas.append(set(database.execute(columns)))
    assert schemas[0] == schemas[1]


def test_whoever_was_hired_before_there_was_an_offered_phase_stays_hired(tmp_path):
    with Stack(tmp_path) as stack:
        shutil.unpack_archive(STORED / "0.1.0" / "data.zip", stack.data)
        was_hired = {"phase": 4, "furthest_phase": 4, "declined_at": None, "decline_reason": ""}
        with closing(sqlite3.connect(stack.data / "recruit.sqlite3")) as database, database:
            database.execute("UPDATE candidates_application SET phase = 4, furthest_phase = 4")
            database.execute(
                "UPDATE scoring_decision SET phase = 4, before = ?", [json.dumps(was_hired)]
            )
        stack.recruit("manage", "migrate")
        phases = stack.evaluate("""
            from candidates.models import Phase
            from scoring.models import Decision
            now = Decision.objects.values_list(
                "phase", "before__phase", "before__furthest_phase",
                "application__phase", "application__furthest_phase",
            )
            result = list({str(Phase(phase).label) for row in now for phase in row})
        """)
        assert phases == ["Hired"]


@pytest.mark.parametrize("version", VERSIONS)
def test_a_released_backup_restores(version, either_stack, tmp_path):
    add_future_migrations(either_stack, tmp_path / "future")
    archive = STORED / version / "backup.zip"
    either_stack.recruit("restore", archive)
    with zipfile.ZipFile(archive) as backup:
        tables = json.loads(backup.read("manifest.json"))["tables"]
        stored = {
            name: sum(len(msgspec.msgpack.decode(backup.read(part))) for part in table["parts"])
            for name, table in tables.items()
        }
    restored = either_stack.evaluate("""
        from django.db import connection
        result, cursor = {}, connection.cursor()
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT count(*) FROM {table}")
            result[table] = cursor.fetchone()[0]
    """)
    assert [name for name, rows in stored.items() if restored.get(name, 0) < rows] == []
    assert restored["future_badge"] == stored["candidates_candidate"]
    check_contents(either_stack)


def add_future_migrations(stack, folder):
    """A later release's app, which fills a table from the stored rows and then alters it."""
    (folder / "migrations").mkdir(parents=True)
    (folder / "__init__.py").touch()
    (folder / "migrations" / "__init__.py").touch()
    (folder / "settings.py").write_text(
        "from recruit.settings import *\nINSTALLED_APPS += ['future']"
    )
    before = ("candidates", "0001_initial")
    for name, operation in FUTURE.items():
        (folder / "migrations" / f"{name}.py").write_text(
            "from django.db import migrations, models\n"
            "class Migration(migrations.Migration):\n"
            f"    dependencies, operations = [{before}], [migrations.{operation}]\n"
        )
        before = ("future", name)
    paths = [str(folder.parent), *filter(None, [stack.environment.get("PYTHONPATH")])]
    stack.environment |= {
        "PYTHONPATH": os.pathsep.join(paths),
        "DJANGO_SETTINGS_MODULE": "future.settings",
    }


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
