from django.conf import settings
from django.db import models

from candidates.models import Candidate
from offers.models import Offer


class Visit(models.Model):
    """Who stood at the top of an offer when a user last opened its ranking."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    offer = models.ForeignKey(Offer, models.CASCADE, related_name="visits")
    top = models.ManyToManyField(Candidate, related_name="+")
    seen_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "offer"], name="one_visit")]

    def __str__(self) -> str:
        return f"Visit to offer {self.offer_id}"
