"""Replace the database's tables with a backup's, inside the caller's transaction."""

import zipfile

import msgspec
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from audit.inserting import insert_values
from recruit.backup.manifest import Manifest, TableDump, models_at


def replace_tables(archive: zipfile.ZipFile, manifest: Manifest) -> None:
    """Build the schema that the backup had, fill it, then migrate it to this version's."""
    _drop_tables()
    executor = MigrationExecutor(connection)
    executor.migrate(_newest(executor, manifest))
    models = list(models_at(executor.loader, manifest.migrations))
    for model in models:
        _load(archive, model, manifest.tables[model._meta.db_table])
    connection.check_constraints()
    reset_sequences(models)
    _migrate_to_this_version()


def _migrate_to_this_version() -> None:
    """Each migration expects a commit before it, and here all share one transaction."""

    def after_each(step: str, *_: object) -> None:
        if step == "apply_success":
            connection.check_constraints()  # PostgreSQL alters no table whose checks are pending

    executor = MigrationExecutor(connection, after_each)
    executor.migrate(executor.loader.graph.leaf_nodes())
    call_command("migrate", verbosity=0, skip_checks=True)  # for the rows that apps add after it


def reset_sequences(models: list[type[Model]]) -> None:
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _newest(executor: MigrationExecutor, manifest: Manifest) -> list[tuple[str, str]]:
    applied = set(manifest.migrations)
    nodes = executor.loader.graph.node_map
    return [key for key in manifest.migrations if applied.isdisjoint(nodes[key].children)]


def _drop_tables() -> None:
    models = MigrationLoader(None).project_state().apps.get_models(include_auto_created=True)
    ours = {model._meta.db_table for model in models}
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    with connection.cursor() as cursor:
        for table in [*ours, "django_migrations"]:
            cursor.execute(f"DROP TABLE IF EXISTS {connection.ops.quote_name(table)}{cascade}")


def _load(archive: zipfile.ZipFile, model: type[Model], table: TableDump) -> None:
    """Plain inserts, since saving a model would stamp it with today's time."""
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    fields = [by_name[column] for column in table.columns]
    database = connections[DEFAULT_DB_ALIAS]  # `connection` would look it up for every value
    for part in table.parts:
        rows = [
            [field.get_db_prep_save(one, database) for field, one in zip(fields, row, strict=True)]
            for row in msgspec.msgpack.decode(archive.read(part))
        ]
        insert_values(model, fields, rows)
