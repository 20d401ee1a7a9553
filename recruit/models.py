from django.db import models
from django.utils import timezone


class FormReceipt(models.Model):
    """That a form was sent, and how it was answered. See `recruit.repeated_forms`."""

    digest = models.CharField(max_length=64, primary_key=True)  # of the page and what it sent
    page = models.CharField(max_length=64, db_index=True)  # a digest too
    sent_at = models.DateTimeField(default=timezone.now, db_index=True)
    answer = models.BinaryField(null=True)  # encrypted; null while the view runs

    def __str__(self) -> str:
        return f"Form sent at {self.sent_at}"
