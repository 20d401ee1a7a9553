import numpy as np
from django.db import models

from offers.models import Offer

ID = np.dtype("<i8")


def _positions(packed: bytes | memoryview) -> dict[int, int]:
    return {pk: place for place, pk in enumerate(np.frombuffer(packed, ID).tolist(), 1)}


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

    def positions(self) -> dict[int, int]:
        """Each candidate's place, from 1."""
        return _positions(self.order)

    def previous_positions(self) -> dict[int, int]:
        return _positions(self.previous_order)
