from django.db import models
from django.utils import timezone

from candidates.models import Application
from localisation.sentences import storable
from offers.spec import MAX_NAME_LENGTH


class Clearance(models.Model):
    """A recruiter's word against the CV's: a licence is verified, or knock-outs do not apply."""

    application = models.ForeignKey(Application, models.CASCADE, related_name="clearances")
    licence = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)  # empty for a restoration
    batch = models.UUIDField(db_index=True)  # those made in one action are undone in one
    author = models.CharField(max_length=150)
    made_at = models.DateTimeField(default=timezone.now)
    undone_by = models.CharField(max_length=150, blank=True)
    undone_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        if self.licence:
            return storable("Verified %(licence)s", licence=self.licence)
        return storable("Restored to the ranking")
