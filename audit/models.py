from typing import Any, NoReturn

from django.db import models


class Action(models.TextChoices):
    VIEWED = "viewed"
    EXPORTED = "exported"
    CORRECTED = "corrected"
    DECIDED = "decided"
    ERASED = "erased"
    CHANGED = "changed"
    IMPORTED = "imported"


class AppendOnly(Exception):
    def __init__(self) -> None:
        super().__init__("The log can only be added to.")


class EventQuerySet(models.QuerySet["Event"]):
    def update(self, **kwargs: Any) -> NoReturn:
        raise AppendOnly

    def delete(self) -> NoReturn:
        raise AppendOnly


class Event(models.Model):
    """Who did what. It holds numbers and not keys, so it outlives what it is about."""

    at = models.DateTimeField(auto_now_add=True, db_index=True)
    actor = models.CharField(max_length=150)
    action = models.CharField(max_length=20, choices=Action)
    offer_id = models.BigIntegerField("offer", null=True, db_index=True)
    candidate_id = models.BigIntegerField("candidate", null=True, db_index=True)
    detail = models.TextField(blank=True)

    objects = EventQuerySet.as_manager()

    class Meta:
        verbose_name = "log entry"
        verbose_name_plural = "log"

    def __str__(self) -> str:
        return f"{self.actor} {self.action}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise AppendOnly
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise AppendOnly
