from django.conf import settings
from django.db import models
from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.translation import gettext_lazy

from candidates.models import Application
from localisation.sentences import storable

MAX_LENGTH = 2000  # of a question or a reason


class Verdict(models.Model):
    """A hiring manager's word on an applicant. A change of mind is a new row, and it counts."""

    class Answer(models.TextChoices):
        YES = "yes", gettext_lazy("Yes")
        MAYBE = "maybe", gettext_lazy("Maybe")
        NO = "no", gettext_lazy("No")

    application = models.ForeignKey(Application, models.CASCADE, related_name="verdicts")
    manager = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    answer = models.CharField(max_length=5, choices=Answer)
    reason = models.TextField(max_length=MAX_LENGTH)
    given_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["application", "manager"], name="own_verdicts")]

    def __str__(self) -> str:
        return f"Verdict: {self.answer}"


class VerdictRequestQuerySet(models.QuerySet["VerdictRequest"]):
    def unanswered(self) -> "VerdictRequestQuerySet":
        answers = Verdict.objects.filter(
            application=OuterRef("application"),
            manager=OuterRef("manager"),
            given_at__gte=OuterRef("made_at"),
        )
        return self.filter(~Exists(answers), undone_at=None)


class VerdictRequest(models.Model):
    """A recruiter sent an applicant to a hiring manager."""

    application = models.ForeignKey(Application, models.CASCADE, related_name="verdict_requests")
    manager = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    question = models.TextField(max_length=MAX_LENGTH, blank=True)
    batch = models.UUIDField(db_index=True)  # those made in one action are undone in one
    author = models.CharField(max_length=150)
    made_at = models.DateTimeField(default=timezone.now)
    undone_by = models.CharField(max_length=150, blank=True)
    undone_at = models.DateTimeField(null=True)

    objects = VerdictRequestQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return storable("Sent for a verdict")
