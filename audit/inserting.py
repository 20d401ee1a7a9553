"""Inserts that the ORM would make too slowly."""

from collections.abc import Sequence
from typing import Any

from django.db import connection, connections, router, transaction
from django.db.models import Field, Model


def insert_statement(model: type[Model], fields: Sequence["Field[Any, Any]"]) -> str:
    return f"INSERT INTO {_columns(model, fields)} VALUES ({', '.join(['%s'] * len(fields))})"


def _columns(model: type[Model], fields: Sequence["Field[Any, Any]"]) -> str:
    quote = connection.ops.quote_name
    return f"{quote(model._meta.db_table)} ({', '.join(quote(str(one.column)) for one in fields)})"


def insert_all(rows: Sequence[Model]) -> None:
    """For rows with most values in common, which `bulk_create` prepares anew. It sets no ids."""
    if not rows:
        return
    model = type(rows[0])
    database = connections[router.db_for_write(model)]

    def column(field: "Field[Any, Any]") -> list[Any]:
        values = [getattr(row, field.attname) for row in rows]
        distinct = {id(value): value for value in values}
        prepared = {key: field.get_db_prep_save(one, database) for key, one in distinct.items()}
        return [prepared[id(value)] for value in values]

    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    insert_values(model, fields, list(zip(*map(column, fields), strict=True)))


def insert_values(
    model: type[Model], fields: Sequence["Field[Any, Any]"], values: Sequence[Sequence[Any]]
) -> None:
    """Rows whose values are prepared for the database."""
    database = connections[router.db_for_write(model)]
    with transaction.atomic(savepoint=False), database.cursor() as cursor:
        if database.vendor == "postgresql":  # it would parse and plan an INSERT for each row
            with (
                database.wrap_database_errors,
                cursor.copy(f"COPY {_columns(model, fields)} FROM STDIN") as copy,
            ):
                for row in values:
                    copy.write_row(row)
        else:
            cursor.executemany(insert_statement(model, fields), values)
