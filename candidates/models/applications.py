import datetime

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy
from msgspec import Struct

from candidates.models.people import Candidate
from localisation.sentences import storable
from offers.models import Offer


class Phase(models.IntegerChoices):
    """In order, so that phases can be compared."""

    NEW = 0, gettext_lazy("New")
    ANALYZED = 1, gettext_lazy("Analyzed")
    CONTACTED = 2, gettext_lazy("Contacted")
    INTERVIEWED = 3, gettext_lazy("Interviewed")
    OFFERED = 4, gettext_lazy("Offered")
    HIRED = 5, gettext_lazy("Hired")


# `Application.selected` and `.rejected`, for filtering.
SELECTED = Q(furthest_phase__gte=Phase.CONTACTED)
REJECTED = ~SELECTED & (Q(furthest_phase=Phase.ANALYZED) | Q(declined_at__isnull=False))


class Source(models.TextChoices):
    UPLOAD = "upload", gettext_lazy("Uploaded to the offer")
    POOL = "pool", gettext_lazy("Added from the talent pool")
    FORM = "form", gettext_lazy("Careers page")
    MAIL = "mail", gettext_lazy("E-mail")


WITHDRAWN = storable("Withdrawn by the applicant")  # as a reason for declining


class DecidedFields(Struct, frozen=True):
    """The fields of an application that a decision changes."""

    phase: int
    furthest_phase: int
    declined_at: datetime.datetime | None
    decline_reason: str


class Application(models.Model):
    offer = models.ForeignKey(Offer, models.CASCADE, related_name="applications", db_index=False)
    candidate = models.ForeignKey(Candidate, models.CASCADE, related_name="applications")
    phase = models.PositiveSmallIntegerField(choices=Phase, default=Phase.NEW)
    furthest_phase = models.PositiveSmallIntegerField(choices=Phase, default=Phase.NEW)
    declined_at = models.DateTimeField(null=True, blank=True)
    decline_reason = models.TextField(blank=True)
    interview_at = models.DateTimeField(null=True, blank=True)
    version = models.PositiveIntegerField(default=0)  # so that two recruiters notice each other
    source = models.CharField(max_length=10, choices=Source, default=Source.UPLOAD)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["offer", "candidate"], name="one_application")
        ]
        indexes = [
            models.Index(
                fields=["interview_at"], condition=Q(interview_at__isnull=False), name="interviews"
            ),
            # It holds all that the home page counts by, so that no row is opened.
            models.Index(
                fields=["offer", "declined_at", "created_at", "phase", "source"],
                name="open_applications",
            ),
            models.Index(fields=["furthest_phase", "source", "created_at"], name="funnel"),
        ]

    def __str__(self) -> str:
        return f"Application {self.pk}"

    @property
    def state(self) -> DecidedFields:
        return DecidedFields(*(getattr(self, name) for name in DecidedFields.__struct_fields__))

    @property
    def selected(self) -> bool:
        return self.furthest_phase >= Phase.CONTACTED

    @property
    def rejected(self) -> bool:
        """Looked at and never contacted."""
        looked_at = self.furthest_phase == Phase.ANALYZED or self.declined_at is not None
        return looked_at and not self.selected


class Note(models.Model):
    application = models.ForeignKey(Application, models.CASCADE, related_name="notes")
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    text = models.TextField(max_length=10_000)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Note {self.pk}"
