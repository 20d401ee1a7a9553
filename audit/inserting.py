"""Insert thousands of rows that have most values in common."""

from collections.abc import Sequence
from typing import Any

from django.db import connections, router, transaction
from django.db.models import Field, Model


def insert_all(rows: Sequence[Model]) -> None:
    """Several times as fast as `bulk_create`, which prepares every value anew. It sets no ids."""
    if not rows:
        return
    meta, database = rows[0]._meta, connections[router.db_for_write(type(rows[0]))]

    def column(field: "Field[Any, Any]") -> list[Any]:
        values = [getattr(row, field.attname) for row in rows]
        distinct = {id(value): value for value in values}
        prepared = {key: field.get_db_prep_save(one, database) for key, one in distinct.items()}
        return [prepared[id(value)] for value in values]

    fields = [field for field in meta.concrete_fields if not field.primary_key]
    quote = database.ops.quote_name
    names = ", ".join(quote(str(field.column)) for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(meta.db_table)} ({names}) VALUES ({blanks})"
    with transaction.atomic(savepoint=False), database.cursor() as cursor:
        cursor.executemany(insert, list(zip(*map(column, fields), strict=True)))
