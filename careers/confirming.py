"""Let a submission speak for the person: at the word of their mailbox, or of a recruiter."""

from django.contrib.auth.models import User
from django.db import transaction

from audit.log import Action, record, record_each
from candidates.models import Candidate, PoolClock, Scope, Submission
from candidates.people import pool_consent
from candidates.people.contact import note_contact
from candidates.people.duplicates import merging, strangers
from careers import withdrawing
from careers.bearers import APPLICANT, as_user


@transaction.atomic
def prove_address(submission: Submission, address: str) -> None:
    """If the address is someone's on file, and the name agrees, the CV becomes their version."""
    PoolClock.lock()
    submission.refresh_from_db()
    if not submission.filed or submission.proven_address:
        return
    submission.proven_address = address
    submission.save(update_fields=["proven_address"])
    assert submission.file
    person = submission.file.candidate
    if not person or not strangers.is_address_of(address, person.pk):
        return
    if owner := strangers.owner_by_address(submission):
        merging.merge(Candidate.objects.get(pk=owner), person, APPLICANT)
        detail = f"merged {person.pk} into {owner}"
        record_each(as_user(), Action.CORRECTED, [owner, person.pk], detail=detail)
    confirm(submission, as_user())


@transaction.atomic
def confirm(submission: Submission, user: User) -> None:
    """Its answers, its consent and its withdrawal now count."""
    PoolClock.lock()
    Submission.objects.filter(pk=submission.pk).update(scope=Scope.PERSON)
    submission = Submission.objects.select_related("file").get(pk=submission.pk)
    assert submission.file
    if person := submission.file.candidate_id:
        pool_consent.refresh([person])
        note_contact([person])
    detail = f"submission {submission.pk} confirmed"
    record(user, Action.CHANGED, offer_id=submission.offer_id, candidate_id=person, detail=detail)
    withdrawing.follow(submission)
