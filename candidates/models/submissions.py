"""What a stranger sends by form or mail. It hangs on its file, so it follows merges and erasure."""

import uuid

from django.db import models
from django.utils import timezone

from candidates.models.applications import Application, Source
from candidates.models.files import StoredFile
from candidates.models.people import NAME_LENGTH
from candidates.models.uploads import Upload
from offers.models import Offer, Question


class Scope(models.IntegerChoices):
    """What a submission speaks for. Anyone can send a file that is on file already."""

    NOTHING = 0  # it is not filed yet, or it waits for confirmation
    APPLICATION = 1  # it made the application, for someone on file
    PERSON = 2  # it brought the CV, or it is confirmed


class SubmissionQuerySet(models.QuerySet["Submission"]):
    def of(self, application: Application) -> "SubmissionQuerySet":
        theirs = self.filter(file__candidate=application.candidate_id, filed=True)
        # "+ 0" bars the offers' index, by which SQLite would walk all of the offer's rows.
        return theirs.alias(to=models.F("offer") + 0).filter(to=application.offer_id)

    def counted(self) -> "SubmissionQuerySet":
        """Those that need not wait for confirmation."""
        return self.filter(scope__gt=Scope.NOTHING)

    def last_counted(self) -> "SubmissionQuerySet":
        """Of these, for each application, the last that counts. It replaces the others whole."""
        last = self.counted().values("offer", "file__candidate").annotate(last=models.Max("pk"))
        return Submission.objects.filter(pk__in=last.values("last"))

    def unsettled(self) -> "SubmissionQuerySet":
        return self.filter(scope=Scope.NOTHING).exclude(offer=None)

    def waiting(self) -> "SubmissionQuerySet":
        """Sent for an application that was there already, and not confirmed."""
        return self.unsettled().filter(filed=True)


class Submission(models.Model):
    """One for each CV, if a mail holds several."""

    key = models.UUIDField(default=uuid.uuid4, unique=True)  # unlike an id, no restore reuses it
    source = models.CharField(max_length=10, choices=Source)
    offer = models.ForeignKey(Offer, models.SET_NULL, null=True, related_name="submissions")
    upload = models.ForeignKey(Upload, models.SET_NULL, null=True, related_name="submissions")
    # The CV or, until one is found, the first file. Null if none could be stored.
    file = models.ForeignKey(StoredFile, models.CASCADE, null=True, related_name="submissions")
    received_at = models.DateTimeField(default=timezone.now)
    filed = models.BooleanField(default=False)  # `file` was read, and is a CV
    scope = models.PositiveSmallIntegerField(choices=Scope, default=Scope.NOTHING)
    proven_address = models.CharField(max_length=NAME_LENGTH, blank=True)  # by a mailed link
    withdrawn_at = models.DateTimeField(null=True)
    pool_consent = models.BooleanField(default=False)
    consent_withdrawn_at = models.DateTimeField(null=True)

    # As typed, and so anybody's.
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    email = models.CharField(max_length=NAME_LENGTH, blank=True, db_index=True)
    language = models.CharField(max_length=2, default="en")
    letter = models.TextField(blank=True)
    # As they were shown.
    notice = models.TextField(blank=True)
    consent_wording = models.TextField(blank=True)

    objects = SubmissionQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        indexes = [
            models.Index(
                fields=["filed"], condition=models.Q(scope=0), name="unsettled_submissions"
            )
        ]

    def __str__(self) -> str:
        return f"Submission {self.pk}"

    @property
    def application(self) -> Application | None:
        if not self.filed or not self.offer_id:
            return None
        found = Application.objects.filter(offer=self.offer_id, candidate__files=self.file_id)
        return found.first()


class Answer(models.Model):
    submission = models.ForeignKey(Submission, models.CASCADE, related_name="answers")
    question = models.ForeignKey(Question, models.CASCADE, related_name="answers")
    asked = models.CharField(max_length=200)  # the question's wording at the time
    text = models.CharField(max_length=200)  # "yes" or "no", a choice, a number, or free text
    number = models.FloatField(null=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Answer {self.pk}"


class Sex(models.TextChoices):
    FEMALE = "female"
    MALE = "male"
    OTHER = "other"


class DeclaredSex(models.Model):
    """For counts alone. It is never shown beside an applicant, and never scored."""

    submission = models.OneToOneField(Submission, models.CASCADE, related_name="declared_sex")
    sex = models.CharField(max_length=10, choices=Sex)

    class Meta:
        verbose_name_plural = "declared sex"

    def __str__(self) -> str:
        return f"Declaration {self.pk}"


class PoolObjection(models.Model):
    """The person, having proven their address, left the talent pool."""

    file = models.ForeignKey(StoredFile, models.CASCADE, related_name="pool_objections")
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Objection {self.pk}"
