"""What the worker computes from CVs' text. All of it is a cache, and goes with the profile."""

from django.db import models
from django.utils.translation import gettext_lazy

from candidates.models import Profile
from offers.models import Offer


class TextVector(models.Model):
    """One CV in the form that a method needs. It depends on no other CV."""

    profile = models.ForeignKey(Profile, models.CASCADE, related_name="text_vectors")
    kind = models.CharField(max_length=300)
    version = models.CharField(max_length=100)
    revision = models.BigIntegerField()
    document_digest = models.CharField(max_length=64)
    data = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["kind", "profile"], name="one_text_vector")]

    def __str__(self) -> str:
        return f"Vector {self.pk}"


class TextRun(models.Model):
    """One method on one offer's applicants. The row is also its job in the queue."""

    offer = models.ForeignKey(Offer, models.CASCADE, related_name="text_runs", db_index=False)
    method = models.CharField(max_length=200)
    wanted = models.BooleanField(default=False)
    lease_until = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)
    question = models.CharField(max_length=64, blank=True)  # a digest of what was asked
    applicants = models.CharField(max_length=64, blank=True)  # and of whom; empty until complete
    problem = models.TextField(blank=True)
    findings = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["offer", "method"], name="one_text_run")]

    def __str__(self) -> str:
        return f"{self.method} on offer {self.offer_id}"


class TextScore(models.Model):
    run = models.ForeignKey(TextRun, models.CASCADE, related_name="scores")
    profile = models.ForeignKey(Profile, models.CASCADE, related_name="text_scores")
    percent = models.FloatField()

    def __str__(self) -> str:
        return f"Text score {self.pk}"


class TitleVector(models.Model):
    """A job title that may be suggested."""

    title = models.CharField(max_length=300, unique=True)
    # One person who held it. The title goes with them, and returns only if another holds it too.
    holder = models.ForeignKey(Profile, models.CASCADE, null=True, related_name="title_vectors")
    vector = models.BinaryField(default=b"")  # empty until the model is at hand

    def __str__(self) -> str:
        return f"Title {self.pk}"


class LikenessStudy(TextRun):
    """Gives the report its place in the admin."""

    class Meta:
        proxy = True
        verbose_name_plural = gettext_lazy("likeness study")
        default_permissions = ["view"]
