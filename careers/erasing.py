"""Erase what came with one form or mail, and leave what others sent of the same person."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet

from audit.log import Action, record
from candidates.models import (
    Application,
    FileKind,
    PoolClock,
    Scope,
    Source,
    StoredFile,
    Submission,
    UploadItem,
)
from candidates.people import overrides, pool_consent
from candidates.people.lookup import Leftovers
from candidates.people.removal import delete_unowned_items
from careers import arrivals
from careers.messages.models import Message, Reply
from careers.models import Arrival
from localisation.sentences import storable
from privacy.erasure import erase, erase_leftovers, form_hash, scrub
from privacy.models import Erasure
from reports import register


def erase_submission(submission: Submission, user: User) -> bool:
    """Erase what came with it. Returns whether its file went too: not if another sent it also."""
    reason = storable("submission %(number)d, on request", number=submission.pk)
    file = submission.file
    assert file
    _delete_acknowledgement(submission)  # its application may be someone else's, and stay
    if _shared(StoredFile.objects.filter(pk=file.pk), submission):
        _erase_form(submission, user, reason)
        scrub()
        return False
    cvs = StoredFile.objects.filter(candidate=file.candidate_id, kind=FileKind.CV)
    if file.candidate_id and _shared(cvs, submission):  # it has been joined to someone on file
        if file.kind == FileKind.CV:
            overrides.split_off(file)
        else:
            overrides.set_owner(file, None)
    if file.candidate_id:
        # The name in it may be another's, whose unread files must stay.
        erase([file.candidate_id], user, reason, unread_too=False)
    else:
        erase_leftovers(Leftovers([file], []), user, reason)
    return True


def discard_arrival(arrival_id: int, user: User) -> bool:
    """Erase a form that never entered intake. False if it has entered or gone meanwhile."""
    with transaction.atomic():
        PoolClock.lock()
        if not (arrival := arrivals.waiting().defer("data").filter(pk=arrival_id).first()):
            return False
        record(user, Action.ERASED, offer_id=arrival.offer_id, detail=arrivals.STUCK_FORM)
        Erasure.objects.create(fingerprints=[form_hash(arrival.key)])
        arrival.delete()
    scrub()
    return True


def erase_forms_again(erasures: list[Erasure]) -> None:
    """Repeat, on data that was restored from before them, the erasures that left the CV."""
    marks = {mark for erasure in erasures for mark in erasure.fingerprints}
    if not marks:
        return
    for key in list(Arrival.objects.values_list("key", flat=True)):
        if form_hash(key) in marks:
            Arrival.objects.filter(key=key).delete()
    for key in list(Submission.objects.exclude(file=None).values_list("key", flat=True)):
        if form_hash(key) in marks:
            _erase_form(
                Submission.objects.get(key=key), None, storable("a form, again, after a restore")
            )


@transaction.atomic
def _erase_form(submission: Submission, user: User | None, reason: str) -> None:
    PoolClock.lock()
    assert submission.file
    application, person = submission.application, submission.file.candidate_id
    counts = submission.scope > Scope.NOTHING
    if application and counts and Submission.objects.of(application).count() == 1:
        made_by_it = Application.objects.filter(pk=application.pk, source=submission.source)
        register.keep_counts(made_by_it)
        made_by_it.delete()
    UploadItem.objects.filter(upload=submission.upload_id, file=submission.file).update(name="")
    _delete_documents(submission)
    _delete_acknowledgement(submission)
    Submission.objects.filter(pk=submission.pk).delete()
    pool_consent.refresh([person] if person else [])
    Erasure.objects.create(fingerprints=[form_hash(submission.key)])
    record(user, Action.ERASED, candidate_id=person, detail=reason)


@transaction.atomic
def _delete_acknowledgement(submission: Submission) -> None:
    """With the replies to it. They hold the sender's address and words."""
    PoolClock.lock()
    for model in (Message, Reply):
        model.objects.filter(submission=submission).delete()


def _delete_documents(submission: Submission) -> None:
    """The letters, and the mail itself, that came with it and with nothing else."""
    assert submission.file
    if not submission.upload:
        return
    person = submission.file.candidate_id
    rest = submission.upload.submissions.exclude(pk=submission.pk)
    documents = StoredFile.objects.filter(items__upload=submission.upload, from_stranger=True)
    documents = documents.exclude(kind=FileKind.CV).exclude(pk=submission.file.pk)
    if rest.filter(file__candidate=person).exists():
        return
    if rest.exists():  # the mail held other people's CVs too
        documents = documents.filter(candidate=person)
    ids = list(documents.values_list("pk", flat=True))
    sent_elsewhere = UploadItem.objects.filter(file__in=ids).exclude(upload=submission.upload)
    only_here = StoredFile.objects.filter(pk__in=ids).exclude(items__in=sent_elsewhere)
    only_here.update(candidate=None)
    delete_unowned_items(submission.upload.items.filter(file__in=ids))


def _shared(files: QuerySet[StoredFile], submission: Submission) -> bool:
    others = Submission.objects.filter(file__in=files).exclude(pk=submission.pk)
    if submission.upload_id and submission.source == Source.MAIL:
        others = others.exclude(upload=submission.upload_id)
    return others.exists() or files.filter(from_stranger=False).exists()
