"""A query's columns of plain numbers, read quickly."""

from itertools import chain
from typing import Any

import numpy as np
from django.db import connection
from django.db.models import QuerySet
from numpy.typing import NDArray

MOST_FETCHED_BY_ID = 900


def plain_rows(rows: QuerySet[Any, Any]) -> list[Any]:
    """Skips Django's row-by-row conversion, which takes longer than the query at 5,000 rows."""
    with connection.cursor() as cursor:
        cursor.execute(*rows.query.sql_with_params())
        return list(cursor.fetchall())


def integer_rows(rows: QuerySet[Any, Any], width: int) -> NDArray[np.int64]:
    return np.fromiter(chain.from_iterable(plain_rows(rows)), np.int64).reshape(-1, width)
