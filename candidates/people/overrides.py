"""A recruiter's last word on what a file is and whose it is."""

from django.db import transaction
from django.db.models import Q

from candidates.intake.filing import Filing
from candidates.models import Candidate, FileKind, Merge, Phase, PoolClock, Source, StoredFile
from candidates.people import versions
from candidates.people.blind import MASKED
from candidates.people.duplicates import attachments, merging, suggestions
from candidates.people.duplicates.keys import KeyIndex
from candidates.people.duplicates.separating import Separation
from candidates.people.removal import delete_if_empty

# Applications that only an upload made, so that filing the CV again brings them back as they were.
UNTOUCHED = Q(
    source=Source.UPLOAD,
    furthest_phase=Phase.NEW,
    declined_at=None,
    interview_at=None,
    notes=None,
    decisions=None,
    messages=None,
    clearances=None,
    verdict_requests=None,
)


@transaction.atomic
def set_kind(file: StoredFile, kind: FileKind) -> None:
    PoolClock.lock()
    file.refresh_from_db()
    previous, changed = file.candidate, file.kind != kind
    file.kind, file.kind_chosen, file.kind_unsure = kind, True, False
    if changed and file.current:
        versions.retire(file)
    # What was someone's CV stays with them, so that their decisions are there to return to.
    file.owner_chosen |= changed and kind == FileKind.OTHER
    file.save()
    if changed:
        file.keys.all().delete()
        filing = Filing([])
        filing.place_again(file)
        filing.save()
    if previous:
        versions.refresh(previous)
        if not versions.current_file(previous):
            _withdraw(previous)


def _withdraw(candidate: Candidate) -> None:
    """Take back what filing made for someone who turns out to have sent no CV."""
    untouched = candidate.applications.filter(UNTOUCHED)
    worked_on = (
        candidate.applications.exclude(pk__in=untouched).exists()
        or suggestions.involving(candidate.pk).filter(dismissed=True).exists()
    )
    if worked_on or candidate.files.count() > 1:
        untouched.exclude(MASKED).delete()  # without that application, they would be named
        return
    untouched.delete()
    letters = list(candidate.files.all())
    candidate.files.update(candidate=None, owner_chosen=False)
    delete_if_empty(candidate)
    for letter in letters:
        letter.refresh_from_db()
        attachments.attach(letter, KeyIndex())


@transaction.atomic
def set_owner(file: StoredFile, candidate: Candidate | None) -> None:
    """Attach a document that is not a CV to someone, or to nobody."""
    PoolClock.lock()
    file.refresh_from_db()
    previous = file.candidate
    if file.kind == FileKind.OTHER:
        file.candidate, file.owner_chosen = candidate, True
        file.save(update_fields=["candidate", "owner_chosen"])
        if previous:
            delete_if_empty(previous)


@transaction.atomic
def split_off(file: StoredFile) -> Candidate:
    """Part a CV from the person's others, with what was decided and written about it.

    If a merge brought them together, that is undone.
    """
    PoolClock.lock()
    file.refresh_from_db()
    assert file.candidate is not None
    others = file.candidate.files.filter(kind=FileKind.CV).exclude(pk=file.pk)
    rival = max(others, key=lambda other: (other.current, versions.recency(other)))
    while file.candidate_id == rival.candidate_id:
        if merge := _merge_between(file, rival):
            merging.undo(merge)
        else:
            _make_own_candidate(file)
        file.refresh_from_db()
        rival.refresh_from_db()
    assert file.candidate is not None and rival.candidate_id is not None
    suggestions.keep_apart(file.candidate.pk, rival.candidate_id)
    return file.candidate


def _merge_between(file: StoredFile, rival: StoredFile) -> Merge | None:
    for merge in Merge.objects.filter(kept=file.candidate_id):
        before = merging.before_of(merge)
        sides = before.kept.files, before.merged.files
        if any(file.pk in side and rival.pk not in side for side in sides):
            return merge
    return None


def _make_own_candidate(file: StoredFile) -> None:
    previous = file.candidate
    assert previous is not None
    person = Candidate.objects.create(
        sample=previous.sample,
        last_contact=previous.last_contact,
        earlier_activity=previous.earlier_activity,
    )
    separation = Separation(previous, person)
    staying = previous.files.filter(Q(kind=FileKind.CV) | Q(owner_chosen=True)).exclude(pk=file.pk)
    separation.divide_files(set(staying.values_list("pk", flat=True)), leaving={file.pk})
    separation.divide_applications()
    separation.rank_each()
    StoredFile.objects.filter(pk=file.pk).update(owner_chosen=True)
    file.refresh_from_db()
    filing = Filing(list(file.items.select_related("upload").order_by("pk")))
    filing.settle(file, "")
    filing.save()
