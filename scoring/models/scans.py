from django.db import models
from django.utils import timezone

from candidates.models import StoredFile
from candidates.models.fields import CompressedField


class ScanWords(models.Model):
    """Where OCR saw each word of a scan, kept because that takes seconds. It goes with the file."""

    file = models.OneToOneField(StoredFile, models.CASCADE, primary_key=True, related_name="+")
    asked_at = models.DateTimeField(default=timezone.now)
    begun_at = models.DateTimeField(null=True)
    document = CompressedField(default=b"")  # JSON, a list of PrintedWord; empty until it is done

    class Meta:
        verbose_name_plural = "words on scanned pages"

    def __str__(self) -> str:
        return f"Words of file {self.pk}"
