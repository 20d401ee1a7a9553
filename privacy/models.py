import uuid

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy


class Erasure(models.Model):
    """That somebody was erased. Its hashes name nobody, and only find them again in a backup."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    at = models.DateTimeField(default=timezone.now)
    fingerprints = models.JSONField()
    scrubbed = models.BooleanField(default=False, db_index=True)  # gone from SQLite's log too

    def __str__(self) -> str:
        return f"Erasure {self.pk}"


class LookUp(Erasure):
    """Gives the page that finds a person its place in the admin."""

    class Meta:
        proxy = True
        verbose_name_plural = gettext_lazy("find a person")
        default_permissions = ["view"]
