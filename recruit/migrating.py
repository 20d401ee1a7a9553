"""Bring the database to this version's schema."""

from typing import Any

from django.core.management import call_command
from django.db import connection, connections, transaction
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.backends.sqlite3.schema import DatabaseSchemaEditor
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Field, Model


class _LargeFileEditor(DatabaseSchemaEditor):
    """Without the two steps of Django's that read or copy gigabytes of a large SQLite file."""

    def __exit__(self, *error: Any) -> None:
        """Django's checks every foreign key after each migration."""
        BaseDatabaseSchemaEditor.__exit__(self, *error)

    def add_field(self, model: type[Model], field: Field) -> None:
        """Django's copies the table, though SQLite can add a column with a constant default."""
        if isinstance(field.db_default, int | str) and not (field.unique or field.is_relation):
            BaseDatabaseSchemaEditor.add_field(self, model, field)
        else:
            super().add_field(model, field)


def is_up_to_date() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def migrate() -> None:
    if connection.vendor != "sqlite" or is_up_to_date():
        call_command("migrate", verbosity=0, skip_checks=True)
        return
    database: Any = connections[connection.alias]
    # In one transaction, so that one check of the keys is enough.
    with database.constraint_checks_disabled(), transaction.atomic():
        database.SchemaEditorClass = _LargeFileEditor
        try:
            call_command("migrate", verbosity=0, skip_checks=True)
        finally:
            del database.SchemaEditorClass
        database.check_constraints()
