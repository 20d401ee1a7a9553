"""Make one candidate of two at a recruiter's word, and two of them again."""

from datetime import datetime
from itertools import permutations
from typing import Any, TypeVar

import msgspec
from django.db import transaction
from django.db.models import Max, Model, QuerySet
from msgspec import Struct

from candidates.models import (
    Application,
    Candidate,
    Merge,
    MergedApplication,
    MergeSuggestion,
    PoolClock,
    StoredFile,
    Upload,
)
from candidates.models.applications import WITHDRAWN
from candidates.people import pool_consent, profiles, versions
from candidates.people.duplicates import suggestions
from candidates.people.duplicates.separating import Separation

Fields = dict[str, Any]
M = TypeVar("M", bound=Model)


class Side(Struct):
    """What one of the two had, by id."""

    files: list[int]
    current: int | None
    applications: list[int]
    sample: bool
    last_contact: datetime | None = None


class Before(Struct):
    kept: Side
    merged: Side
    candidate: Fields  # the row that went, and those that went with it
    suggestions: list[Fields]
    uploads: list[int]
    merges: list[int]
    inherited_suggestions: list[int]  # by the third candidate's id


def before_of(merge: Merge) -> Before:
    return msgspec.convert(merge.before, Before)


@transaction.atomic
def merge(kept: Candidate, merged: Candidate, author: str) -> Merge:
    """Every file, note and decision of `merged` goes to `kept`."""
    PoolClock.lock()
    uploads = Upload.objects.filter(candidate=merged)
    before = Before(
        kept=_side(kept),
        merged=_side(merged),
        candidate=_fields(merged),
        suggestions=[_fields(one) for one in suggestions.involving(merged.pk)],
        uploads=_ids(uploads),
        merges=_ids(merged.merges.all()),
        inherited_suggestions=_inherit_suggestions(kept, merged),
    )
    merged.merges.update(kept=kept)
    record = kept.merges.create(
        merged_id=merged.pk, author=author, before=msgspec.to_builtins(before)
    )
    pairs = _to_the_same_offer(kept, merged)
    their_cv = versions.current_file(merged)
    ranked = _cv_to_rank(versions.current_file(kept), their_cv, pairs)
    for one, other in pairs:
        _merge_applications(one, other, record)
    merged.applications.update(candidate=kept)
    if their_cv:
        their_cv.corrections.update(carried=[])
    merged.files.update(candidate=kept, current=False)
    uploads.update(candidate=kept)
    both = Candidate.objects.filter(pk__in=[kept.pk, merged.pk])
    latest = both.aggregate(contact=Max("last_contact"), activity=Max("earlier_activity"))
    kept.last_contact, kept.earlier_activity = latest["contact"], latest["activity"]
    kept.sample = kept.sample and merged.sample
    kept.save(update_fields=["last_contact", "earlier_activity", "sample"])
    profiles.remove(merged)
    Candidate.objects.filter(pk=merged.pk).delete()
    if ranked:
        ranked.candidate = kept
        versions.make_current(ranked)
    pool_consent.refresh([kept.pk])
    return record


@transaction.atomic
def undo(record: Merge) -> tuple[Candidate, Candidate]:
    """Returns the two people. Later merges of the same person stand."""
    PoolClock.lock()
    redo = []
    while (last := _last_merge_of(record)) != record:
        redo.append((_undo_last(last), last.author))
    kept, merged = _undo_last(last)
    kept_id = kept.pk
    for (one, other), author in reversed(redo):
        one, other = Candidate.objects.get(pk=one.pk), Candidate.objects.get(pk=other.pk)
        kept_id = one.pk if kept_id == other.pk else kept_id
        merge(one, other, author)
    return Candidate.objects.get(pk=kept_id), merged


def _last_merge_of(record: Merge) -> Merge:
    return Merge.objects.filter(kept__merges=record).latest("pk")


def _undo_last(record: Merge) -> tuple[Candidate, Candidate]:
    kept, before = record.kept, before_of(record)
    merged = _recreate(Candidate, before.candidate)
    _divide_last_contact(record, merged)
    separation = Separation(kept, merged, since=record.made_at)
    Upload.objects.filter(pk__in=before.uploads).update(candidate=merged)
    kept.merges.filter(pk__in=before.merges).update(kept=merged)
    kept.applications.filter(pk__in=before.merged.applications).update(candidate=merged)
    for gone in record.applications.select_related("into"):
        _restore_application(gone)
    separation.divide_files(staying=before.kept.files, leaving=before.merged.files)
    separation.divide_applications()
    separation.rank_each(preferred=[before.kept.current, before.merged.current])
    Merge.objects.filter(pk=record.pk).delete()
    _restore_suggestions(kept, before)
    Candidate.objects.filter(pk=kept.pk).update(sample=before.kept.sample)
    return kept, merged


def _side(person: Candidate) -> Side:
    current = versions.current_file(person)
    files, applications = _ids(person.files.all()), _ids(person.applications.all())
    current_id = current.pk if current else None
    return Side(files, current_id, applications, person.sample, person.last_contact)


def _divide_last_contact(record: Merge, merged: Candidate) -> None:
    """A contact since the merge may have been with either of them, so it counts for both."""
    if record.kept.last_contact > record.made_at:
        Candidate.objects.filter(pk=merged.pk).update(last_contact=record.kept.last_contact)
    elif own := before_of(record).kept.last_contact:
        Candidate.objects.filter(pk=record.kept_id).update(last_contact=own)


def _cv_to_rank(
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


def _to_the_same_offer(kept: Candidate, merged: Candidate) -> list[tuple[Application, Application]]:
    mine = {one.offer_id: one for one in kept.applications.all()}
    return [(mine[one.offer_id], one) for one in merged.applications.filter(offer__in=mine)]


def overrules_recruiter(kept: Candidate, merged: Candidate) -> bool:
    """Whether merging must choose between a recruiter's decline and a live application."""
    return any(
        declined.declined_at and declined.decline_reason != WITHDRAWN and not live.declined_at
        for pair in _to_the_same_offer(kept, merged)
        for declined, live in permutations(pair)
    )


def ended_by_merging(kept: Candidate, merged: Candidate) -> list[Application]:
    """The live applications that would give way to a declined or withdrawn one."""
    outcomes = (_loser_and_winner(*pair) for pair in _to_the_same_offer(kept, merged))
    return [loser for loser, winner in outcomes if winner.declined_at and not loser.declined_at]


def _loser_and_winner(one: Application, other: Application) -> tuple[Application, Application]:
    """One that was made after a withdrawal stands. Otherwise, the one that got further."""
    for old, new in permutations((one, other)):
        withdrawn_at = old.declined_at if old.decline_reason == WITHDRAWN else None
        if withdrawn_at and not new.declined_at and new.created_at > withdrawn_at:
            return old, new
    loser, winner = sorted(
        (other, one), key=lambda each: (each.furthest_phase, each.declined_at is not None)
    )
    return loser, winner


def _merge_applications(one: Application, other: Application, record: Merge) -> None:
    """The one that stands takes over the other's notes and decisions."""
    loser, winner = _loser_and_winner(one, other)
    moved = {}
    for relation in Application._meta.related_objects:
        if relation.one_to_many and (name := relation.get_accessor_name()):
            moved[name] = _ids(getattr(loser, name).all())
            getattr(loser, name).update(**{relation.field.name: winner})
    record.applications.create(
        into=winner, former_id=loser.pk, fields=_fields(loser), moved_rows=moved
    )
    loser.delete()
    winner.version += 1
    winner.interview_at = winner.interview_at or loser.interview_at
    winner.save(update_fields=["version", "interview_at"])


def _restore_application(gone: MergedApplication) -> None:
    application = _recreate(Application, gone.fields)
    if taken_over := application.interview_at:
        Application.objects.filter(pk=gone.into_id, interview_at=taken_over).update(
            interview_at=None
        )
    for name, ids in gone.moved_rows.items():
        rows = getattr(gone.into, name)
        rows.filter(pk__in=ids).update(**{rows.field.name: application})


def _inherit_suggestions(kept: Candidate, merged: Candidate) -> list[int]:
    known = {_third(one, kept.pk) for one in suggestions.involving(kept.pk)} | {kept.pk}
    inherited = {}
    for suggestion in suggestions.involving(merged.pk):
        if (third := _third(suggestion, merged.pk)) not in known:
            suggestion.pk = None
            suggestion.earlier_id, suggestion.later_id = sorted((third, kept.pk))
            inherited[third] = suggestion
    MergeSuggestion.objects.bulk_create(inherited.values())
    return list(inherited)


def _third(suggestion: MergeSuggestion, candidate_id: int) -> int:
    return suggestion.later_id if suggestion.earlier_id == candidate_id else suggestion.earlier_id


def _restore_suggestions(kept: Candidate, before: Before) -> None:
    for third in before.inherited_suggestions:
        MergeSuggestion.objects.filter(**suggestions.pair(kept.pk, third)).delete()
    for fields in before.suggestions:
        pair = suggestions.pair(fields["earlier_id"], fields["later_id"])
        if Candidate.objects.filter(pk__in=pair.values()).count() == len(pair):
            MergeSuggestion.objects.filter(**pair).delete()
            _recreate(MergeSuggestion, fields)
        elif elsewhere := Merge.objects.filter(merged_id__in=pair.values()).first():
            elsewhere.before["suggestions"].append(fields)  # it returns when the other one does
            elsewhere.save(update_fields=["before"])


def _ids(rows: QuerySet[Any]) -> list[int]:
    return list(rows.values_list("pk", flat=True))


def _fields(row: Model) -> Fields:
    values = {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
    return dict(msgspec.to_builtins(values))


def _recreate(model: type[M], fields: Fields) -> M:
    """Under its old id, so that links and the log lead to it again."""
    columns = [field for field in model._meta.concrete_fields if field.attname in fields]
    return model._base_manager.create(
        **{field.attname: field.to_python(fields[field.attname]) for field in columns}
    )
