"""Make one candidate of two, at a recruiter's word."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from candidates.models import Application, Candidate, MergeSuggestion, PoolClock, StoredFile, Upload
from candidates.people import profiles, versions


@transaction.atomic
def merge(kept: Candidate, merged: Candidate) -> None:
    """Every file, note and decision of `merged` goes to `kept`."""
    PoolClock.lock()
    mine = {one.offer_id: one for one in kept.applications.all()}
    theirs = list(merged.applications.all())
    pairs = [(mine[one.offer_id], one) for one in theirs if one.offer_id in mine]
    standing = _standing_cv(versions.current_file(kept), versions.current_file(merged), pairs)
    for one, other in pairs:
        _merge_applications(one, other)
    merged.applications.update(candidate=kept)
    merged.files.update(candidate=kept, current=False)
    Upload.objects.filter(candidate=merged).update(candidate=kept)
    _move_suggestions(kept, merged)
    kept.last_activity, kept.sample = timezone.now(), kept.sample and merged.sample
    kept.save(update_fields=["last_activity", "sample"])
    profiles.remove(merged)
    Candidate.objects.filter(pk=merged.pk).delete()
    if standing:
        standing.candidate = kept
        versions.make_current(standing)


def _standing_cv(
    mine: StoredFile | None, theirs: StoredFile | None, pairs: list[tuple[Application, Application]]
) -> StoredFile | None:
    """The newer one, except that a selected CV outlives a rejected copy."""
    if not mine or not theirs:
        return mine or theirs
    for one, other in pairs:
        if one.selected and other.rejected:
            return mine
        if other.selected and one.rejected:
            return theirs
    return theirs if versions.is_newer(theirs, mine) else mine


def _merge_applications(one: Application, other: Application) -> None:
    """The one that got further stands, and takes over the other's notes and decisions."""
    loser, winner = sorted(
        (other, one), key=lambda each: (each.furthest_phase, each.declined_at is not None)
    )
    for relation in Application._meta.related_objects:
        if relation.one_to_many:
            rows = relation.related_model._base_manager.filter(**{relation.field.name: loser})
            rows.update(**{relation.field.name: winner})
    loser.delete()
    winner.version += 1
    winner.save(update_fields=["version"])


def _move_suggestions(kept: Candidate, merged: Candidate) -> None:
    moved = []
    for old in MergeSuggestion.objects.filter(Q(earlier=merged) | Q(later=merged)):
        third = old.later_id if old.earlier_id == merged.pk else old.earlier_id
        if third != kept.pk:
            old.pk = None
            old.earlier_id, old.later_id = sorted((third, kept.pk))
            moved.append(old)
    MergeSuggestion.objects.bulk_create(moved, ignore_conflicts=True)
