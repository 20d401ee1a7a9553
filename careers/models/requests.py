"""What applicants ask for through their links. It hangs on their file, and goes with it."""

import datetime

from dateutil.relativedelta import relativedelta
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy

from candidates.models import StoredFile, Submission
from candidates.models.people import NAME_LENGTH
from offers.models import Offer


class SentByLink(models.Model):
    file = models.ForeignKey(StoredFile, models.CASCADE, related_name="+")
    submission = models.ForeignKey(Submission, models.CASCADE, null=True, related_name="+")
    offer = models.ForeignKey(Offer, models.SET_NULL, null=True, related_name="+")
    address = models.CharField(max_length=NAME_LENGTH, blank=True)  # that the link had proven
    made_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True)
    closed_by = models.CharField(max_length=150, blank=True)
    granted = models.BooleanField(default=False)

    class Meta:
        abstract = True
        ordering = ["pk"]

    def close(self, author: str, *, granted: bool) -> None:
        self.closed_at, self.closed_by, self.granted = timezone.now(), author, granted
        self.save()


class ApplicantRequest(SentByLink):
    class Kind(models.TextChoices):
        DATA = "data", gettext_lazy("Asks for their data")
        ERASURE = "erasure", gettext_lazy("Asks for erasure")
        DISOWNED = "disowned", gettext_lazy("Says that they did not send this application")
        WITHDRAWAL = (
            "withdrawal",
            gettext_lazy("Withdraws, by a link that does not speak for the application"),
        )

    kind = models.CharField(max_length=10, choices=Kind)

    def __str__(self) -> str:
        return f"Request {self.pk}"

    @property
    def due_at(self) -> datetime.datetime:
        return self.made_at + relativedelta(months=1)  # GDPR, article 12(3)


class ProposedCorrection(SentByLink):
    """It changes nothing until a recruiter accepts it."""

    part = models.CharField(max_length=20)
    read = models.JSONField(null=True)  # the entry as it was read; null for one that was missed
    values = models.JSONField(default=dict)  # field -> new wording
    removed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Proposed correction of {self.part}"
