import numpy as np
from django.db import models

from offers.models import Offer

ID = np.dtype("<i8")


class StoredRanking(models.Model):
    """An offer's order at its last ranking and before the last change, and what made it."""

    offer = models.OneToOneField(Offer, models.CASCADE, primary_key=True, related_name="ranking")
    ranked_at = models.DateTimeField()
    moved_at = models.DateTimeField(null=True)
    cause = models.CharField(max_length=300, blank=True)  # of the last change of order
    inputs = models.JSONField()
    order = models.BinaryField()  # candidate ids, best first
    contenders = models.PositiveIntegerField(null=True)  # how many of them may be in a top
    previous_order = models.BinaryField(default=b"")

    def __str__(self) -> str:
        return f"Ranking of offer {self.pk}"
