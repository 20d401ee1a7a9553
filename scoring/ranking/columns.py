"""Whole-number columns of a query as one array."""

from itertools import chain
from typing import Any

import numpy as np
from django.db import connection
from django.db.models import QuerySet
from numpy.typing import NDArray

MOST_FETCHED_BY_ID = 900


def integer_rows(rows: QuerySet[Any, Any], width: int) -> NDArray[np.int64]:
    """Skips Django's row-by-row conversion, which takes longer than the query at 5,000 rows."""
    with connection.cursor() as cursor:
        cursor.execute(*rows.query.sql_with_params())
        return np.fromiter(chain.from_iterable(cursor.fetchall()), np.int64).reshape(-1, width)
