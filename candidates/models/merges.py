"""What a merge replaced: enough to undo it, and to lead old links to the person."""

from django.db import models
from django.utils import timezone

from candidates.models.applications import Application
from candidates.models.people import Candidate


class Merge(models.Model):
    kept = models.ForeignKey(Candidate, models.CASCADE, related_name="merges")
    merged_id = models.BigIntegerField(db_index=True)
    author = models.CharField(max_length=150)
    made_at = models.DateTimeField(default=timezone.now)
    before = models.JSONField()  # a candidates.people.duplicates.merging.Before

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Merge of candidate {self.merged_id} into {self.kept_id}"

    @property
    def merged_name(self) -> str:
        return str(Candidate(pk=self.merged_id, name=self.before["candidate"]["name"]))


class MergedApplication(models.Model):
    """Both had applied to one offer, and this application gave way to the other."""

    merge = models.ForeignKey(Merge, models.CASCADE, related_name="applications")
    into = models.ForeignKey(Application, models.CASCADE, related_name="merged_applications")
    former_id = models.BigIntegerField(db_index=True)
    fields = models.JSONField()
    moved_rows = models.JSONField()  # relation name -> ids, as of its notes and decisions

    def __str__(self) -> str:
        return f"Application {self.former_id}, merged into {self.into_id}"
