from typing import Any, NoReturn

from django.conf import settings
from django.db import models
from django.utils import timezone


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

    at = models.DateTimeField(default=timezone.now, db_index=True)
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


class Policy(models.Model):
    """One row: what the admin has set for the whole installation."""

    retention_months = models.PositiveSmallIntegerField(null=True, blank=True)
    reranking_paused = models.BooleanField(default=False)
    codes_required_from = models.PositiveSmallIntegerField(null=True)  # the lowest such role

    class Meta:
        verbose_name = verbose_name_plural = "retention and scheduling"

    def __str__(self) -> str:
        return "Retention and scheduling"

    @classmethod
    def read(cls) -> "Policy":
        return cls.objects.filter(pk=1).first() or cls(pk=1)


class SignInRules(Policy):
    """Gives the page of sign-in rules its place in the admin."""

    class Meta:
        proxy = True
        verbose_name_plural = "sign-in rules"
        default_permissions = ["view"]


class ApiToken(models.Model):
    """Acts as its user. Only a hash is kept, so the token is shown once."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=100)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    last_used = models.DateField(null=True)

    class Meta:
        verbose_name = "API token"
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name
