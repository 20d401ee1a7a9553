"""A backup is a ZIP: this manifest, each table's rows in MessagePack, and the originals."""

import datetime
from collections.abc import Iterator

from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from msgspec import Struct

FORMAT = 1
MANIFEST = "manifest.json"
FILES = "files/"


class TableDump(Struct):
    columns: list[str]
    parts: list[str]  # members of the archive, each a list of rows


class Manifest(Struct):
    format: int
    version: str
    made_at: datetime.datetime
    migrations: list[tuple[str, str]]
    tables: dict[str, TableDump]
    files: list[str]  # SHA-256 sums


def models_at(loader: MigrationLoader, migrations: list[tuple[str, str]]) -> Iterator[type[Model]]:
    """The tables as these migrations left them, so that any later version can read the rows."""
    for model in loader.project_state(migrations).apps.get_models(include_auto_created=True):
        # Sessions are signed with a secret key, which a backup does not hold.
        if model._meta.managed and not model._meta.proxy and model._meta.app_label != "sessions":
            yield model
