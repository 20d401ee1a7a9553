from typing import Any, NoReturn

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy


class Action(models.TextChoices):
    VIEWED = "viewed", pgettext_lazy("in the log", "Viewed")
    EXPORTED = "exported", pgettext_lazy("in the log", "Exported")
    CORRECTED = "corrected", pgettext_lazy("in the log", "Corrected")
    DECIDED = "decided", pgettext_lazy("in the log", "Decided")
    ERASED = "erased", pgettext_lazy("in the log", "Erased")
    CHANGED = "changed", pgettext_lazy("in the log", "Changed")
    IMPORTED = "imported", pgettext_lazy("in the log", "Imported")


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

    at = models.DateTimeField(gettext_lazy("when"), default=timezone.now, db_index=True)
    actor = models.CharField(gettext_lazy("who"), max_length=150)
    action = models.CharField(gettext_lazy("action"), max_length=20, choices=Action)
    offer_id = models.BigIntegerField(gettext_lazy("offer"), null=True, db_index=True)
    candidate_id = models.BigIntegerField(gettext_lazy("candidate"), null=True, db_index=True)
    detail = models.TextField(blank=True)

    objects = EventQuerySet.as_manager()

    class Meta:
        verbose_name = gettext_lazy("log entry")
        verbose_name_plural = gettext_lazy("log")

    def __str__(self) -> str:
        return f"{self.actor}: {self.get_action_display()}"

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
        verbose_name = verbose_name_plural = gettext_lazy("retention and scheduling")

    def __str__(self) -> str:
        return _("Retention and scheduling")

    @classmethod
    def read(cls) -> "Policy":
        return cls.objects.filter(pk=1).first() or cls(pk=1)


class SignInRules(Policy):
    """Gives the page of sign-in rules its place in the admin."""

    class Meta:
        proxy = True
        verbose_name_plural = gettext_lazy("sign-in rules")
        default_permissions = ["view"]


class ApiToken(models.Model):
    """Acts as its user. Only a hash is kept, so the token is shown once."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="api_tokens",
        verbose_name=gettext_lazy("account"),
    )
    name = models.CharField(gettext_lazy("name"), max_length=100)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(pgettext_lazy("token", "Created"), default=timezone.now)
    last_used = models.DateField(pgettext_lazy("token", "Last used"), null=True)

    class Meta:
        verbose_name = gettext_lazy("API token")
        verbose_name_plural = gettext_lazy("API tokens")
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name
