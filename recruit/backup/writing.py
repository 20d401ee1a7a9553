"""Write one consistent archive while the product runs."""

import contextlib
import gc
import os
import tempfile
import zipfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import msgspec
from django.db import OperationalError, connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.utils import timezone

from audit.full_disk import is_disk_full
from candidates.intake import originals
from candidates.models import StoredFile
from recruit import __version__
from recruit.backup.manifest import FILES, FORMAT, MANIFEST, Manifest, TableDump, models_at
from recruit.command_error import CommandError

ROWS_PER_PART = 1000
TRIES = 3


def open_on_full_disk() -> None:
    """SQLite needs room for a shared-memory file, except in a connection that is the only one."""
    try:
        connection.introspection.table_names()
        return
    except OperationalError as error:
        if not is_disk_full(error):
            raise
    connection.close()
    gc.collect()  # Django drops a connection that failed to start unclosed, and it holds a lock
    connection.settings_dict["OPTIONS"]["init_command"] = "PRAGMA locking_mode=EXCLUSIVE"


def write_backup(target: Path) -> list[str]:
    """Write the archive, and return the originals that the storage has lost."""
    for _ in range(TRIES):
        # Private until it is whole, and never readable by other accounts.
        with (
            tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder,
            Path(folder, "draft").open("wb") as draft,
        ):
            os.fchmod(draft.fileno(), 0o600)
            with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                missing = _fill(archive)
            # A file that went with its row belonged to someone erased meanwhile: leave them out.
            if StoredFile.objects.filter(sha256__in=missing).count() == len(missing):
                draft.flush()
                os.fsync(draft.fileno())
                Path(draft.name).replace(target)
                return missing
    raise CommandError("candidates kept being erased during the backup. Try again shortly.")


def _fill(archive: zipfile.ZipFile) -> list[str]:
    with _one_moment():
        made_at = timezone.now()
        loader = MigrationLoader(connection)
        migrations = sorted(loader.applied_migrations.keys() & loader.graph.nodes.keys())
        tables = {
            model._meta.db_table: _write_table(archive, model)
            for model in models_at(loader, migrations)
        }
        hashes = list(StoredFile.objects.values_list("sha256", flat=True))
    files, missing = [], []
    for sha256 in hashes:
        try:
            # Stored as it is: PDF and Word files are compressed already.
            archive.writestr(FILES + sha256, originals.load(sha256), zipfile.ZIP_STORED)
            files.append(sha256)
        except originals.Damaged:
            missing.append(sha256)
    manifest = Manifest(FORMAT, __version__, made_at, migrations, tables, files)
    archive.writestr(MANIFEST, msgspec.json.encode(manifest))
    return missing


@contextlib.contextmanager
def _one_moment() -> Iterator[None]:
    """A transaction that sees the database at one instant and holds up no writer."""
    # Not atomic(), which on SQLite takes the write lock.
    begin = "BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ"
    with connection.cursor() as cursor:
        cursor.execute(begin)
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _write_table(archive: zipfile.ZipFile, model: type[Model]) -> TableDump:
    table = TableDump([field.attname for field in model._meta.concrete_fields], [])
    rows = model._base_manager.order_by("pk").values_list(*table.columns).iterator(ROWS_PER_PART)
    while part := list(islice(rows, ROWS_PER_PART)):
        table.parts.append(f"tables/{model._meta.db_table}/{len(table.parts)}.msgpack")
        archive.writestr(table.parts[-1], msgspec.msgpack.encode(part))
    return table
