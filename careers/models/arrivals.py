import uuid

from django.db import models
from django.utils import timezone

from offers.models import Offer


class Arrival(models.Model):
    """A form as it was sent. One insert answers the applicant, and a worker does the rest.

    Then the row is emptied, and stays for a day to count towards the limits and to tell a repeat.
    """

    key = models.UUIDField(default=uuid.uuid4, unique=True)  # and of the submission that it becomes
    offer = models.ForeignKey(Offer, models.SET_NULL, null=True, related_name="+")
    sent_at = models.DateTimeField(default=timezone.now)
    ticket = models.CharField(max_length=32, unique=True)
    client = models.CharField(max_length=32, blank=True)  # a keyed hash of the network address
    digest = models.CharField(max_length=32)  # a keyed hash of what was sent
    entered = models.BooleanField(default=False)
    form = models.JSONField(null=True)  # a careers.arrivals.SentForm
    data = models.BinaryField(default=b"")

    class Meta:
        indexes = [
            models.Index(fields=["sent_at", "client"], name="recent_arrivals"),
            models.Index(fields=["id"], condition=models.Q(entered=False), name="waiting_arrivals"),
        ]

    def __str__(self) -> str:
        return f"Arrival {self.pk}"
