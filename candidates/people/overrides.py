"""A recruiter's last word on what a file is and whose it is."""

from django.db import transaction

from candidates.intake.filing import Filing
from candidates.models import Candidate, Kind, PoolClock, Source, StoredFile, UploadItem
from candidates.people import versions
from candidates.people.duplicates import attachments
from candidates.people.duplicates.keys import KeyIndex
from candidates.people.removal import delete_if_empty


@transaction.atomic
def set_kind(file: StoredFile, kind: Kind) -> None:
    PoolClock.lock()
    file.refresh_from_db()
    previous, changed = file.candidate, file.kind != kind
    file.kind, file.kind_chosen, file.kind_unsure = kind, True, False
    if changed:
        file.current = False
        # What was someone's CV stays with them, so that their decisions are there to return to.
        file.owner_chosen = file.owner_chosen or kind == Kind.OTHER
    file.save()
    if changed:
        file.keys.all().delete()
        filing = Filing([])
        filing.place_again(file)
        filing.save()
    if previous:
        versions.refresh(previous)
        if kind == Kind.OTHER and not versions.current_file(previous):
            _release_stranger(previous)


def _release_stranger(candidate: Candidate) -> None:
    """A letter that was taken for a CV made a candidate. Without decisions, they can go again."""
    if candidate.applications.exists() or candidate.files.count() > 1:
        return
    file = candidate.files.get()
    file.candidate, file.owner_chosen = None, False
    file.save(update_fields=["candidate", "owner_chosen"])
    delete_if_empty(candidate)
    attachments.attach(file, KeyIndex())


@transaction.atomic
def set_owner(file: StoredFile, candidate: Candidate | None) -> None:
    """Attach a document that is not a CV to someone, or to nobody."""
    PoolClock.lock()
    file.refresh_from_db()
    previous = file.candidate
    if file.kind == Kind.OTHER:
        file.candidate, file.owner_chosen = candidate, True
        file.save(update_fields=["candidate", "owner_chosen"])
        if previous:
            delete_if_empty(previous)


@transaction.atomic
def split_off(file: StoredFile) -> Candidate:
    """Make a version that was joined to the wrong person a candidate of its own."""
    PoolClock.lock()
    file.refresh_from_db()
    previous = file.candidate
    assert previous is not None
    candidate = Candidate.objects.create(sample=previous.sample)
    file.candidate, file.owner_chosen, file.current = candidate, True, False
    file.save()
    versions.make_current(file)
    filing = Filing(list(file.items.select_related("upload").order_by("pk")))
    filing.settle(file, "")
    filing.save()
    # The person it was joined to never applied where only this file was sent.
    sent_to = UploadItem.objects.filter(upload__offer__isnull=False).values("upload__offer")
    previous.applications.filter(
        versions.UNTOUCHED, source=Source.UPLOAD, offer__in=sent_to.filter(file=file)
    ).exclude(offer__in=sent_to.filter(file__candidate=previous)).delete()
    versions.refresh(previous)
    return candidate
