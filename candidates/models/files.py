from django.db import models
from django.utils import timezone

from candidates.models.fields import CompressedField
from candidates.models.people import NAME_LENGTH, Candidate
from candidates.models.pool import decode_cv
from candidates.parsing.document import CV


class FileKind(models.TextChoices):
    CV = "cv", "CV"
    OTHER = "other", "Other document"


class Priority(models.IntegerChoices):
    UPLOAD = 1
    UPGRADE = 2  # read again by a newer parser


def storage_path(sha256: str) -> str:
    return f"{sha256[:2]}/{sha256}"


class StoredFile(models.Model):
    """One original, stored once however often it is sent. The row is also its job in the queue."""

    sha256 = models.CharField(max_length=64, unique=True)
    name = models.CharField(max_length=NAME_LENGTH)
    size = models.PositiveBigIntegerField()
    received_at = models.DateTimeField(default=timezone.now)
    candidate = models.ForeignKey(Candidate, models.CASCADE, null=True, related_name="files")
    owner_chosen = models.BooleanField(default=False)  # by a recruiter, so matching leaves it
    current = models.BooleanField(default=False)  # the version that is ranked
    # It came by form or mail and no recruiter has uploaded it, so anyone may have written it.
    from_stranger = models.BooleanField(default=False, db_default=False)

    queued = models.PositiveSmallIntegerField(choices=Priority, null=True)
    lease = models.UUIDField(null=True)
    lease_until = models.DateTimeField(null=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)

    kind = models.CharField(max_length=10, choices=FileKind, blank=True)  # empty until it is read
    kind_unsure = models.BooleanField(default=False)
    kind_chosen = models.BooleanField(default=False)
    parser_version = models.CharField(max_length=20, blank=True, db_index=True)
    identity = models.BinaryField(default=b"")  # see candidates.people.duplicates.fingerprints
    document = CompressedField(default=b"")  # as parsed, without corrections

    class Meta:
        indexes = [
            models.Index(
                fields=["queued", "id"], condition=models.Q(queued__isnull=False), name="file_queue"
            )
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["candidate"], condition=models.Q(current=True), name="one_current_version"
            )
        ]

    def __str__(self) -> str:
        return f"File {self.pk}"

    @property
    def path(self) -> str:
        """Its name in Django's default storage."""
        return storage_path(self.sha256)

    @property
    def cv(self) -> CV:
        return decode_cv(self.document)


class FormerVersion(models.Model):
    """When a CV stopped being the ranked one. It tells which CV a note or a decision was about."""

    file = models.ForeignKey(StoredFile, models.CASCADE, related_name="+")
    until = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"File {self.file_id} until {self.until}"


class LooseFile(models.Model):
    """Bytes that are about to be stored or deleted. If that is cut short, beat clears them up."""

    sha256 = models.CharField(max_length=64, db_index=True)
    since = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.sha256


class MatchKey(models.Model):
    """A hash that related files share, so that finding them is an index look-up."""

    file = models.ForeignKey(StoredFile, models.CASCADE, related_name="keys")
    key = models.BigIntegerField(db_index=True)

    def __str__(self) -> str:
        return f"Key of file {self.file_id}"


class Correction(models.Model):
    """A recruiter's change to one entry of one version of a CV."""

    file = models.ForeignKey(StoredFile, models.CASCADE, related_name="corrections")
    part = models.CharField(max_length=20)
    # The entry as it was read, to find it again after re-parsing. Null for an added entry.
    anchor = models.JSONField(null=True)
    values = models.JSONField(default=dict)  # field -> new wording
    removed = models.BooleanField(default=False)
    author = models.CharField(max_length=150)
    changed_at = models.DateTimeField(auto_now=True)
    # The fields that the ranked version has taken over, or does not need.
    carried = models.JSONField(default=list)
    copied_from = models.ForeignKey(StoredFile, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Correction of {self.part}"
