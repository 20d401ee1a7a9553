from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy, pgettext_lazy

from candidates.models.applications import Source
from candidates.models.files import StoredFile
from candidates.models.people import NAME_LENGTH, Candidate
from offers.models import Offer


class Outcome(models.TextChoices):
    WAITING = "waiting", pgettext_lazy("file", "Waiting")
    RANKED = "ranked", pgettext_lazy("file", "Ranked")
    DUPLICATE = "duplicate", pgettext_lazy("file", "Duplicate")
    OTHER = "other", gettext_lazy("Other document")
    FAILED = "failed", pgettext_lazy("file", "Failed")


class Upload(models.Model):
    """Files sent together, to an offer or to the talent pool."""

    offer = models.ForeignKey(Offer, models.SET_NULL, null=True, related_name="uploads")
    # Set when the files were sent from a candidate's page, so they are known to be that person's.
    candidate = models.ForeignKey(Candidate, models.SET_NULL, null=True, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    source = models.CharField(
        max_length=10, choices=Source, default=Source.UPLOAD, db_default=Source.UPLOAD.value
    )
    sample = models.BooleanField(default=False)
    # Files recorded from each chunk, so that a chunk which is sent again counts once.
    chunks = models.JSONField(default=dict)
    arriving_at = models.DateTimeField(null=True)  # when files last came; null once all have
    unsent = models.PositiveIntegerField(default=0, db_default=0)  # as the sender last told us
    interrupted = models.BooleanField(default=False, db_default=False)  # the sender gave up
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Upload {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("candidates:report", args=[self.pk])


class UploadItem(models.Model):
    """What became of one file that was sent. Erasure blanks the row, so reports still add up."""

    upload = models.ForeignKey(Upload, models.CASCADE, related_name="items", db_index=False)
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    file = models.ForeignKey(StoredFile, models.SET_NULL, null=True, related_name="items")
    outcome = models.CharField(max_length=10, choices=Outcome, default=Outcome.WAITING)
    reason = models.TextField(blank=True)  # never holds a name

    class Meta:
        indexes = [models.Index(fields=["upload", "outcome"], name="upload_outcomes")]

    def __str__(self) -> str:
        return f"Item {self.pk}"


class Heartbeat(models.Model):
    """One row: when a worker last showed that it runs."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()
