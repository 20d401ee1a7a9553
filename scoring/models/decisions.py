from django.db import models
from django.utils import timezone

from candidates.models import Application, Phase
from localisation.sentences import storable

BULKY = "settings", "explanation", "translations", "figures"


class Decision(models.Model):
    """One change to an application, with what the ranking said then. It goes with the person."""

    application = models.ForeignKey(Application, models.CASCADE, related_name="decisions")
    batch = models.UUIDField(db_index=True)  # those made in one action are undone in one
    author = models.CharField(max_length=150)
    made_at = models.DateTimeField(default=timezone.now)
    undone_by = models.CharField(max_length=150, blank=True)
    undone_at = models.DateTimeField(null=True)

    phase = models.PositiveSmallIntegerField(choices=Phase)
    declined = models.BooleanField()
    reason = models.TextField(blank=True)
    before = models.JSONField()  # a candidates.models.applications.DecidedFields

    score = models.FloatField(null=True)  # null when there was no CV to rank
    rank = models.PositiveIntegerField(null=True)
    out_of = models.PositiveIntegerField(null=True)  # how many were ranked
    settings = models.JSONField()
    explanation = models.JSONField(null=True)  # in English
    translations = models.JSONField(null=True)  # by language: each line's name, asked and sentence
    # Of a decision on many: each requirement's status and points, and until the explanation is
    # written, the pool's revision at the time. See scoring.review.grounds.
    figures = models.JSONField(null=True)
    explain_revision = models.BigIntegerField(null=True)

    class Meta:
        ordering = ["pk"]
        indexes = [
            models.Index(
                fields=["made_at", "phase", "undone_at", "application"], name="decisions_by_date"
            ),
            models.Index(
                fields=["explain_revision", "id"],
                condition=models.Q(explain_revision__isnull=False),
                name="unexplained_decisions",
            ),
            # It holds all that reports read, so that no row with its explanation is opened.
            models.Index(
                fields=[
                    "application",
                    "phase",
                    "declined",
                    "undone_at",
                    "made_at",
                    "rank",
                    "out_of",
                ],
                name="moves_for_reports",
            ),
        ]

    def __str__(self) -> str:
        phase = Phase(self.phase).name.capitalize()
        if self.declined:
            return storable("Declined at %(phrase)s", phrase=phase)
        if self.before["declined_at"]:
            return storable("Reinstated at %(phrase)s", phrase=phase)
        return storable("Moved to %(phrase)s", phrase=phase)

    @property
    def verb(self) -> str:
        """For an action that left applications at different phases."""
        if self.declined:
            return storable("Declined")
        return storable("Reinstated") if self.before["declined_at"] else storable("Moved")
