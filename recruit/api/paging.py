"""django-ninja's own paging has no step after slicing, where blind review must hide names."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from django.db.models import QuerySet
from ninja import Field, Schema

T = TypeVar("T")


class Window(Schema):
    limit: int = Field(50, ge=1, le=200)
    offset: int = Field(0, ge=0, le=10**9)

    @property
    def slice(self) -> slice:
        return slice(self.offset, self.offset + self.limit)

    def of(self, rows: QuerySet[Any], shown: Callable[[list[Any]], Sequence[Any]] = list) -> Any:
        return {"count": rows.count(), "items": shown(list(rows[self.slice]))}


class Paged(Schema, Generic[T]):
    count: int
    items: list[T]
